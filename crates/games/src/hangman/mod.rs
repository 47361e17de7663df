//! Hangman: a word is hidden, by the computer or by a friend. The others guess letters or the whole
//! word, as one team. A right letter shows everywhere, and the sixth miss loses. A guess that has
//! been made, or could not be right, is refused and costs nothing.

pub(crate) mod deck;
mod secret;
#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{
    Audience, Context, Game, Heard, Info, Line, Message, Roster, Seat, Sharing, Viewer, msg,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::common::alphabet::{Alphabet, capitals, lower_case};
use crate::common::language::LanguageCode;
use deck::Deck;
use secret::{Hint, Secret};
use view::{Guess, Stage, View};

const LAST_MISS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Hangman {
    alphabet: Alphabet,
    /// Until a friend has set theirs, the computer's word stands by in case they leave.
    secret: Secret,
    is_set: bool,
    setter: Option<Seat>,
    /// Those who have not left.
    guessers: Vec<Seat>,
    seats: usize,
    /// With their text as keys.
    guesses: Vec<Guess>,
    is_stopped: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// The language of the words, and of the alphabet.
    language: LanguageCode,
    /// Who sets the word when several play.
    setter: Setter,
}

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Setter {
    Friend,
    Computer,
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: LanguageCode::default(), setter: Setter::Friend }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Set {
        word: String,
        /// Empty for none.
        #[serde(default)]
        clue: String,
    },
    /// A letter, or the whole word.
    Guess { text: String },
}

impl Hangman {
    fn stage(&self) -> Stage {
        match () {
            () if self.secret.places.iter().all(|place| self.is_uncovered(place.key)) => Stage::Found,
            () if self.misses() == LAST_MISS => Stage::Missed,
            () if self.is_stopped || self.guessers.is_empty() => Stage::Abandoned,
            () if self.is_set => Stage::Guessing,
            () => Stage::Setting,
        }
    }

    fn is_uncovered(&self, key: char) -> bool {
        let mut hits = self.guesses.iter().filter(|guess| guess.count > 0);
        hits.any(|guess| guess.text.parse::<char>().ok().is_none_or(|guessed| guessed == key))
    }

    fn misses(&self) -> usize {
        self.guesses.iter().filter(|guess| guess.count == 0).count()
    }

    fn set(&mut self, seat: Seat, word: &str, clue: &str) -> Result<(), Message> {
        if self.is_set {
            return Err(msg!("hangman-already-set"));
        }
        if self.setter != Some(seat) {
            return Err(msg!("game-not-your-turn"));
        }
        self.secret = Secret::new(word, secret::read_clue(clue)?, &self.alphabet)?;
        self.is_set = true;
        Ok(())
    }

    /// No refusal depends on more of the word than its length.
    fn guess(&mut self, by: Seat, typed: &str) -> Result<(), Message> {
        if !self.is_set {
            return Err(msg!("hangman-not-set"));
        }
        if !self.guessers.contains(&by) {
            return Err(msg!("game-not-your-turn"));
        }
        let text = secret::keys_of(&lower_case(typed), &self.alphabet, || msg!("hangman-one-letter"))?;
        let (length, wanted) = (text.chars().count(), self.secret.places.len());
        let may_be_sharp = if self.alphabet.letters.contains('ß') { text.matches("ss").count() } else { 0 };
        if length != 1 && !(length - may_be_sharp..=length).contains(&wanted) {
            return Err(msg!("hangman-wrong-length", count = wanted));
        }
        if self.guesses.iter().any(|guess| guess.text == text) {
            return Err(msg!("hangman-repeated", guess = capitals(&text)));
        }
        self.guesses.push(Guess { by, count: self.secret.count(&text), text });
        Ok(())
    }
}

impl Game for Hangman {
    const INFO: Info = Info {
        minutes: 3,
        max_players: 8,
        default_max_players: 8,
        sharing: Sharing::Passed,
        ..Info::solo("hangman")
    };

    type Settings = Settings;
    type Deck = Deck;
    type Action = Action;
    type View = View;

    fn deck(settings: &Settings, spent: &[String]) -> Result<Deck, Message> {
        Ok(Deck::new(settings.language.get(), spent))
    }

    fn spent(&self, before: &[String]) -> Vec<String> {
        deck::spend(before, &self.secret.word, self.setter)
    }

    fn deal(_rules: u32, settings: Settings, deck: Deck, cx: &mut Context) -> Result<Self, Message> {
        let cards = deck.cards();
        let &(word, category) =
            cx.rng.pick(&cards).ok_or_else(|| msg!("words-too-few", count = 0, min = 1))?;
        let secret = Secret::new(word, Some(Hint::Category(category.to_owned())), &deck.alphabet)?;
        let seats = cx.roster.seats().len();
        let setter =
            (seats > 1 && settings.setter == Setter::Friend).then(|| deck.next_setter(seats, cx.rng));
        Ok(Self {
            alphabet: deck.alphabet,
            secret,
            is_set: setter.is_none(),
            setter,
            guessers: (0..seats).filter(|&seat| Some(seat) != setter).collect(),
            seats,
            guesses: Vec::new(),
            is_stopped: false,
        })
    }

    fn prepare(view: &View, action: Action) -> Result<Action, Message> {
        match &action {
            Action::Set { word, clue } if view.is_to_set() && secret::gives_away(clue, word) => {
                Err(msg!("hangman-clue-tells"))
            }
            _ => Ok(action),
        }
    }

    fn act(&mut self, by: Viewer, action: Action, _cx: &mut Context) -> Result<(), Message> {
        let seat = by.seated()?;
        match action {
            Action::Set { word, clue } => self.set(seat, &word, &clue),
            Action::Guess { text } => self.guess(seat, &text),
        }
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if !cx.roster.has_left(seat) {
            return;
        }
        self.guessers.retain(|&guesser| guesser != seat);
        if !self.is_set && self.setter == Some(seat) {
            (self.setter, self.is_set) = (None, true);
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.is_stopped = true;
    }

    /// Only the setter's lines are looked at, or the chat would be a way to guess for free.
    fn hear(&self, speaker: Viewer, text: &str) -> Heard<Action> {
        let knows = self.is_set && self.setter.is_some_and(|setter| speaker == Viewer::Seat(setter));
        if knows && secret::gives_away(text, &self.secret.word) {
            Heard::Withheld
        } else {
            Heard::Chat(Audience::Everyone)
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn waiting_on(&self) -> Vec<Seat> {
        match self.stage() {
            Stage::Setting => self.setter.into_iter().collect(),
            Stage::Guessing => self.guessers.clone(),
            Stage::Found | Stage::Missed | Stage::Abandoned => Vec::new(),
        }
    }

    fn scores(&self) -> Vec<i64> {
        let winners = self.winners().unwrap_or_default();
        (0..self.seats).map(|seat| winners.contains(&seat).into()).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        match self.stage() {
            Stage::Setting | Stage::Guessing => None,
            Stage::Found => Some(self.guessers.clone()),
            Stage::Missed => Some(self.setter.into_iter().collect()),
            Stage::Abandoned => Some(Vec::new()),
        }
    }

    fn offers(view: &View) -> Vec<Action> {
        let letters = view.alphabet.chars().filter(|_| view.is_to_guess()).map(String::from);
        let untried = letters.filter(|letter| view.guesses.iter().all(|guess| guess.text != *letter));
        untried.map(|text| Action::Guess { text }).collect()
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        Ok(text::parse(view, line))
    }
}
