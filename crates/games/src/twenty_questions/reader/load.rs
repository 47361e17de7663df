//! Builds a reader from a language's three files.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::super::amount::Amounts;
use super::super::facts::FACTS;
use super::super::table::without_article;
use super::grammar::{self, Grammar};
use super::phrase::{Compiler, Index};
use super::slots::TEMPLATES;
use super::{Meaning, Name, Opposites, Reader, Standing, words};
use crate::common::data::entries;

/// `shown | one, another` as its parts.
fn shown_and_others(value: &'static str) -> (&'static str, impl Iterator<Item = &'static str>) {
    let (shown, others) = value.split_once('|').unwrap_or((value, ""));
    (shown.trim(), listed(others))
}

fn listed(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.split(',').map(str::trim).filter(|one| !one.is_empty())
}

impl Reader {
    pub(super) fn new(language: &'static str, [grammar, properties, things]: [&'static str; 3]) -> Self {
        let grammar = Grammar::read(language, grammar);
        let mut compiler = Compiler::new(&grammar);
        let (mut phrases, questions, opposites) = read_properties(properties, &mut compiler);
        for (key, template) in TEMPLATES {
            let (shown, _) = shown_and_others(grammar.value(key));
            let meaning = Meaning::Template { template, shown };
            phrases.add(compiler.plain(shown, false), (meaning, true));
            for text in grammar.values(key).flat_map(|value| shown_and_others(value).1) {
                phrases.add(compiler.pattern(text), (meaning, false));
            }
        }
        let (names, shown_names) = read_names(things, &mut compiler);
        let mut vocabulary = compiler.vocabulary;
        // Sorted, so that ids do not depend on a map's order.
        let mut small_words: Vec<&String> = grammar.classes.keys().chain(grammar.numbers.keys()).collect();
        small_words.sort();
        let others =
            grammar.units.iter().map(|unit| &unit.0).chain(&grammar.guess_words).chain(&grammar.open_words);
        for key in small_words.into_iter().chain(others) {
            vocabulary.learn(key);
        }
        let mut topics: HashMap<_, Vec<_>> = HashMap::new();
        for (property, question) in questions.iter().enumerate() {
            for id in words::cut(question).iter().filter_map(|word| vocabulary.id(&grammar::key_of(word))) {
                topics.entry(id).or_default().push(property);
            }
        }
        Self {
            grammar,
            vocabulary,
            phrases,
            names,
            questions,
            opposites,
            shown_names,
            topics,
            deck: OnceLock::new(),
        }
    }
}

fn read_properties(
    text: &'static str,
    compiler: &mut Compiler,
) -> (Index<(Meaning, bool)>, Vec<&'static str>, Opposites) {
    let (mut phrases, mut opposites) = (Index::default(), HashMap::new());
    let mut questions = vec![""; FACTS.properties.len()];
    for (id, value) in entries(text) {
        let property =
            FACTS.property(id.trim_start_matches('!')).unwrap_or_else(|| panic!("{id} is no property"));
        if id.starts_with('!') {
            opposites.insert(property, value);
            continue;
        }
        let (shown, others) = shown_and_others(value);
        if !shown.is_empty() {
            questions[property] = shown;
            let meaning = Meaning::Property { property, is_opposite: false, needs_kind: false };
            phrases.add(compiler.plain(shown, false), (meaning, true));
        }
        for text in others {
            let (is_opposite, needs_kind) = (text.starts_with('!'), text.ends_with("..."));
            let phrase = compiler.pattern(text.trim_start_matches('!').trim_end_matches('.'));
            phrases.add(phrase, (Meaning::Property { property, is_opposite, needs_kind }, false));
        }
    }
    (phrases, questions, opposites)
}

fn read_names(
    text: &'static str,
    compiler: &mut Compiler,
) -> (Index<Name>, HashMap<&'static str, &'static str>) {
    let (mut names, mut shown_names) = (Index::default(), HashMap::new());
    for (key, value) in entries(text) {
        let measured = |id| FACTS.measured(id).unwrap_or_else(|| panic!("{id} is no thing or yardstick"));
        if let Some(like) = key.strip_prefix('~') {
            let amounts = if like.is_empty() { Amounts::default() } else { measured(like).1 };
            for id in listed(value) {
                names.add(compiler.plain(id, true), Name { id, standing: Standing::Stranger, amounts });
            }
            continue;
        }
        let (id, amounts) = measured(key);
        let is_yardstick = FACTS.yardsticks.iter().any(|yardstick| yardstick.0 == id);
        let standing = if is_yardstick { Standing::Yardstick } else { Standing::Thing };
        let (shown, others) = shown_and_others(value);
        shown_names.insert(id, shown);
        for name in [without_article(shown)].into_iter().chain(others) {
            names.add(compiler.plain(name, true), Name { id, standing, amounts });
        }
    }
    (names, shown_names)
}

#[cfg(test)]
mod tests {
    use parlor_locales::Language;

    use super::super::FILES;
    use super::*;

    #[test]
    fn a_language_may_free_its_word_order_and_interchange_endings() {
        let [grammar, properties, things] = FILES.map(|file| Language::ENGLISH.deck(file).unwrap());
        let grammar = grammar.replace("word-order = fixed", "word-order = free\nendings = a/ega/-");
        let reader = Reader::new("en", [grammar.leak(), properties, things]);
        let shown = |reader: &Reader, line| reader.read(line, false).ok().map(|reading| reading.shown);
        for (line, meant) in [("eggs does it lay", "Does it lay eggs?"), ("a zebrega", "Is it a zebra?")] {
            assert_eq!(shown(&reader, line).as_deref(), Some(meant));
            assert_eq!(shown(Reader::of("en"), line), None);
        }
    }
}
