use parlor_engine::Rng;
use serde::Serialize;
use ts_rs::TS;

use crate::common::direction::Direction;

pub const SIDE: usize = 4;

/// A tile's power of two, or 0 for an empty cell.
pub type Rank = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(pub [Rank; SIDE * SIDE]);

/// Where one tile went. Two that went to the same cell merged there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Travel {
    pub from: usize,
    pub to: usize,
}

pub struct Slid {
    pub board: Board,
    pub travels: Vec<Travel>,
    /// The sum of the tiles that merges made.
    pub points: u32,
}

pub fn value_of(rank: Rank) -> u32 {
    if rank == 0 { 0 } else { 1 << rank }
}

/// Slides a line towards its first place. Also gives the place that each tile ends in.
pub fn slide_line(line: [Rank; SIDE]) -> ([Rank; SIDE], [usize; SIDE]) {
    let (mut slid, mut ends) = ([0; SIDE], [0; SIDE]);
    let (mut filled, mut may_merge) = (0, false);
    for (place, rank) in line.into_iter().enumerate().filter(|&(_, rank)| rank > 0) {
        if may_merge && slid[filled - 1] == rank {
            slid[filled - 1] += 1;
            may_merge = false;
        } else {
            slid[filled] = rank;
            filled += 1;
            may_merge = true;
        }
        ends[place] = filled - 1;
    }
    (slid, ends)
}

/// The cells of a row or column, from the edge that its tiles slide to.
fn lane(direction: Direction, index: usize) -> [usize; SIDE] {
    std::array::from_fn(|place| match direction {
        Direction::Up => place * SIDE + index,
        Direction::Down => (SIDE - 1 - place) * SIDE + index,
        Direction::Left => index * SIDE + place,
        Direction::Right => index * SIDE + SIDE - 1 - place,
    })
}

impl Board {
    pub fn of_values(values: [u32; SIDE * SIDE]) -> Self {
        Self(values.map(|value| value.checked_ilog2().unwrap_or(0) as Rank))
    }

    pub fn values(self) -> [u32; SIDE * SIDE] {
        self.0.map(value_of)
    }

    /// `None` if nothing would move.
    pub fn slide(self, direction: Direction) -> Option<Slid> {
        let mut slid = Slid { board: Self::default(), travels: Vec::new(), points: 0 };
        for cells in (0..SIDE).map(|index| lane(direction, index)) {
            let before = cells.map(|cell| self.0[cell]);
            let (after, ends) = slide_line(before);
            for place in (0..SIDE).filter(|&place| before[place] > 0) {
                let (to, rank) = (cells[ends[place]], after[ends[place]]);
                if slid.board.0[to] > 0 {
                    slid.points += value_of(rank);
                }
                slid.board.0[to] = rank;
                slid.travels.push(Travel { from: cells[place], to });
            }
        }
        (slid.board != self).then_some(slid)
    }

    pub fn open_directions(self) -> Vec<Direction> {
        Direction::ALL.into_iter().filter(|&direction| self.slide(direction).is_some()).collect()
    }

    /// Puts a 2, or one time in ten a 4, on any empty cell, and returns the cell.
    pub fn add_tile(&mut self, rng: &mut Rng) -> usize {
        let empty: Vec<usize> = (0..self.0.len()).filter(|&cell| self.0[cell] == 0).collect();
        let &cell = rng.pick(&empty).expect("a slide leaves an empty cell");
        self.0[cell] = if rng.chance(1, 10) { 2 } else { 1 };
        cell
    }
}
