//! One drawing: its word, its clock, and who has guessed it.

use parlor_engine::{CanvasId, Context, Millis, PlayerKind, Roster, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::hint::Hint;
use super::words::Word;

pub const DRAWER_POINTS: i64 = 50;
/// With the two below, a right guess scores 25 to 250.
const BASE_POINTS: i64 = 25;
const SPEED_POINTS: u64 = 175;
const PLACE_POINTS: [i64; 3] = [50, 25, 10];

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub canvas: CanvasId,
    pub drawer: Seat,
    pub word: Word,
    pub hint: Hint,
    pub duration: Millis,
    pub ends_at: Millis,
    /// In the order that they guessed.
    pub guesses: Vec<RightGuess>,
    /// Guessers who have asked not to be waited for.
    pub passed: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct RightGuess {
    pub seat: Seat,
    pub points: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    AllGuessed,
    TimeUp,
    DrawerGone,
    DrawerPassed,
    /// Those who have not guessed have passed, or are bots that would play on alone.
    RestPassed,
    /// By the host.
    Skipped,
}

impl Turn {
    pub fn new(
        canvas: CanvasId,
        drawer: Seat,
        word: Word,
        duration: Millis,
        hints: bool,
        cx: &mut Context,
    ) -> Self {
        let hint = Hint::new(&word.text, hints, cx.rng);
        Self {
            canvas,
            drawer,
            word,
            hint,
            duration,
            ends_at: cx.now + duration,
            guesses: Vec::new(),
            passed: Vec::new(),
        }
    }

    pub fn knows(&self, seat: Seat) -> bool {
        seat == self.drawer || self.guesses.iter().any(|guess| guess.seat == seat)
    }

    pub fn is_waiting_for(&self, seat: Seat) -> bool {
        !self.knows(seat) && !self.passed.contains(&seat)
    }

    /// Bots' passes alone end no turn, or a lone person among idle bots could never draw. Nor do
    /// bots play on once every person has passed.
    pub fn early_ending(&self, roster: &Roster) -> Option<Ending> {
        if roster.here().all(|seat| self.knows(seat)) {
            return Some(Ending::AllGuessed);
        }
        let is_settled = !self.guesses.is_empty() && !roster.here().any(|seat| self.is_waiting_for(seat));
        let is_bot = |seat: Seat| roster.player(seat).kind == PlayerKind::Bot;
        let is_given_up = roster.here().any(|seat| !is_bot(seat))
            && roster.here().all(|seat| is_bot(seat) || self.passed.contains(&seat));
        (is_settled || is_given_up).then_some(Ending::RestPassed)
    }

    pub fn knowers(&self) -> impl Iterator<Item = Seat> {
        self.guesses.iter().map(|guess| guess.seat).chain([self.drawer])
    }

    /// Records a right guess and returns its points.
    pub fn credit(&mut self, seat: Seat, now: Millis) -> i64 {
        let speed = SPEED_POINTS * (self.ends_at - now) / self.duration;
        let points = BASE_POINTS + speed as i64 + PLACE_POINTS.get(self.guesses.len()).unwrap_or(&0);
        self.guesses.push(RightGuess { seat, points });
        points
    }

    /// The picture has the first quarter of the turn to itself. Letters come evenly over the rest.
    pub fn next_hint_at(&self) -> Option<Millis> {
        let (out, planned) = self.hint.progress();
        (out < planned).then(|| self.ends_at - self.duration * 3 / 4 * (planned - out) / (planned + 1))
    }
}
