const LARGEST_SIDE: usize = 20;

/// A square board, with a bit for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    rows: [u32; LARGEST_SIDE],
    pub side: usize,
    /// Opposite edges touch. Otherwise all beyond the edge is dead.
    pub wrap: bool,
}

impl Board {
    pub fn empty(side: usize, wrap: bool) -> Self {
        Self { rows: [0; LARGEST_SIDE], side, wrap }
    }

    /// A board like this one, alive wherever `is_alive` says. It is asked row by row.
    pub fn filled(&self, mut is_alive: impl FnMut(usize, usize) -> bool) -> Self {
        let mut board = *self;
        for row in 0..self.side {
            for column in 0..self.side {
                board.set(row, column, is_alive(row, column));
            }
        }
        board
    }

    pub fn is_alive(&self, row: usize, column: usize) -> bool {
        self.rows[row] >> column & 1 == 1
    }

    pub fn set(&mut self, row: usize, column: usize, alive: bool) {
        self.rows[row] = self.rows[row] & !(1 << column) | u32::from(alive) << column;
    }

    pub fn population(&self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// The next generation. It counts the neighbours of a whole row at once, a bit for each column.
    pub fn next(&self) -> Self {
        let last = self.side - 1;
        let across_edge = |bits: u32| if self.wrap { bits } else { 0 };
        let sideways = |row: u32| {
            [(row << 1) & !(2 << last) | across_edge(row >> last), row >> 1 | across_edge((row & 1) << last)]
        };
        let mut next = *self;
        for (index, &row) in self.rows[..self.side].iter().enumerate() {
            let above = if index > 0 { self.rows[index - 1] } else { across_edge(self.rows[last]) };
            let below = if index < last { self.rows[index + 1] } else { across_edge(self.rows[0]) };
            let (mut ones, mut twos, mut crowded) = (0, 0, 0);
            for bits in [sideways(above), sideways(row), sideways(below), [above, below]].as_flattened() {
                crowded |= twos & ones & bits;
                twos ^= ones & bits;
                ones ^= bits;
            }
            next.rows[index] = twos & !crowded & (ones | row);
        }
        next
    }
}
