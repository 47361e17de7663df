use std::ops::{BitAnd, BitOr, Sub};

const HALF: usize = u128::BITS as usize;

/// A set of squares on a board of at most 16x16, by their index row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squares(u128, u128);

impl Squares {
    pub const NONE: Self = Self(0, 0);

    pub fn only(square: usize) -> Self {
        if square < HALF { Self(1 << square, 0) } else { Self(0, 1 << (square - HALF)) }
    }

    pub fn has(self, square: usize) -> bool {
        !(self & Self::only(square)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> usize {
        (self.0.count_ones() + self.1.count_ones()) as usize
    }

    pub fn first(self) -> Option<usize> {
        match self {
            Self::NONE => None,
            Self(0, high) => Some(HALF + high.trailing_zeros() as usize),
            Self(low, _) => Some(low.trailing_zeros() as usize),
        }
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.first().inspect(|&square| self = self - Self::only(square)))
    }
}

impl FromIterator<usize> for Squares {
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, |all, square| all | Self::only(square))
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, self.1 & !other.1)
    }
}
