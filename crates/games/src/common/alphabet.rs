//! Letters and typed words, for the word games.

use std::collections::BTreeMap;

use parlor_dictionary::base_of;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::common::data::entries;

const QUOTES: [char; 9] = ['"', '\'', '“', '”', '„', '‘', '’', '«', '»'];

/// Which letters a language tells apart. It is part of a deck.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alphabet {
    /// The letters that count as their own, in lower case: each is a key.
    pub letters: String,
    /// Other letters, with the keys that they count as.
    pub folds: BTreeMap<char, String>,
}

impl Alphabet {
    /// From the `alphabet` and `folds` lines of a Hangman deck.
    pub fn of(deck: &str) -> Self {
        let value = |name: &str| entries(deck).find(|entry| entry.0 == name).map_or("", |entry| entry.1);
        let folds = value("folds").split_whitespace().filter_map(|fold| {
            let (letter, keys) = fold.split_once(':')?;
            Some((letter.parse().ok()?, keys.to_owned()))
        });
        Self { letters: value("alphabet").to_owned(), folds: folds.collect() }
    }

    /// The keys of a word in lower case, or its first letter that has none. An accent that the
    /// language does not know is overlooked, as in “café”.
    pub fn keys(&self, word: &str) -> Result<String, char> {
        let mut keys = String::new();
        for letter in word.chars() {
            match self.folds.get(&letter) {
                Some(folded) => keys.push_str(folded),
                None => {
                    let key = [letter, base_of(letter)].into_iter().find(|&key| self.letters.contains(key));
                    keys.push(key.ok_or(letter)?);
                }
            }
        }
        Ok(keys)
    }
}

/// What was typed, in lower case and with accents joined to their letters.
pub fn lower_case(typed: &str) -> String {
    typed.trim().to_lowercase().nfc().collect()
}

/// A quote mark plays a command as a word, and is no part of it.
pub fn unquoted(line: &str) -> &str {
    line.trim().trim_matches(QUOTES).trim()
}

/// Letter for letter, so ß stays and does not become SS.
pub fn capitals(word: &str) -> String {
    word.chars().map(capital).collect()
}

pub fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals.next().filter(|_| capitals.len() == 0).unwrap_or(letter)
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
