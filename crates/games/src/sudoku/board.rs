use serde::Serialize;
use ts_rs::TS;

pub const SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;
pub const DIGITS: [usize; SIDE] = [1, 2, 3, 4];
const BOX_SIDE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GroupKind {
    Row,
    Column,
    Box,
}

/// Four squares that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Group {
    pub kind: GroupKind,
    /// From 0. Boxes go row by row.
    pub index: usize,
}

impl Group {
    /// The row, column and box of `cell`.
    pub fn all_with(cell: usize) -> [Self; 3] {
        let (row, column) = (cell / SIDE, cell % SIDE);
        [
            Self { kind: GroupKind::Row, index: row },
            Self { kind: GroupKind::Column, index: column },
            Self { kind: GroupKind::Box, index: row / BOX_SIDE * BOX_SIDE + column / BOX_SIDE },
        ]
    }

    pub fn cells(self) -> [usize; SIDE] {
        let (first, steps) = match self.kind {
            GroupKind::Row => (self.index * SIDE, [0, 1, 2, 3]),
            GroupKind::Column => (self.index, [0, 4, 8, 12]),
            GroupKind::Box => ([0, 2, 8, 10][self.index], [0, 1, 4, 5]),
        };
        steps.map(|step| first + step)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(pub [Option<usize>; CELLS]);

impl Board {
    #[must_use]
    pub fn with(mut self, cell: usize, digit: Option<usize>) -> Self {
        self.0[cell] = digit;
        self
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..CELLS).filter(|&cell| self.0[cell].is_none())
    }

    pub fn is_full(&self) -> bool {
        !self.0.contains(&None)
    }

    /// The group and the other square in it that keep `digit` out of `cell`.
    pub fn clash(&self, cell: usize, digit: usize) -> Option<(Group, usize)> {
        Group::all_with(cell).into_iter().find_map(|group| {
            let holds_it = |&other: &usize| other != cell && self.0[other] == Some(digit);
            group.cells().into_iter().find(holds_it).map(|other| (group, other))
        })
    }
}
