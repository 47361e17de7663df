use std::collections::BTreeMap;

use parlor_engine::{Rng, Seat};
use parlor_locales::Language;
use serde::{Deserialize, Serialize};

use crate::common::alphabet::Alphabet;
use crate::common::data::entries;

/// Among a room's spent words, this and a seat say who set the last one.
const SETTER_MARK: char = '#';
/// Well under the size of a deck, so that it never runs dry.
const MOST_SPENT: usize = 300;

#[derive(Default, Serialize, Deserialize)]
pub struct Deck {
    pub alphabet: Alphabet,
    /// Each category's words, with spaces between.
    pub words: BTreeMap<String, String>,
    pub last_setter: Option<Seat>,
}

impl Deck {
    pub fn new(language: Language, spent: &[String]) -> Self {
        let fresh = |words: &str| {
            let words = words.split_whitespace().filter(|word| !spent.iter().any(|old| old == word));
            words.collect::<Vec<_>>().join(" ")
        };
        Self {
            alphabet: Alphabet::of(language.deck("hangman").unwrap_or_default()),
            words: categories(language).map(|(name, words)| (name.to_owned(), fresh(words))).collect(),
            last_setter: spent.iter().rev().find_map(|entry| entry.strip_prefix(SETTER_MARK)?.parse().ok()),
        }
    }

    /// Each word with its category.
    pub fn cards(&self) -> Vec<(&str, &str)> {
        let categories = self.words.iter().map(|(name, words)| (name.as_str(), words));
        categories.flat_map(|(name, words)| words.split_whitespace().map(move |word| (word, name))).collect()
    }

    /// Friends take turns from game to game, and chance picks the first.
    pub fn next_setter(&self, seats: usize, rng: &mut Rng) -> Seat {
        self.last_setter.map_or_else(|| rng.below(seats), |last| (last % seats + 1) % seats)
    }
}

/// Each category's name, and its words with spaces between.
pub fn categories(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    entries(language.deck("hangman").unwrap_or_default())
        .filter(|(name, _)| !matches!(*name, "alphabet" | "folds"))
}

pub fn spend(before: &[String], word: &str, setter: Option<Seat>) -> Vec<String> {
    let latest = setter.map_or_else(|| word.to_owned(), |seat| format!("{SETTER_MARK}{seat}"));
    before[before.len().saturating_sub(MOST_SPENT - 1)..].iter().cloned().chain([latest]).collect()
}
