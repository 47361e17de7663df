//! Spy: everyone knows the place but the spy. Talk, and then vote on who it is.
//!
//! The spy is caught by having more votes than anyone else. An escape gives the spy 2 points, and a
//! catch gives each of the others 1. A spy who may guess the place gets 1 for naming it.

mod flow;
mod round;
#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{Context, Game, Info, Line, Message, Millis, Roster, Seat, Viewer, msg};
use parlor_locales::Language;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use self::round::Round;
pub use self::view::View;
use crate::common::data::data_lines;
use crate::common::language::LanguageCode;
use crate::common::party::{OneDevice, check_host, check_step, leaders};
use crate::common::patience::Patience;
use crate::common::pile::{Deck, Pile, own_words};

/// With fewer, the spy could simply guess.
const LEAST_PLACES: usize = 5;

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Scores add up across rounds.
    #[schemars(range(min = 1, max = 10))]
    pub rounds: u32,
    /// The length of the talk.
    #[schemars(range(min = 1, max = 10))]
    pub minutes: u32,
    /// After the vote, the spy may guess the place for a point.
    pub spy_guess: bool,
    pub language: LanguageCode,
    /// Five or more, to use in place of the built-in ones.
    #[schemars(length(max = 10000), extend("x-secret" = true, "x-pack" = "words"))]
    pub places: Vec<String>,
    pub one_device: OneDevice,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rounds: 1,
            minutes: 5,
            spy_guess: false,
            language: LanguageCode::default(),
            places: Vec::new(),
            one_device: OneDevice::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spy {
    rounds: u32,
    talk_time: Millis,
    spy_guess: bool,
    one_device: bool,
    names: Vec<String>,
    has_left: Vec<bool>,
    pile: Pile<String>,
    scores: Vec<i64>,
    round_number: u32,
    round: Round,
    stage: Stage,
    step: u32,
    patience: Patience,
    is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// A shared device goes round, for each to see their card.
    Cards,
    Talk {
        ends_at: Millis,
    },
    Vote,
    /// The spy is known, and the place is not yet.
    Guess,
    Result,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(optional_fields)]
pub enum Action {
    /// Asks for the shared device during the talk, to see the card and the notes.
    Peek,
    /// Gives the shared device back.
    Seen,
    /// Crosses off one of `places`, or brings it back. Nobody else sees it.
    CrossPlace {
        place: usize,
        crossed: bool,
    },
    CrossSuspect {
        seat: Seat,
        crossed: bool,
    },
    /// The vote begins early once most of the players who are here have called for it.
    CallVote,
    Vote {
        seat: Seat,
    },
    /// The spy names one of `places`.
    Guess {
        place: usize,
    },
    /// The host ends the stage, or begins the next round.
    Next {
        step: Option<u32>,
    },
}

fn built_in(language: Language) -> Vec<String> {
    data_lines(language.deck("spy").unwrap_or_default()).map(str::to_owned).collect()
}

impl Game for Spy {
    const INFO: Info = Info { minutes: 8, ..Info::party("spy", 4, 10) };

    type Settings = Settings;
    type Deck = Deck<String>;
    type Action = Action;
    type View = View;

    fn deck(settings: &Settings, spent: &[String]) -> Result<Self::Deck, Message> {
        let places = match settings.places.as_slice() {
            [] => built_in(settings.language.get()),
            own => own_words(own, LEAST_PLACES)?,
        };
        Ok(Deck::new(places, spent))
    }

    fn built_in(_key: &str, settings: &Settings) -> Option<Value> {
        Some(built_in(settings.language.get()).into())
    }

    fn deal(_rules: u32, settings: Settings, deck: Self::Deck, cx: &mut Context) -> Result<Self, Message> {
        let count = cx.roster.seats().len();
        let mut pile = Pile::new(deck, LEAST_PLACES, cx.rng)?;
        let mut game = Self {
            rounds: settings.rounds,
            talk_time: Millis::from(settings.minutes) * 60_000,
            spy_guess: settings.spy_guess,
            one_device: settings.one_device.0,
            names: cx.roster.seats().map(|seat| cx.roster.name(seat).to_owned()).collect(),
            has_left: vec![false; count],
            scores: vec![0; count],
            round_number: 1,
            round: Round::deal(&mut pile, cx),
            pile,
            stage: Stage::Cards,
            step: 0,
            patience: Patience::default(),
            is_over: false,
        };
        game.open_round(cx);
        Ok(game)
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        if let Action::Next { step } = action {
            check_host(by)?;
            check_step(step, self.step)?;
            self.move_on(cx);
        } else {
            self.play(by.seated()?, action, cx)?;
        }
        self.settle(cx);
        Ok(())
    }

    fn is_hosts(action: &Action) -> bool {
        matches!(action, Action::Next { .. })
    }

    fn deadline(&self) -> Option<Millis> {
        if let Stage::Talk { ends_at } = self.stage { Some(ends_at) } else { self.patience.ends_at }
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        self.move_on(cx);
        self.settle(cx);
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        self.note_presence(seat, cx);
        self.settle(cx);
    }

    fn can_go_on(&self, roster: &Roster) -> bool {
        matches!(self.stage, Stage::Talk { .. }) || roster.here().next().is_some()
    }

    fn on_stop(&mut self, cx: &mut Context) {
        if self.stage == Stage::Guess {
            self.end_round(cx);
        }
        (self.stage, self.is_over) = (Stage::Result, true);
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn phase(&self) -> &'static str {
        match self.stage {
            Stage::Cards => "cards",
            Stage::Talk { .. } => "talk",
            Stage::Vote => "vote",
            Stage::Guess => "guess",
            Stage::Result => "result",
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        let is_awaited = |seat: Seat| match self.stage {
            Stage::Cards | Stage::Talk { .. } => self.round.notes[seat].is_looking,
            Stage::Vote => self.round.notes[seat].vote.is_none(),
            Stage::Guess => seat == self.round.spy,
            Stage::Result => false,
        };
        (0..self.names.len()).filter(|&seat| !self.has_left[seat] && is_awaited(seat)).collect()
    }

    fn scores(&self) -> Vec<i64> {
        self.scores.clone()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.is_over.then(|| leaders(&self.scores))
    }

    fn spent(&self, before: &[String]) -> Vec<String> {
        self.pile.spent(before)
    }

    fn offers(view: &View) -> Vec<Action> {
        if view.is_moderator {
            return vec![Action::Next { step: Some(view.step) }];
        }
        let Some(own) = view.seat else { return Vec::new() };
        match view.phase {
            "cards" | "talk" if view.waiting.contains(&own) => vec![Action::Seen],
            "talk" if !view.callers.contains(&own) => vec![Action::CallVote],
            "vote" if view.vote.is_none() => {
                view.suspects.iter().filter(|&&seat| seat != own).map(|&seat| Action::Vote { seat }).collect()
            }
            "guess" if view.spy == Some(own) => {
                (0..view.places.len()).map(|place| Action::Guess { place }).collect()
            }
            _ => Vec::new(),
        }
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        text::parse(view, line).ok_or_else(|| msg!("spy-input"))
    }
}
