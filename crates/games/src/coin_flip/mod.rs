//! Coin Flip: one player flips a fair coin for as long as they like. The game keeps a tally, the
//! latest flips and the longest streak. Nobody wins.

#[cfg(test)]
mod tests;
mod text;

use parlor_engine::{Context, Game, Info, Line, Message, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::common::keyword;

/// As many as fit in one row on a phone.
const RECENT_KEPT: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CoinFlip {
    heads: u32,
    tails: u32,
    recent: Vec<Face>,
    streak: u32,
    longest_streak: u32,
    over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Face {
    Heads,
    Tails,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Flip,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    you: Option<Seat>,
    /// How often heads has come up.
    heads: u32,
    /// How often tails has come up.
    tails: u32,
    /// Up to ten flips. The last one is the latest.
    recent: Vec<Face>,
    /// How many times in a row the latest face has come up.
    streak: u32,
    longest_streak: u32,
    over: bool,
}

impl CoinFlip {
    fn record(&mut self, face: Face) {
        match face {
            Face::Heads => self.heads += 1,
            Face::Tails => self.tails += 1,
        }
        self.streak = if self.recent.last() == Some(&face) { self.streak + 1 } else { 1 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if self.recent.len() == RECENT_KEPT {
            self.recent.remove(0);
        }
        self.recent.push(face);
    }
}

impl Game for CoinFlip {
    const INFO: Info = Info { minutes: 1, ..Info::solo("coin-flip") };
    const PLAIN: &'static [(&'static str, &'static str)] =
        &[("🪙", "()"), ("👤", ":)"), ("🦅", "^^"), ("●", "*"), ("○", "o")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, _settings: Settings, (): (), _cx: &mut Context) -> Result<Self, Message> {
        Ok(Self::default())
    }

    fn act(&mut self, by: Viewer, Action::Flip: Action, cx: &mut Context) -> Result<(), Message> {
        by.seated()?;
        self.record([Face::Heads, Face::Tails][cx.rng.below(2)]);
        Ok(())
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.over = true;
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            you: viewer.seat(),
            heads: self.heads,
            tails: self.tails,
            recent: self.recent.clone(),
            streak: self.streak,
            longest_streak: self.longest_streak,
            over: self.over,
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        vec![0]
    }

    fn scores(&self) -> Vec<i64> {
        vec![0]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        None
    }

    fn offers(view: &View) -> Vec<Action> {
        if view.you.is_some() && !view.over { vec![Action::Flip] } else { Vec::new() }
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        text::face(view)
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        keyword::is(line, &msg!("coin-flip-word-flip"))
            .then_some(Action::Flip)
            .ok_or_else(|| msg!("coin-flip-prompt"))
    }
}
