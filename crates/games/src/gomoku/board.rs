//! The board as bit sets, so that all its windows (runs of five cells) are examined at once.

use parlor_engine::Seat;

pub const SIDE: usize = 9;
pub const CELLS: usize = SIDE * SIDE;
pub const CENTRE: usize = CELLS / 2;
/// Each row ends in a spare bit, which keeps a line from running on into the next row.
const STRIDE: usize = SIDE + 1;
/// Across, down and the two diagonals.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
const EVERY_CELL: Set = {
    let (mut set, mut cell) = (0, 0);
    while cell < CELLS {
        set |= only(cell);
        cell += 1;
    }
    set
};

/// Some of the board's cells.
pub type Set = u128;

pub const fn only(cell: usize) -> Set {
    1 << (cell + cell / SIDE)
}

pub fn has_several(set: Set) -> bool {
    set & set.wrapping_sub(1) != 0
}

pub fn cells_of(set: Set) -> impl Iterator<Item = usize> {
    bits_of(set).map(|bit| bit - bit / STRIDE)
}

fn bits_of(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

/// Each seat's stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board([Set; 2]);

impl Board {
    #[must_use]
    pub fn with(mut self, cell: usize, seat: Seat) -> Self {
        self.0[seat] |= only(cell);
        self
    }

    pub fn owner(self, cell: usize) -> Option<Seat> {
        self.0.iter().position(|stones| stones & only(cell) != 0)
    }

    pub fn free(self) -> Set {
        EVERY_CELL & !(self.0[0] | self.0[1])
    }

    pub fn stones(self) -> u32 {
        (self.0[0] | self.0[1]).count_ones()
    }

    /// A whole run of five or more of `seat`'s stones, from end to end.
    pub fn winning_line(self, seat: Seat) -> Option<Vec<usize>> {
        let mut runs = STEPS.into_iter().map(|step| spread(starts_within(self.0[seat], step), step));
        runs.find(|&run| run != 0).map(|run| cells_of(run).collect())
    }

    pub fn windows(self, seat: Seat) -> Windows {
        let (own, room) = (self.0[seat], EVERY_CELL & !self.0[1 - seat]);
        let mut starts = [[0; 4]; 4];
        for (direction, &step) in STEPS.iter().enumerate() {
            let open = starts_within(room, step);
            // Two full adders count the stones of every window in parallel.
            let (sum, carry) = add(own, own >> step, own >> (2 * step));
            let (odd, second_carry) = add(sum, own >> (3 * step), own >> (4 * step));
            let two_or_three = open & (carry ^ second_carry);
            starts[0][direction] = open & odd & !(carry | second_carry);
            starts[1][direction] = two_or_three & !odd;
            starts[2][direction] = two_or_three & odd;
            starts[3][direction] = open & carry & second_carry;
        }
        Windows { starts, free: self.free() }
    }
}

/// The windows in which one side has stones and the other has none.
pub struct Windows {
    /// Their first cells: by stones held, from one to four, and by direction.
    starts: [[Set; 4]; 4],
    free: Set,
}

impl Windows {
    pub fn count(&self, stones: usize) -> i32 {
        let [a, b, c, d] = self.starts[stones - 1];
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as i32
    }

    /// The free cells of all windows that hold this many stones. Those of four make five.
    pub fn gaps(&self, stones: usize) -> Set {
        let [a, b, c, d] = self.starts[stones - 1];
        self.free & (spread(a, STEPS[0]) | spread(b, STEPS[1]) | spread(c, STEPS[2]) | spread(d, STEPS[3]))
    }

    /// Calls `visit` with the free cells of each window that holds this many stones.
    pub fn each(&self, stones: usize, mut visit: impl FnMut(Set)) {
        for (&starts, &step) in self.starts[stones - 1].iter().zip(&STEPS) {
            let window = spread(1, step);
            bits_of(starts).for_each(|start| visit((window << start) & self.free));
        }
    }
}

/// The first cells of the windows that lie wholly in `set`.
fn starts_within(set: Set, step: usize) -> Set {
    let pairs = set & (set >> step);
    pairs & (pairs >> (2 * step)) & (set >> (4 * step))
}

/// All cells of the windows that begin at `starts`.
fn spread(starts: Set, step: usize) -> Set {
    let pairs = starts | (starts << step);
    pairs | (pairs << (2 * step)) | (starts << (4 * step))
}

/// The sum and the carry, bit by bit.
fn add(a: Set, b: Set, c: Set) -> (Set, Set) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}
