//! Gomoku: two players take turns to place a stone on a 9x9 board, and five or more in a row wins:
//! across, down or diagonal. No move is forbidden.

mod board;
mod bot;
mod search;
#[cfg(test)]
mod tests;
mod threats;

use parlor_engine::{Info, Level, Message, Rng, Seat, msg};

use self::board::Board;
pub use crate::common::in_a_row::{Action, Settings, View};
use crate::common::in_a_row::{InARow, Squares};

pub type Gomoku = InARow<Board>;

impl Squares for Board {
    const INFO: Info = Info { minutes: 5, ..Info::duel("gomoku") };
    const SIDE: usize = board::SIDE;

    fn with(self, cell: usize, seat: Seat) -> Self {
        self.with(cell, seat)
    }

    fn owner(self, cell: usize) -> Option<Seat> {
        self.owner(cell)
    }

    fn winning_line(self, seat: Seat) -> Option<Vec<usize>> {
        self.winning_line(seat)
    }

    fn choose(self, seat: Seat, level: Level, rng: &mut Rng) -> Option<usize> {
        bot::choose(self, seat, level, rng)
    }

    fn point_out(line: &[usize]) -> Option<Message> {
        let (first, last) = (Self::name_of(*line.first()?), Self::name_of(*line.last()?));
        Some(msg!("gomoku-line", count = line.len(), first = first, last = last))
    }
}
