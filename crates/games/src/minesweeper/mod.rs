//! Minesweeper: one player digs up every square that hides no bomb. An open square shows how many
//! bombs touch it, and a zero opens its neighbours. A flag guards a square against digging. Digging
//! a number that has as many flags around it digs its other neighbours. Digging a bomb loses.
//!
//! The bombs are placed at set-up and never move. By default a safe start is marked, from which
//! logic alone solves the board. A player who leaves gives the game up.

mod field;
mod layout;
mod squares;
#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{Context, Game, Info, Line, Message, Millis, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::field::Field;
use self::squares::Squares;
use self::view::Last;
pub use self::view::View;
use crate::common::grid;

const PLAYER: Seat = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Minesweeper {
    field: Field,
    start: Option<usize>,
    open: Squares,
    flags: Squares,
    last: Option<Last>,
    exploded: Option<usize>,
    /// The times of the first dig and the latest.
    digging: Option<(Millis, Millis)>,
    abandoned: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// The board, with 5, 10 or 40 bombs.
    size: Size,
    /// Marks a safe square from which logic alone solves the board.
    safe_start: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { size: Size::Small, safe_start: true }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
enum Size {
    #[serde(rename = "5x5")]
    Small,
    #[serde(rename = "9x9")]
    Medium,
    #[serde(rename = "16x16")]
    Large,
}

/// Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// On an open number with as many flags around it, digs its other neighbours.
    Dig {
        row: usize,
        column: usize,
    },
    Flag {
        row: usize,
        column: usize,
    },
    Unflag {
        row: usize,
        column: usize,
    },
}

impl Minesweeper {
    fn new(field: Field, start: Option<usize>) -> Self {
        let (open, flags) = (Squares::NONE, Squares::NONE);
        Self { field, start, open, flags, last: None, exploded: None, digging: None, abandoned: false }
    }

    fn is_won(&self) -> bool {
        self.field.safe_left(self.open) == 0
    }

    fn is_over(&self) -> bool {
        self.abandoned || self.exploded.is_some() || self.is_won()
    }

    /// The squares that a dig at `cell` turns over.
    fn reach(&self, cell: usize, name: String) -> Result<Squares, Message> {
        if self.flags.has(cell) {
            return Err(msg!("minesweeper-is-flagged", cell = name));
        }
        if !self.open.has(cell) {
            return Ok(Squares::only(cell));
        }
        let around = self.field.around(cell) - self.open;
        let (number, flags) = (self.field.number(cell), (around & self.flags).len());
        match around - self.flags {
            Squares::NONE => Err(msg!("minesweeper-nothing-around", cell = name)),
            rest if flags == number => Ok(rest),
            _ => Err(msg!("minesweeper-flags-differ", cell = name, number = number, flags = flags)),
        }
    }

    fn dig(&mut self, cell: usize, dug: Squares, now: Millis) -> Last {
        let before = self.open;
        self.exploded = (dug & self.field.bombs).first();
        if self.exploded.is_none() {
            self.open = self.field.spread(before, dug);
            // A flag next to a zero was plainly wrong, and is swept away.
            self.flags = self.flags - self.open;
        }
        self.digging = Some((self.digging.map_or(now, |(first, _)| first), now));
        Last::Dug { cell, opened: (self.open - before).len() }
    }
}

impl Game for Minesweeper {
    const INFO: Info = Info { minutes: 4, ..Info::solo("minesweeper") };
    const PLAIN: &'static [(&'static str, &'static str)] =
        &[("□", "#"), ("💣", "* "), ("🚩", "F "), ("⭐", "S ")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        let (side, bombs) = match settings.size {
            Size::Small => (5, 5),
            Size::Medium => (9, 10),
            Size::Large => (16, 40),
        };
        if !settings.safe_start {
            return Ok(Self::new(layout::any(side, bombs, cx.rng), None));
        }
        let (field, start) = layout::with_safe_start(side, bombs, cx.rng);
        Ok(Self::new(field, Some(start)))
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        if by != Viewer::Seat(PLAYER) {
            return Err(msg!("game-not-seated"));
        }
        let (Action::Dig { row, column } | Action::Flag { row, column } | Action::Unflag { row, column }) =
            action;
        let side = self.field.side;
        if row >= side || column >= side {
            return Err(grid::no_such_cell(side, side));
        }
        let (cell, name) = (row * side + column, grid::cell_name(row, column));
        self.last = Some(match action {
            Action::Dig { .. } => self.dig(cell, self.reach(cell, name)?, cx.now),
            _ if self.open.has(cell) => return Err(msg!("minesweeper-is-open", cell = name)),
            Action::Flag { .. } if self.flags.has(cell) => {
                return Err(msg!("minesweeper-has-flag", cell = name));
            }
            Action::Flag { .. } => {
                self.flags = self.flags | Squares::only(cell);
                Last::Flagged { cell }
            }
            Action::Unflag { .. } if self.flags.has(cell) => {
                self.flags = self.flags - Squares::only(cell);
                Last::Unflagged { cell }
            }
            Action::Unflag { .. } => return Err(msg!("minesweeper-has-no-flag", cell = name)),
        });
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        self.abandoned |= cx.roster.has_left(seat);
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.abandoned = true;
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer == Viewer::Seat(PLAYER))
    }

    fn waiting_on(&self) -> Vec<Seat> {
        if self.is_over() { vec![] } else { vec![PLAYER] }
    }

    fn scores(&self) -> Vec<i64> {
        vec![i64::from(self.is_won())]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.is_over().then(|| if self.is_won() { vec![PLAYER] } else { vec![] })
    }

    fn offers(view: &View) -> Vec<Action> {
        if view.your_turn { view.moves() } else { vec![] }
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        text::face(view)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        text::parse(view, line)
    }
}
