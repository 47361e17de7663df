//! The night, and the host's rules for it.

use parlor_engine::{CanvasId, Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ids::PlayerId;

#[derive(Serialize, TS)]
pub struct NightView {
    /// How many games have counted.
    pub games: usize,
    /// How many the recap has.
    pub drawings: usize,
    pub standings: Vec<Standing>,
    pub queue: Vec<String>,
    /// Empty unless there is a vote.
    pub poll: Vec<Candidate>,
    /// The arcade game that the room is playing round one screen.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub arcade: Option<String>,
    /// The podium is showing.
    pub over: bool,
}

/// They come from the most points down.
#[derive(Serialize, TS)]
pub struct Standing {
    pub player: PlayerId,
    pub name: String,
    pub points: u32,
    pub wins: u32,
    /// Of the points, those from the last game.
    pub gained: u32,
}

#[derive(Serialize, TS)]
pub struct Candidate {
    pub game: String,
    pub votes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NightStage {
    /// Shows the podium.
    Over,
    /// Goes back to playing, with the points so far.
    On,
    /// Starts again from nothing.
    New,
}

#[derive(Serialize, TS)]
pub struct Recap {
    pub standings: Vec<Standing>,
    pub games: Vec<RecapGame>,
    pub drawings: Vec<RecapDrawing>,
}

#[derive(Serialize, TS)]
pub struct RecapGame {
    pub game: String,
    /// Their names.
    pub winners: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct RecapDrawing {
    pub table: u32,
    pub canvas: CanvasId,
    pub artist: String,
    pub caption: String,
    /// In Base64.
    pub ops: String,
}

/// For a class or a stream. They hold for every game, and can change during one. Also a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct House {
    pub family_filter: bool,
    /// Only the host's lines and right guesses reach the others.
    pub guesses_only: bool,
    pub hide_code: bool,
    /// In percent: how long a second of room time lasts.
    pub timers: u32,
}

impl Default for House {
    fn default() -> Self {
        Self { family_filter: false, guesses_only: false, hide_code: false, timers: 100 }
    }
}

/// Changes the rules that it names.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct HouseChange {
    family_filter: Option<bool>,
    guesses_only: Option<bool>,
    hide_code: Option<bool>,
    timers: Option<u32>,
}

impl House {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn with(self, change: &HouseChange) -> Result<Self, Message> {
        const TIMERS: (u32, u32) = (100, 300);
        let timers = Some(change.timers.unwrap_or(self.timers))
            .filter(|timers| (TIMERS.0..=TIMERS.1).contains(timers));
        Ok(Self {
            family_filter: change.family_filter.unwrap_or(self.family_filter),
            guesses_only: change.guesses_only.unwrap_or(self.guesses_only),
            hide_code: change.hide_code.unwrap_or(self.hide_code),
            timers: timers.ok_or_else(|| msg!("timers-range", min = TIMERS.0, max = TIMERS.1))?,
        })
    }
}
