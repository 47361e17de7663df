//! The computer's everyday words.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use parlor_locales::Language;

use super::deck::{Word, alphabet_of};
use crate::common::data::data_lines;
use crate::hangman;

static READ: LazyLock<BTreeMap<&str, OnceLock<Vec<Word>>>> =
    LazyLock::new(|| Language::all().map(|language| (language.code(), OnceLock::new())).collect());

/// With their own capitals, as German nouns have.
pub fn of(language: Language) -> &'static [Word] {
    READ[language.code()].get_or_init(|| {
        let alphabet = alphabet_of(language);
        let words = spellings(language).filter_map(|spelling| {
            Some(Word { spelling: spelling.to_owned(), ..Word::read(spelling, &alphabet).ok()? })
        });
        words.collect()
    })
}

pub fn spellings(language: Language) -> impl Iterator<Item = &'static str> {
    data_lines(language.deck("word-chain").unwrap_or_default()).flat_map(str::split_whitespace)
}

/// A system's dictionary may lack such a word, and Parlor should not refuse its own.
pub fn is_in_hangman(language: Language, word: &str) -> bool {
    hangman::deck::categories(language).flat_map(|(_, words)| words.split_whitespace()).any(|own| own == word)
}
