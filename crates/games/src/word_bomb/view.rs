use parlor_engine::{Game, Millis, Seat, Viewer};
use serde::Serialize;
use ts_rs::TS;

use super::{Answer, Stage, WordBomb};

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// A game that has run its course ends on `burst`.
    #[ts(type = r#""ready" | "burning" | "burst" | "stopped""#)]
    pub phase: &'static str,
    pub seat: Option<Seat>,
    pub step: u32,
    /// Counts from 1.
    pub bomb: u32,
    pub category: String,
    pub letter: Option<String>,
    /// After the burst, the loser.
    pub holder: Seat,
    /// When the fuse is lit, in room time.
    pub lit_at: Option<Millis>,
    /// How fast it ticks, from 0 to 2.
    pub heat: usize,
    pub passes: u32,
    pub answers: Vec<Answer>,
    /// By seat, in a knockout.
    pub losses: Option<Vec<u32>>,
    /// False for one bomb on one phone, which any number of people can hand round.
    pub by_name: bool,
}

impl View {
    pub fn of(game: &WordBomb, viewer: Viewer) -> Self {
        Self {
            phase: game.phase(),
            seat: viewer.seat(),
            step: game.step,
            bomb: game.bomb,
            category: game.category.clone(),
            letter: game.letter.clone(),
            holder: game.holder,
            lit_at: if let Stage::Ready { ends_at } = game.stage { Some(ends_at) } else { None },
            heat: if let Stage::Burning(fuse) = &game.stage { fuse.heat } else { 0 },
            passes: game.passes,
            answers: game.answers.clone(),
            losses: game.knockout.then(|| game.losses.clone()),
            by_name: game.knockout || !game.one_device,
        }
    }
}
