//! One language's messages, each parsed when it is first spoken. All of them would take 2 MB.

use std::sync::{PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

type Bundle = FluentBundle<FluentResource>;

pub struct Messages {
    /// The source of each message and term, in the order of their keys.
    sources: Vec<&'static str>,
    parsed: RwLock<Bundle>,
}

impl Messages {
    pub fn new(language: &str, files: impl Iterator<Item = &'static str>) -> Self {
        let mut sources: Vec<&str> = files.flat_map(sources_in).collect();
        sources.sort_by_cached_key(|source| key_of(source));
        let mut bundle =
            Bundle::new_concurrent(vec![language.parse().expect("a folder is named by language code")]);
        // Isolation marks would show up as junk in terminals and logs.
        bundle.set_use_isolating(false);
        Self { sources, parsed: RwLock::new(bundle) }
    }

    /// `None` where there is no such message, or it lacks an argument.
    pub fn format(&self, key: &str, args: &FluentArgs) -> Option<String> {
        let read = || self.parsed.read().unwrap_or_else(PoisonError::into_inner);
        if !read().has_message(key) {
            self.parse(key, &mut self.parsed.write().unwrap_or_else(PoisonError::into_inner));
        }
        let (bundle, mut errors) = (read(), Vec::new());
        let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// With the messages and terms that it quotes.
    fn parse(&self, key: &str, bundle: &mut Bundle) {
        let Ok(place) = self.sources.binary_search_by_key(&key, |source| key_of(source)) else { return };
        let source = self.sources[place];
        let resource = FluentResource::try_new(source.to_owned())
            .unwrap_or_else(|(_, errors)| panic!("{key}: {errors:?}"));
        // It is refused where it is there already.
        if bundle.add_resource(resource).is_ok() {
            source
                .split('{')
                .skip(1)
                .for_each(|placeable| self.parse(key_of(placeable.trim_start()), bundle));
        }
    }
}

/// An entry runs from its key, at the start of a line, to the next key.
fn sources_in(file: &'static str) -> impl Iterator<Item = &'static str> {
    let line_starts = std::iter::once(0).chain(file.match_indices('\n').map(|(end, _)| end + 1));
    let starts: Vec<usize> =
        line_starts.filter(|&start| !key_of(&file[start..]).is_empty()).chain([file.len()]).collect();
    (1..starts.len()).map(move |next| &file[starts[next - 1]..starts[next]])
}

fn key_of(source: &str) -> &str {
    &source
        [..source.find(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').unwrap_or(source.len())]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn each_message_reads_alone_as_it_does_among_all() {
        for language in Language::all() {
            let mut whole = Bundle::new_concurrent(vec![language.code().parse().unwrap()]);
            whole.set_use_isolating(false);
            for file in language.message_files() {
                whole.add_resource(FluentResource::try_new(file.to_owned()).unwrap()).unwrap();
            }
            let sources = Messages::new(language.code(), language.message_files()).sources;
            assert!(sources.len() > 1_000);
            for source in sources.iter().filter(|source| !source.starts_with('-')) {
                let args = FluentArgs::from_iter(source.split('$').skip(1).map(|rest| (key_of(rest), 2)));
                let (key, mut errors) = (key_of(source), Vec::new());
                let text = whole.format_pattern(
                    whole.get_message(key).unwrap().value().unwrap(),
                    Some(&args),
                    &mut errors,
                );
                let alone =
                    Messages { sources: sources.clone(), ..Messages::new(language.code(), [].into_iter()) };
                assert_eq!(alone.format(key, &args), errors.is_empty().then(|| text.into_owned()), "{key}");
            }
        }
    }
}
