//! The order in which searches try moves. The book is made for this order: see [`super::proof`].

use super::Position;
use super::bits::{self, COLUMNS, EVEN_ROWS, ODD_ROWS};

/// How many lines of four pass through each cell, by its bit.
const LINES_THROUGH: [u8; 64] = {
    let mut lines = [0; 64];
    let mut index = 0;
    while index < 64 * bits::STEPS.len() {
        let (start, step) = (index % 64, bits::STEPS[index / 64]);
        let mut along = 0;
        while along < 4 && bits::starts_of_fours(bits::BOARD, step) >> start & 1 == 1 {
            lines[start + along * step as usize] += 1;
            along += 1;
        }
        index += 1;
    }
    lines
};

/// The positions that some moves lead to, the most promising first.
pub struct Successors {
    positions: [Position; COLUMNS],
    /// Promise, times 8, plus an index into `positions`.
    ranks: [u32; COLUMNS],
    count: usize,
}

impl Successors {
    #[inline]
    pub fn new(position: &Position, mut cells: u64) -> Self {
        let mut all = Self { positions: [*position; COLUMNS], ranks: [0; COLUMNS], count: 0 };
        // A threat over one of the other side's seldom comes into play.
        let live = !bits::above(position.threats);
        while cells != 0 {
            let cell = bits::lowest(cells);
            cells ^= cell;
            let next = position.with(cell);
            all.positions[all.count] = next;
            all.ranks[all.count] = promise(&next, cell, live) * 8 + all.count as u32;
            all.count += 1;
        }
        all
    }

    pub fn unordered(&self) -> &[Position] {
        &self.positions[..self.count]
    }

    /// Picks as it goes, since most searches stop at the first.
    #[inline]
    pub fn best_first(&self) -> impl Iterator<Item = &Position> {
        let mut ranks = self.ranks;
        (0..self.count).map(move |_| {
            let index = ranks.iter().fold(0, |best, &rank| rank.max(best)) as usize % 8;
            ranks[index] = 0;
            &self.positions[index]
        })
    }
}

/// Always above 0. The weights were tuned for the fewest positions searched.
#[inline]
fn promise(next: &Position, cell: u64, live: u64) -> u32 {
    // When the board fills up, odd rows fall to the opener and even rows to the other side.
    let own_rows = if next.opener_is_to_move() { EVEN_ROWS } else { ODD_ROWS };
    let threats = next.threats & live;
    let forces = threats & next.playable() != 0;
    12 * threats.count_ones()
        + 5 * (threats & own_rows & !next.playable()).count_ones()
        + 5 * u32::from(forces)
        + 3 * u32::from(cell & own_rows != 0)
        + 2 * u32::from(LINES_THROUGH[cell.trailing_zeros() as usize % 64])
}
