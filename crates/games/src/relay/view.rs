use parlor_engine::{CanvasId, Game, Millis, Seat, Viewer};
use serde::Serialize;
use ts_rs::TS;

use super::{Link, Relay, Stage};

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    #[ts(type = r#""working" | "showing" | "finished""#)]
    pub phase: &'static str,
    #[serde(skip)]
    pub is_moderator: bool,
    pub step: u32,
    /// From 1.
    pub turn: usize,
    pub turns: usize,
    pub turn_time: Millis,
    /// In room time, as is `closes_at`: the earlier end, once everyone here is done.
    pub ends_at: Option<Millis>,
    pub closes_at: Option<Millis>,
    /// The turn closes unless its one player, who is away, comes back.
    pub awaits_sleeper: bool,
    pub full_palette: bool,
    pub language: String,
    /// Of those with a task in this turn.
    pub busy: Vec<Seat>,
    pub done: Vec<Seat>,
    /// This seat's own.
    pub task: Option<Task>,
    /// The one being shown, from 1.
    pub chain: usize,
    pub chain_count: usize,
    /// Whether it has been shown to its end.
    pub is_whole: bool,
    /// That chain so far; at the end, all of them.
    pub chains: Vec<Vec<Link>>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Task {
    pub prompt: Prompt,
    /// To draw on.
    pub canvas: Option<CanvasId>,
    /// As last handed in.
    pub caption: Option<String>,
    pub is_done: bool,
}

/// A link without its maker. A drawing is to be captioned, and anything else drawn.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Prompt {
    Word { text: String },
    Drawing { canvas: CanvasId },
    Caption { text: String },
}

impl View {
    pub fn of(game: &Relay, viewer: Viewer) -> Self {
        let turn = if let Stage::Working(turn) = &game.stage { Some(turn) } else { None };
        let desks = || turn.into_iter().flat_map(|turn| &turn.desks);
        let task =
            desks().enumerate().find(|(_, desk)| viewer == Viewer::Seat(desk.seat)).map(|(chain, desk)| {
                let (prompt, canvas) = match game.last_link(chain).clone() {
                    Link::Word { text } => (Prompt::Word { text }, Some(desk.canvas)),
                    Link::Caption { text, .. } => (Prompt::Caption { text }, Some(desk.canvas)),
                    Link::Drawing { canvas, .. } => (Prompt::Drawing { canvas }, None),
                };
                Task { prompt, canvas, caption: desk.caption.clone(), is_done: desk.is_done }
            });
        let (chain, is_whole) = match game.stage {
            Stage::Showing { chain, links } => (chain + 1, links >= game.chains[chain].len()),
            _ => (0, false),
        };
        Self {
            phase: game.phase(),
            is_moderator: viewer == Viewer::Moderator,
            step: game.step,
            turn: turn.map_or(game.turns, |turn| turn.number + 1),
            turns: game.turns,
            turn_time: game.turn_time,
            ends_at: turn.map(|turn| turn.ends_at),
            closes_at: turn.and_then(|turn| turn.closes_at),
            awaits_sleeper: turn.is_some_and(|turn| turn.awaits_sleeper),
            full_palette: game.full_palette,
            language: game.language.clone(),
            busy: desks().filter(|desk| !desk.is_done).map(|desk| desk.seat).collect(),
            done: desks().filter(|desk| desk.is_done).map(|desk| desk.seat).collect(),
            task,
            chain,
            chain_count: game.chains.len(),
            is_whole,
            chains: game.shown(),
        }
    }
}
