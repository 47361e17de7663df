//! The computer's everyday words.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use parlor_locales::Language;

use super::deck::{Word, alphabet_of};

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
    let lines = language.deck("word-chain").unwrap_or_default().lines();
    lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}
