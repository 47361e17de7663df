//! Whether a word fits the chain, and whether it exists.

use parlor_dictionary::Finding;
use parlor_engine::{Message, msg};
use parlor_locales::Language;

use super::deck::{Word, alphabet_of};
use super::view::View;
use super::vocabulary;
use crate::common::alphabet::{Alphabet, capital};

/// The rules of the chain, which ask no dictionary.
pub fn fit(view: &View, typed: &str, alphabet: &Alphabet) -> Result<Word, Message> {
    let word = Word::read(typed, alphabet)?;
    if let Some(letter) = view.letters.last().filter(|_| !view.allows(&word)) {
        return Err(msg!("word-chain-wrong-start", word = word.spelling, letter = letter.to_string()));
    }
    if view.has_played(&word) {
        return Err(msg!("word-chain-repeated", word = word.spelling));
    }
    Ok(word)
}

/// How a dictionary spells the word, or `None` where there is none to ask.
pub fn entry(
    view: &View,
    typed: &str,
    look_up: impl Fn(&str, &str) -> Finding,
) -> Result<Option<String>, Message> {
    let language = view.language();
    let word = fit(view, typed, &alphabet_of(language))?;
    let own = || vocabulary::of(language).iter().filter(|own| own.keys == word.keys);
    if let Some(exact) = own().find(|own| own.spelling.to_lowercase() == word.spelling) {
        return Ok(Some(exact.spelling.clone()));
    }
    if vocabulary::is_in_hangman(language, &word.spelling) {
        return Ok(Some(word.spelling));
    }
    // One of the computer's words with other accents is a slip, unless it is a word too.
    let finding = look_up(language.code(), &word.spelling);
    match (finding, own().next()) {
        (Finding::Known, _) => Ok(Some(word.spelling)),
        (_, Some(meant)) => Ok(Some(meant.spelling.clone())),
        (Finding::NoDictionary, None) => Ok(None),
        (Finding::Unknown, None) => Err(msg!("word-chain-unknown", word = word.spelling)),
    }
}

impl View {
    pub(super) fn language(&self) -> Language {
        Language::best_of(&self.language)
    }

    pub(super) fn allows(&self, word: &Word) -> bool {
        self.letters.is_empty() || self.letters.contains(&capital(word.first()))
    }

    pub(super) fn has_played(&self, word: &Word) -> bool {
        self.chain.iter().any(|link| link.keys == word.keys)
    }
}
