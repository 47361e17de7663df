use parlor_engine::{Seat, Viewer};
use serde::Serialize;
use ts_rs::TS;

use super::secret::Hint;
use super::{Hangman, LAST_MISS};
use crate::common::alphabet::capitals;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Setting,
    Guessing,
    Found,
    /// The last miss was made.
    Missed,
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Guess {
    pub by: Seat,
    /// A letter or a whole word.
    pub text: String,
    /// How many places it uncovered; 0 for a miss.
    pub count: usize,
}

/// All letters are capitals, but for ß.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub you: Option<Seat>,
    pub stage: Stage,
    /// Null where the computer hides the word.
    pub setter: Option<Seat>,
    /// They play as one team, and any of them may guess at any time.
    pub guessers: Vec<Seat>,
    pub alphabet: String,
    pub hint: Option<Hint>,
    /// Null for a letter that has not been found.
    pub places: Vec<Option<char>>,
    pub guesses: Vec<Guess>,
    pub misses: usize,
    pub last_miss: usize,
    /// For the setter, and for all at the end. It has a letter for each place.
    pub word: Option<String>,
}

impl View {
    pub fn of(game: &Hangman, viewer: Viewer) -> Self {
        let (you, stage) = (viewer.seat(), game.stage());
        let secret = game.is_set.then_some(&game.secret);
        let places = secret.iter().flat_map(|secret| &secret.places);
        let may_know = stage != Stage::Guessing || (you.is_some() && you == game.setter);
        let in_capitals = |guess: &Guess| Guess { text: capitals(&guess.text), ..guess.clone() };
        Self {
            you,
            stage,
            setter: game.setter,
            guessers: game.guessers.clone(),
            alphabet: capitals(&game.alphabet.letters),
            hint: secret.and_then(|secret| secret.hint.clone()),
            places: places.clone().map(|place| game.is_uncovered(place.key).then_some(place.shown)).collect(),
            guesses: game.guesses.iter().map(in_capitals).collect(),
            misses: game.misses(),
            last_miss: LAST_MISS,
            word: (game.is_set && may_know).then(|| places.map(|place| place.shown).collect()),
        }
    }

    pub fn is_to_set(&self) -> bool {
        self.stage == Stage::Setting && self.you == self.setter
    }

    pub fn is_to_guess(&self) -> bool {
        self.stage == Stage::Guessing && self.you.is_some_and(|you| self.guessers.contains(&you))
    }
}
