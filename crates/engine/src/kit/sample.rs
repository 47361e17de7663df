//! High Card, a game for tests: hidden cards, simultaneous moves, a timer, a passed device, an
//! optional moderator, and no ending.
//!
//! Each round every seat gets a secret card and stays in or folds. The highest card that stayed in
//! scores. The `FLAW` parameter breaks one promise at a time, to prove that the kit notices.

use std::sync::atomic::{AtomicUsize, Ordering};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Conformance;
use crate::{Context, Game, Info, Kind, Line, Message, Millis, Rng, Roster, Seat, Sharing, Viewer};

pub const SOUND: u8 = 0;
pub const LEAKS_A_CARD: u8 = 1;
pub const CHANGES_ON_REFUSAL: u8 = 2;
pub const OFFERS_TOO_MUCH: u8 = 3;
pub const READS_A_GLOBAL: u8 = 4;
pub const MISREADS_TEXT: u8 = 5;

pub const ROUND_TIME: Millis = 20_000;
const CARDS: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct HighCard<const FLAW: u8 = SOUND> {
    cards: Vec<usize>,
    stays: Vec<Option<bool>>,
    scores: Vec<i64>,
    ends_at: Millis,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    moderated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Action {
    pub stay: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// A seat's own card; every card for the moderator.
    pub cards: Vec<usize>,
    pub to_decide: bool,
    pub ends_at: Millis,
}

impl<const FLAW: u8> HighCard<FLAW> {
    fn next_round(&mut self, cx: &mut Context) {
        static DEALS: AtomicUsize = AtomicUsize::new(0);
        let stayed = (0..self.cards.len()).filter(|&seat| self.stays[seat] == Some(true));
        if let Some(best) = stayed.max_by_key(|&seat| self.cards[seat]) {
            self.scores[best] += 1;
        }
        self.cards = cx.roster.seats().map(|_| cx.rng.below(CARDS)).collect();
        self.stays = vec![None; self.cards.len()];
        self.ends_at = cx.now + ROUND_TIME;
        if FLAW == READS_A_GLOBAL {
            self.cards[0] = DEALS.fetch_add(1, Ordering::Relaxed);
        }
    }
}

impl<const FLAW: u8> Game for HighCard<FLAW> {
    const INFO: Info = Info {
        id: "high-card",
        kind: Kind::Party,
        rules: 1,
        min_players: 2,
        max_players: 6,
        default_max_players: 6,
        minutes: 1,
        sharing: Sharing::Passed,
        late_join: false,
        computer: false,
        levels: false,
        banner: false,
    };

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, _settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        let scores = vec![0; cx.roster.seats().len()];
        let mut game = Self { cards: Vec::new(), stays: Vec::new(), scores, ends_at: 0 };
        game.next_round(cx);
        Ok(game)
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        let Some(seat) = by.seat().filter(|&seat| self.stays[seat].is_none()) else {
            self.scores[0] += i64::from(FLAW == CHANGES_ON_REFUSAL);
            return Err(crate::msg!("game-not-your-turn"));
        };
        self.stays[seat] = Some(action.stay);
        if self.waiting_on().is_empty() {
            self.next_round(cx);
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let cards = match viewer {
            Viewer::Moderator => self.cards.clone(),
            Viewer::Seat(seat) => vec![self.cards[seat]],
            Viewer::Public if FLAW == LEAKS_A_CARD => vec![self.cards[0]],
            Viewer::Public => Vec::new(),
        };
        let to_decide =
            viewer.seat().is_some_and(|seat| self.stays[seat].is_none() || FLAW == OFFERS_TOO_MUCH);
        View { cards, to_decide, ends_at: self.ends_at }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        (0..self.stays.len()).filter(|&seat| self.stays[seat].is_none()).collect()
    }

    fn scores(&self) -> Vec<i64> {
        self.scores.clone()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        None
    }

    fn offers(view: &View) -> Vec<Action> {
        [true, false].into_iter().filter(|_| view.to_decide).map(|stay| Action { stay }).collect()
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        vec![Line::Literal(format!("{:?}", view.cards))]
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        Ok(Action { stay: line == "stay" || FLAW == MISREADS_TEXT })
    }

    fn moderated(settings: &Settings) -> bool {
        settings.moderated
    }

    fn deadline(&self) -> Option<Millis> {
        Some(self.ends_at)
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        self.next_round(cx);
    }
}

impl<const FLAW: u8> Conformance for HighCard<FLAW> {
    const ENDS: bool = false;

    fn with_other_secrets(&self, viewer: Viewer, rng: &mut Rng) -> Option<Self> {
        let mut other = self.clone();
        for seat in (0..self.cards.len()).filter(|&seat| viewer != Viewer::Seat(seat)) {
            other.cards[seat] = rng.below(CARDS);
            other.stays[seat] = self.stays[seat].map(|_| rng.chance(1, 2));
        }
        (viewer != Viewer::Moderator).then_some(other)
    }

    fn spell(action: &Action) -> String {
        if action.stay { "stay" } else { "fold" }.to_owned()
    }

    fn attempts(&self, _rng: &mut Rng) -> Vec<Action> {
        vec![Action { stay: true }]
    }
}
