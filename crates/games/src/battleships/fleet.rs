use parlor_engine::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const SIDE: usize = 10;
/// By ship, in the order that they are placed.
pub const LENGTHS: [usize; 5] = [4, 3, 3, 2, 2];

/// A set of cells, a bit each, row by row.
pub type Area = u128;

pub fn area_of(cell: usize) -> Area {
    1 << cell
}

pub fn cells_of(mut area: Area) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (area != 0).then(|| area.trailing_zeros() as usize)?;
        area &= area - 1;
        Some(cell)
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Across,
    Down,
}

/// Where a ship lies: wholly on the board, from its top or left end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Berth {
    pub row: usize,
    pub column: usize,
    pub direction: Direction,
    pub length: usize,
}

impl Berth {
    /// `None` where it would leave the board.
    pub fn new(row: usize, column: usize, direction: Direction, length: usize) -> Option<Self> {
        let (along, aside) = if direction == Direction::Across { (column, row) } else { (row, column) };
        (along <= SIDE - length && aside < SIDE).then_some(Self { row, column, direction, length })
    }

    /// Every berth for a ship of this length. Random fleets depend on the order.
    pub fn all(length: usize) -> impl Iterator<Item = Self> {
        (0..Self::count(length)).map(move |number| Self::numbered(number, length))
    }

    fn count(length: usize) -> usize {
        2 * SIDE * (SIDE - length + 1)
    }

    fn numbered(number: usize, length: usize) -> Self {
        let (along, aside) = (number / 2 / SIDE, number / 2 % SIDE);
        match number % 2 {
            0 => Self { row: aside, column: along, direction: Direction::Across, length },
            _ => Self { row: along, column: aside, direction: Direction::Down, length },
        }
    }

    fn cell(self, index: usize) -> usize {
        let step = if self.direction == Direction::Across { 1 } else { SIDE };
        self.row * SIDE + self.column + index * step
    }

    pub fn ends(self) -> [usize; 2] {
        [self.cell(0), self.cell(self.length - 1)]
    }

    pub fn area(self) -> Area {
        (0..self.length).fold(0, |area, index| area | area_of(self.cell(index)))
    }
}

pub fn covered(berths: impl IntoIterator<Item = Berth>) -> Area {
    berths.into_iter().fold(0, |area, berth| area | berth.area())
}

/// The whole fleet: `placed`, and the rest at random, with every way to do so equally likely.
pub fn complete(placed: &[Berth], rng: &mut Rng) -> Vec<Berth> {
    // A clash draws all of them again. Drawing only the one that clashed would favour some fleets.
    loop {
        let mut fleet = placed.to_vec();
        for &length in &LENGTHS[placed.len()..] {
            fleet.push(Berth::numbered(rng.below(Berth::count(length)), length));
        }
        if covered(fleet.iter().copied()).count_ones() as usize == LENGTHS.iter().sum::<usize>() {
            return fleet;
        }
    }
}
