use parlor_engine::{Message, msg};
use parlor_packs::fold;
use parlor_packs::text::{Unusable, clean_line};
use serde::Serialize;
use ts_rs::TS;

use crate::common::alphabet::{Alphabet, capital, capitals, lower_case};

const SHORTEST: usize = 3;
const LONGEST: usize = 20;
const LONGEST_CLUE: usize = 60;
/// A shorter word turns up inside others by chance, as “ant” does in “important”.
const TELLING_LENGTH: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    /// In lower case.
    pub word: String,
    pub places: Vec<Place>,
    pub hint: Option<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// What uncovers it.
    pub key: char,
    /// In capitals, with its accent.
    pub shown: char,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    Category(String),
    /// The setter's own words.
    Clue(String),
}

impl Secret {
    pub fn new(typed: &str, hint: Option<Hint>, alphabet: &Alphabet) -> Result<Self, Message> {
        let word = lower_case(typed);
        let unusable = || msg!("hangman-secret-length", min = SHORTEST, max = LONGEST);
        let mut places = Vec::new();
        for letter in word.chars().take(LONGEST + 1) {
            let keys = keys_of(&letter.to_string(), alphabet, unusable)?;
            // œ takes two places, as in a crossword.
            let is_ligature = keys.chars().count() > 1;
            let shown = |key| capital(if is_ligature { key } else { letter });
            places.extend(keys.chars().map(|key| Place { key, shown: shown(key) }));
        }
        if (SHORTEST..=LONGEST).contains(&places.len()) {
            Ok(Self { word, places, hint })
        } else {
            Err(unusable())
        }
    }

    /// How many places a guess uncovers: a key, or the keys of a whole word.
    pub fn count(&self, guess: &str) -> usize {
        let keys: String = self.places.iter().map(|place| place.key).collect();
        match guess.parse::<char>() {
            Ok(key) => keys.matches(key).count(),
            // In capitals, ß is typed SS.
            Err(_) if guess == keys || guess == keys.replace('ß', "ss") => self.places.len(),
            Err(_) => 0,
        }
    }
}

/// `not_a_word` is the refusal for anything but letters.
pub fn keys_of(word: &str, alphabet: &Alphabet, not_a_word: impl Fn() -> Message) -> Result<String, Message> {
    alphabet.keys(word).map_err(|letter| {
        if !letter.is_alphabetic() {
            return not_a_word();
        }
        let (letter, alphabet) = (capital(letter).to_string(), capitals(&alphabet.letters));
        msg!("hangman-foreign-letter", letter = letter, alphabet = alphabet)
    })
}

pub fn read_clue(typed: &str) -> Result<Option<Hint>, Message> {
    match clean_line(typed, LONGEST_CLUE) {
        Ok(clue) => Ok(Some(Hint::Clue(clue))),
        Err(Unusable::Blank) => Ok(None),
        Err(Unusable::TooLong) => Err(msg!("hangman-clue-length", max = LONGEST_CLUE)),
    }
}

pub fn gives_away(text: &str, word: &str) -> bool {
    let word = fold(word);
    match word.chars().count() {
        0..SHORTEST => false,
        SHORTEST..TELLING_LENGTH => {
            fold(text) == word || text.split_whitespace().any(|part| fold(part).starts_with(&word))
        }
        _ => fold(text).contains(&word),
    }
}
