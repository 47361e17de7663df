//! The messages and decks under `locales/`, embedded.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use parlor_engine::{Arg, Message};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

struct File {
    language: &'static str,
    name: &'static str,
    text: &'static str,
}

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

type Bundle = FluentBundle<FluentResource>;

/// A language's messages are parsed when it is first spoken.
static BUNDLES: LazyLock<BTreeMap<&str, OnceLock<Bundle>>> =
    LazyLock::new(|| FILES.iter().map(|file| (file.language, OnceLock::new())).collect());

/// One of the embedded languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        BUNDLES.keys().map(|&code| Self(code))
    }

    /// The first language on offer in a list such as `de-AT,de;q=0.9,en` or `de_AT.UTF-8`, or else
    /// English.
    pub fn best_of(wishes: &str) -> Self {
        let mut codes = wishes.split(',').filter_map(|wish| wish.trim().split(['-', '_', ';', '.']).next());
        codes
            .find_map(|code| Self::all().find(|known| known.0.eq_ignore_ascii_case(code)))
            .unwrap_or(Self::ENGLISH)
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// The message in this language; failing that in English; failing that its key.
    pub fn say(self, message: &Message) -> String {
        self.try_say(message)
            .or_else(|| Self::ENGLISH.try_say(message))
            .unwrap_or_else(|| message.key.clone())
    }

    /// `None` where the language lacks the message, or the message lacks an argument.
    pub fn try_say(self, message: &Message) -> Option<String> {
        let bundle = BUNDLES[self.0].get_or_init(|| self.bundle());
        let mut args = FluentArgs::new();
        for (name, arg) in &message.args {
            match arg {
                Arg::Number(number) => args.set(name, number),
                Arg::Text(text) => args.set(name, text),
                Arg::Message(inner) => args.set(name, self.say(inner)),
            }
        }
        let mut errors = Vec::new();
        let text =
            bundle.format_pattern(bundle.get_message(&message.key)?.value()?, Some(&args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// Whether `typed` is one of the comma-separated spellings in `word`, in any letter case, with or
    /// without its accents.
    pub fn spells(self, typed: &str, word: &Message) -> bool {
        let typed = as_typed(typed);
        self.say(word).split(',').any(|spelling| as_typed(spelling) == typed)
    }

    /// The text of `locales/<language>/decks/<name>.txt`.
    pub fn deck(self, name: &str) -> Option<&'static str> {
        self.files().find(|file| file.name.strip_suffix(".txt") == Some(name)).map(|file| file.text)
    }

    fn files(self) -> impl Iterator<Item = &'static File> {
        FILES.iter().filter(move |file| file.language == self.0)
    }

    fn bundle(self) -> Bundle {
        let mut bundle =
            Bundle::new_concurrent(vec![self.0.parse().expect("a folder is named by language code")]);
        // Isolation marks would show up as junk in terminals and logs.
        bundle.set_use_isolating(false);
        for file in self.files().filter(|file| file.name.ends_with(".ftl")) {
            let resource = FluentResource::try_new(file.text.to_owned())
                .unwrap_or_else(|(_, errors)| panic!("{}/{}: {errors:?}", self.0, file.name));
            bundle
                .add_resource(resource)
                .unwrap_or_else(|errors| panic!("{}/{}: {errors:?}", self.0, file.name));
        }
        bundle
    }
}

fn as_typed(word: &str) -> String {
    word.trim().to_lowercase().replace('ß', "ss").nfd().filter(|&c| !is_combining_mark(c)).collect()
}

#[cfg(test)]
mod tests {
    use parlor_engine::msg;

    use super::*;

    #[test]
    fn an_unknown_language_falls_back_to_english() {
        assert_eq!(Language::best_of("xx-YY,EN-gb;q=0.8"), Language::ENGLISH);
        assert_eq!(Language::best_of(""), Language::ENGLISH);
    }

    #[test]
    fn an_argument_is_never_read_as_fluent() {
        let said = Language::ENGLISH.say(&msg!("notice-joined", name = "{ $name } { -brand }"));
        assert_eq!(said, "{ $name } { -brand } joined");
    }

    #[test]
    fn a_typed_word_needs_no_accents() {
        let spells = |typed| Language::best_of("es").spells(typed, &msg!("hub-level-easy"));
        assert_eq!(["FÁCIL", " facil", "fa\u{301}cil", "fácile"].map(spells), [true, true, true, false]);
    }

    #[test]
    fn slovene_has_a_dual() {
        let words = |count: u32| Language::best_of("sl").say(&msg!("word-chain-length", count = count));
        assert_eq!(
            [1, 2, 3, 5, 102].map(words),
            ["1 beseda", "2 besedi", "3 besede", "5 besed", "102 besedi"]
        );
    }

    #[test]
    fn a_missing_argument_is_noticed() {
        assert_eq!(Language::ENGLISH.try_say(&msg!("notice-joined")), None);
    }
}
