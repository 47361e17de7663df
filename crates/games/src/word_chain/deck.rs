//! What the rules know of a language. The computer's words are not here: its moves are logged.

use std::collections::BTreeMap;

use parlor_engine::{Message, msg};
use parlor_locales::Language;
use serde::{Deserialize, Serialize};

use super::vocabulary;
use crate::common::alphabet::{Alphabet, lower_case};

const SHORTEST: usize = 2;
const LONGEST: usize = 30;
/// A letter that starts fewer of the computer's words than this is too hard to be demanded.
const FAIR_CHOICE: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deck {
    pub alphabet: Alphabet,
    /// The letters that plenty of everyday words start with.
    pub common: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub spelling: String,
    /// Without case, and without the accents that make no letter of their own.
    pub keys: String,
}

impl Deck {
    pub fn new(language: Language) -> Self {
        let mut counts = BTreeMap::<char, usize>::new();
        for word in vocabulary::of(language) {
            *counts.entry(word.first()).or_default() += 1;
        }
        let common = counts.into_iter().filter(|&(_, count)| count >= FAIR_CHOICE).map(|(letter, _)| letter);
        Self { alphabet: alphabet_of(language), common: common.collect() }
    }

    /// What the next word may start with: the last letter, and if that is rare, also the nearest
    /// common one before it. Empty, for any letter, where the word has no common one.
    pub fn letters_after(&self, word: &Word) -> Vec<char> {
        let fair = word.keys.chars().rev().find(|&letter| self.common.contains(letter));
        let mut letters = fair.map_or(Vec::new(), |fair| vec![word.last(), fair]);
        letters.dedup();
        letters
    }
}

/// Hangman's, with all of a to z for loan words, and with ß as ss: no word starts with it.
pub fn alphabet_of(language: Language) -> Alphabet {
    let mut alphabet = Alphabet::of(language.deck("hangman").unwrap_or_default());
    let lacking: String = ('a'..='z').filter(|&letter| !alphabet.letters.contains(letter)).collect();
    alphabet.letters.push_str(&lacking);
    alphabet.folds.insert('ß', "ss".into());
    alphabet
}

impl Word {
    pub fn read(typed: &str, alphabet: &Alphabet) -> Result<Self, Message> {
        let spelling = lower_case(typed);
        let keys = alphabet.keys(&spelling).unwrap_or_default();
        if (SHORTEST..=LONGEST).contains(&keys.chars().count()) {
            Ok(Self { spelling, keys })
        } else {
            Err(msg!("word-chain-one-word", min = SHORTEST, max = LONGEST))
        }
    }

    pub fn first(&self) -> char {
        self.keys.chars().next().unwrap_or_default()
    }

    pub fn last(&self) -> char {
        self.keys.chars().next_back().unwrap_or_default()
    }
}
