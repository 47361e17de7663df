//! The four ways across a square board, as people type and read them.

use parlor_engine::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn read(line: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| keyword::is(line, &direction.word()))
    }

    pub fn name(self) -> Message {
        match self {
            Self::Up => msg!("direction-up"),
            Self::Down => msg!("direction-down"),
            Self::Left => msg!("direction-left"),
            Self::Right => msg!("direction-right"),
        }
    }

    fn word(self) -> Message {
        match self {
            Self::Up => msg!("direction-word-up"),
            Self::Down => msg!("direction-word-down"),
            Self::Left => msg!("direction-word-left"),
            Self::Right => msg!("direction-word-right"),
        }
    }

    /// The next cell on a board of `side` by `side` that is numbered row by row, or `None` at its edge.
    pub fn step(self, cell: usize, side: usize) -> Option<usize> {
        let (row, column) = (cell / side, cell % side);
        match self {
            Self::Up => (row > 0).then(|| cell - side),
            Self::Down => (row + 1 < side).then(|| cell + side),
            Self::Left => (column > 0).then(|| cell - 1),
            Self::Right => (column + 1 < side).then(|| cell + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_and_wasd_are_read_in_any_case() {
        for lines in [["up", "Down", " LEFT ", "right"], ["w", "S", "a", "d"]] {
            assert_eq!(lines.map(Direction::read), Direction::ALL.map(Some));
        }
        assert_eq!(["", "up up", "é"].map(Direction::read), [None; 3]);
    }

    #[test]
    fn a_step_stops_at_the_edge() {
        assert_eq!(Direction::ALL.map(|way| way.step(4, 5)), [None, Some(9), Some(3), None]);
        assert_eq!(Direction::ALL.map(|way| way.step(20, 5)), [Some(15), None, None, Some(21)]);
    }
}
