use serde::Serialize;
use ts_rs::TS;

use super::field::block_at;
use super::squares::Squares;
use super::{Action, Minesweeper};

/// A square is named by its index: `row * side + column`.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub side: usize,
    /// Row by row: the bombs around each open square, and null for a hidden one.
    pub cells: Vec<Option<usize>>,
    pub flags: Vec<usize>,
    /// How many bombs there are in all.
    pub bomb_count: usize,
    /// How many safe squares are still hidden.
    pub safe_left: usize,
    /// A safe square from which logic alone solves the board. Null once it is open.
    pub start: Option<usize>,
    pub last: Option<Last>,
    /// Whether the viewer is the player, and the game goes on.
    pub your_turn: bool,
    /// Null until the game is over.
    pub ending: Option<Ending>,
}

/// The latest move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Last {
    Dug { cell: usize, opened: usize },
    Flagged { cell: usize },
    Unflagged { cell: usize },
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Ending {
    pub won: bool,
    /// The bomb that was dug.
    pub exploded: Option<usize>,
    /// The whole board, row by row: each square's number, and null for a bomb.
    pub board: Vec<Option<usize>>,
    /// From the first dig to the last, rounded up.
    pub seconds: u64,
}

impl View {
    pub fn of(game: &Minesweeper, is_player: bool) -> Self {
        let field = &game.field;
        let numbers = |shown: Squares| {
            field.all().iter().map(|square| shown.has(square).then(|| field.number(square))).collect()
        };
        Self {
            side: field.side,
            cells: numbers(game.open),
            flags: game.flags.iter().collect(),
            bomb_count: field.bombs.len(),
            safe_left: field.safe_left(game.open),
            start: game.start.filter(|&start| !game.open.has(start)),
            last: game.last,
            your_turn: is_player && !game.is_over(),
            ending: game.is_over().then(|| Ending {
                won: game.is_won(),
                exploded: game.exploded,
                board: numbers(field.all() - field.bombs),
                seconds: game.digging.map_or(0, |(first, last)| (last - first).div_ceil(1000)),
            }),
        }
    }

    pub fn moves(&self) -> Vec<Action> {
        let flags: Squares = self.flags.iter().copied().collect();
        let hidden: Squares = (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()).collect();
        let mut moves = Vec::new();
        for (cell, &number) in self.cells.iter().enumerate() {
            let (row, column) = (cell / self.side, cell % self.side);
            match number {
                None if flags.has(cell) => moves.push(Action::Unflag { row, column }),
                None => moves.extend([Action::Dig { row, column }, Action::Flag { row, column }]),
                Some(number) => {
                    let around = block_at(self.side, cell) & hidden;
                    if (around & flags).len() == number && around.len() > number {
                        moves.push(Action::Dig { row, column });
                    }
                }
            }
        }
        moves
    }
}
