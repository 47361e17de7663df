//! Guess the Number: a number from 1 to 100 is fixed at the deal. Each guess is answered with
//! higher, lower or correct, and the game ends with the number and the count of tries. A guess out
//! of range, or one made before, is refused and costs no try. A player who leaves gives up.

#[cfg(test)]
mod tests;
mod text;

use std::cmp::Ordering;
use std::num::IntErrorKind;

use parlor_engine::{Context, Game, Info, Line, Message, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const LOWEST: i64 = 1;
const HIGHEST: i64 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct GuessTheNumber {
    secret: i64,
    guesses: Vec<i64>,
    gave_up: bool,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// From 1 to 100.
    Guess { number: i64 },
}

/// Where the secret number lies, seen from a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Higher,
    Lower,
    Correct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Try {
    number: i64,
    answer: Answer,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    you: Option<Seat>,
    /// In the order they were made.
    tries: Vec<Try>,
    /// The lowest number that the answers still allow.
    low: i64,
    /// The highest number that the answers still allow.
    high: i64,
    /// Null until the game is over.
    secret: Option<i64>,
}

impl GuessTheNumber {
    fn is_found(&self) -> bool {
        self.guesses.last() == Some(&self.secret)
    }

    fn is_over(&self) -> bool {
        self.is_found() || self.gave_up
    }

    fn answer(&self, number: i64) -> Answer {
        match self.secret.cmp(&number) {
            Ordering::Greater => Answer::Higher,
            Ordering::Less => Answer::Lower,
            Ordering::Equal => Answer::Correct,
        }
    }
}

fn out_of_range() -> Message {
    msg!("guess-the-number-out-of-range", low = LOWEST, high = HIGHEST)
}

impl Game for GuessTheNumber {
    const INFO: Info = Info { minutes: 1, ..Info::solo("guess-the-number") };
    const PLAIN: &'static [(&'static str, &'static str)] = &[("█", "#"), ("░", ".")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, _settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        let secret = LOWEST + cx.rng.below((HIGHEST - LOWEST + 1) as usize) as i64;
        Ok(Self { secret, guesses: Vec::new(), gave_up: false })
    }

    fn act(
        &mut self,
        by: Viewer,
        Action::Guess { number }: Action,
        _cx: &mut Context,
    ) -> Result<(), Message> {
        by.seated()?;
        if !(LOWEST..=HIGHEST).contains(&number) {
            return Err(out_of_range());
        }
        if self.guesses.contains(&number) {
            return Err(msg!(
                "guess-the-number-repeated",
                number = number,
                answer = self.answer(number).key()
            ));
        }
        self.guesses.push(number);
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        self.gave_up |= cx.roster.has_left(seat);
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.gave_up = true;
    }

    fn view(&self, viewer: Viewer) -> View {
        let tries: Vec<Try> =
            self.guesses.iter().map(|&number| Try { number, answer: self.answer(number) }).collect();
        let (low, high) = tries.iter().fold((LOWEST, HIGHEST), |(low, high), one| match one.answer {
            Answer::Higher => (low.max(one.number + 1), high),
            Answer::Lower => (low, high.min(one.number - 1)),
            Answer::Correct => (one.number, one.number),
        });
        View { you: viewer.seat(), tries, low, high, secret: self.is_over().then_some(self.secret) }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        if self.is_over() { Vec::new() } else { vec![0] }
    }

    fn scores(&self) -> Vec<i64> {
        vec![self.is_found().into()]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.is_over().then(|| self.is_found().then_some(0).into_iter().collect())
    }

    fn offers(view: &View) -> Vec<Action> {
        let may_guess = view.you.is_some() && view.secret.is_none();
        (view.low..=view.high).filter(|_| may_guess).map(|number| Action::Guess { number }).collect()
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        text::face(view)
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        line.trim().parse::<i64>().map(|number| Action::Guess { number }).map_err(|error| {
            match error.kind() {
                IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => out_of_range(),
                _ => msg!("guess-the-number-not-a-number", low = LOWEST, high = HIGHEST),
            }
        })
    }
}
