//! A language's small words, spelling and numbers, from `twenty-questions.txt`.

use std::collections::HashMap;

use parlor_packs::fold;

use super::super::amount::{self, Measure};
use crate::common::data::entries;

/// What a word does, apart from any phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Content,
    Filler,
    Definite,
    Does,
    Article,
    Soft,
    Not,
    And,
    Or,
}

const CLASSES: [(&str, Class); 8] = [
    ("filler", Class::Filler),
    ("definite", Class::Definite),
    ("does", Class::Does),
    ("article", Class::Article),
    ("soft", Class::Soft),
    ("not", Class::Not),
    ("and", Class::And),
    ("or", Class::Or),
];

pub struct Ending {
    pub from: String,
    pub to: String,
    /// Whether it may also lead to a thing's name.
    pub suits_names: bool,
}

pub struct Rewrite {
    pub is_at_start: bool,
    pub from: Vec<Vec<String>>,
    pub to: Vec<&'static str>,
}

pub struct Grammar {
    lines: Vec<(&'static str, &'static str)>,
    pub language: &'static str,
    pub classes: HashMap<String, Class>,
    pub endings: Vec<Ending>,
    pub rewrites: Vec<Rewrite>,
    /// For a question that cannot be read as it stands.
    pub retries: Vec<Rewrite>,
    pub numbers: HashMap<String, f64>,
    pub units: Vec<(String, Measure, f64)>,
    pub guess_words: Vec<String>,
    pub open_words: Vec<String>,
    pub place_words: Vec<String>,
    pub example_words: Vec<String>,
    pub vague_words: Vec<String>,
    pub no_typos: Vec<String>,
}

/// The form in which words are compared. Numbers and signs stay as they are.
pub fn key_of(word: &str) -> String {
    match word {
        _ if !word.starts_with(char::is_alphabetic) => word.to_owned(),
        _ if word.is_ascii() => word.to_ascii_lowercase(),
        _ => fold(word),
    }
}

impl Grammar {
    pub fn read(language: &'static str, text: &'static str) -> Self {
        let lines: Vec<_> = entries(text).collect();
        let values = |key: &'static str| lines.iter().filter(move |line| line.0 == key).map(|line| line.1);
        let words = |key| values(key).flat_map(str::split_whitespace);
        let classes =
            CLASSES.iter().flat_map(|&(key, class)| words(key).map(move |word| (key_of(word), class)));
        let numbers = words("numbers").filter_map(|pair| pair.split_once(':'));
        let units = lines.iter().filter_map(|(key, words)| Some((key.strip_prefix("unit ")?, words)));
        let units = units.flat_map(|(unit, words)| {
            let (measure, factor) = amount::parse(unit).unwrap_or_else(|| panic!("{unit} is no amount"));
            words.split_whitespace().map(move |word| (key_of(word), measure, factor))
        });
        let endings = words("endings").flat_map(|rule| endings_of(rule, true));
        Self {
            language,
            classes: classes.collect(),
            endings: endings.chain(words("verb-endings").flat_map(|rule| endings_of(rule, false))).collect(),
            rewrites: values("rewrite").map(rewrite_of).collect(),
            retries: values("retry").map(rewrite_of).collect(),
            numbers: numbers
                .filter_map(|(word, number)| Some((key_of(word), number.parse().ok()?)))
                .collect(),
            units: units.collect(),
            guess_words: words("guess").map(key_of).collect(),
            open_words: words("open").map(key_of).collect(),
            place_words: words("place").map(key_of).collect(),
            example_words: words("example").map(key_of).collect(),
            vague_words: words("vague").map(key_of).collect(),
            no_typos: words("no-typo").map(key_of).collect(),
            lines,
        }
    }

    pub fn values<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'static str> + 'a {
        self.lines.iter().filter(move |line| line.0 == key).map(|line| line.1)
    }

    pub fn value(&self, key: &str) -> &'static str {
        self.values(key).next().unwrap_or_else(|| panic!("twenty-questions.txt has no {key}"))
    }

    /// Each letter in order, with those that count as the same.
    pub fn alphabet(&self) -> Vec<&'static str> {
        self.value("alphabet").split_whitespace().collect()
    }
}

fn endings_of(rule: &str, suits_names: bool) -> Vec<Ending> {
    let ending = |from: &str, to: &str| Ending { from: fold(from), to: fold(to), suits_names };
    match rule.split_once('>') {
        Some((from, to)) => vec![ending(from, to)],
        None => rule.split('/').flat_map(|from| rule.split('/').map(move |to| ending(from, to))).collect(),
    }
}

fn rewrite_of(rule: &'static str) -> Rewrite {
    let (from, to) = rule.split_once('>').unwrap_or_else(|| panic!("the rewrite {rule} has no >"));
    let is_at_start = from.starts_with('^');
    let from: Vec<_> = from
        .trim_start_matches('^')
        .split_whitespace()
        .map(|place| place.split('/').map(key_of).collect())
        .collect();
    assert!(!from.is_empty(), "the rewrite {rule} has no left side");
    Rewrite { is_at_start, from, to: to.split_whitespace().collect() }
}
