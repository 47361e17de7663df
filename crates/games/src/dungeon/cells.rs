use std::ops::{BitAnd, BitOr, Sub};

pub const SIDE: usize = 5;
pub const AREA: usize = SIDE * SIDE;

/// A set of a floor's cells, one bit each. Laying out a floor tries many, so sets must be cheap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u32);

impl Cells {
    pub const ALL: Self = Self((1 << AREA) - 1);
    const FIRST_COLUMN: u32 = 0b00001_00001_00001_00001_00001;

    pub fn one(cell: usize) -> Self {
        Self(1 << cell)
    }

    pub fn has(self, cell: usize) -> bool {
        self.0 >> cell & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..AREA).filter(move |&cell| self.has(cell))
    }

    pub fn filter(self, keep: impl Fn(usize) -> bool) -> Self {
        Self(self.iter().filter(|&cell| keep(cell)).map(|cell| 1 << cell).sum())
    }

    /// The cells one step from any of these.
    pub fn beside(self) -> Self {
        let sideways = (self.0 & !Self::FIRST_COLUMN) >> 1 | self.0 << 1 & !Self::FIRST_COLUMN;
        Self(sideways | self.0 >> SIDE | self.0 << SIDE) & Self::ALL
    }

    /// Adds what `more` finds, until it finds nothing new.
    pub fn grown(mut self, more: impl Fn(Self) -> Self) -> Self {
        loop {
            let next = self | more(self);
            if next == self {
                return self;
            }
            self = next;
        }
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
