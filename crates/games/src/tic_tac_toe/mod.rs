//! Tic-Tac-Toe: two players take turns to mark a 3x3 board, and three in a row wins.

mod board;
mod bot;
#[cfg(test)]
mod tests;

use parlor_engine::{Info, Level, Rng, Seat};

use self::board::Board;
pub use crate::common::in_a_row::{Action, Settings, View};
use crate::common::in_a_row::{InARow, Squares};

pub type TicTacToe = InARow<Board>;

impl Squares for Board {
    const INFO: Info = Info { minutes: 1, ..Info::duel("tic-tac-toe") };
    const SIDE: usize = board::SIDE;

    fn with(self, cell: usize, seat: Seat) -> Self {
        self.with(cell, seat)
    }

    fn owner(self, cell: usize) -> Option<Seat> {
        self.0[cell]
    }

    fn winning_line(self, seat: Seat) -> Option<Vec<usize>> {
        self.line().filter(|&[first, ..]| self.0[first] == Some(seat)).map(Vec::from)
    }

    fn choose(self, seat: Seat, level: Level, rng: &mut Rng) -> Option<usize> {
        rng.pick(&bot::candidates(self, seat, level)).copied()
    }
}
