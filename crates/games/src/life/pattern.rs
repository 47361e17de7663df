use parlor_engine::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Block,
    Blinker,
    Toad,
    Beacon,
    Glider,
    Pentomino,
    Spaceship,
    Acorn,
    Pulsar,
    Pentadecathlon,
}

const PULSAR: [&str; 13] = {
    let (bars, posts, gap) = ("..###...###..", "#....#.#....#", ".............");
    [bars, gap, posts, posts, posts, bars, gap, bars, posts, posts, posts, gap, bars]
};

impl Pattern {
    pub const ALL: [Self; 10] = [
        Self::Block,
        Self::Blinker,
        Self::Toad,
        Self::Beacon,
        Self::Glider,
        Self::Pentomino,
        Self::Spaceship,
        Self::Acorn,
        Self::Pulsar,
        Self::Pentadecathlon,
    ];

    /// Its name in JSON, and its rows.
    fn facts(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Block => ("block", &["##", "##"]),
            Self::Blinker => ("blinker", &["###"]),
            Self::Toad => ("toad", &[".###", "###."]),
            Self::Beacon => ("beacon", &["##..", "##..", "..##", "..##"]),
            Self::Glider => ("glider", &[".#.", "..#", "###"]),
            Self::Pentomino => ("pentomino", &[".##", "##.", ".#."]),
            Self::Spaceship => ("spaceship", &["#..#.", "....#", "#...#", ".####"]),
            Self::Acorn => ("acorn", &[".#.....", "...#...", "##..###"]),
            Self::Pulsar => ("pulsar", &PULSAR),
            Self::Pentadecathlon => ("pentadecathlon", &["..#....#..", "##.####.##", "..#....#.."]),
        }
    }

    pub fn word(self) -> Message {
        msg!("life-pattern", name = self.facts().0)
    }

    pub fn rows(self) -> &'static [&'static str] {
        self.facts().1
    }

    /// The smallest of the game's boards on which it has room to move.
    pub fn side_needed(self) -> usize {
        match self {
            Self::Block | Self::Blinker | Self::Toad | Self::Beacon | Self::Glider | Self::Pentomino => 5,
            Self::Spaceship | Self::Acorn => 10,
            Self::Pulsar | Self::Pentadecathlon => 20,
        }
    }

    /// Alone on a board like `board`: in the middle, or for a traveller with the way ahead clear.
    pub fn on(self, board: &Board) -> Board {
        let rows = self.rows();
        let (top, left) = match (self, (board.side - rows.len()) / 2) {
            (Self::Glider, _) => (0, 0),
            (Self::Spaceship, middle) => (middle, 0),
            (_, middle) => (middle, (board.side - rows[0].len()) / 2),
        };
        let mark = |row: usize, column: usize| {
            rows.get(row.checked_sub(top)?)?.as_bytes().get(column.checked_sub(left)?)
        };
        board.filled(|row, column| mark(row, column) == Some(&b'#'))
    }
}
