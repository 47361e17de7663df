//! Sets of cells as bits: a byte for each column from the left, with the lowest cell first. The two
//! spare bits of each byte keep a line from running on into the next column.

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;
pub const CELLS: usize = COLUMNS * ROWS;

pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
pub const BOARD: u64 = BOTTOM * 0b11_1111;
/// The first, third and fifth rows from the bottom.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// From a cell to its neighbour: upwards, then along the three lines that cross columns.
pub const STEPS: [u32; 4] = [1, 7, 8, 9];

pub const fn column(index: usize) -> u64 {
    0b11_1111 << (8 * index)
}

pub const fn column_of(cell: u64) -> usize {
    cell.trailing_zeros() as usize / 8
}

/// A view numbers its cells row by row from the top.
pub const fn from_index(index: usize) -> u64 {
    1 << (8 * (index % COLUMNS) + ROWS - 1 - index / COLUMNS)
}

pub const fn to_index(cell: u64) -> usize {
    (ROWS - 1 - cell.trailing_zeros() as usize % 8) * COLUMNS + column_of(cell)
}

pub const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

pub const fn lowest(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

/// The cells that lie anywhere over one of `cells`.
pub const fn above(cells: u64) -> u64 {
    let next = (cells << 1) & BOARD;
    let near = (next | next << 1 | next << 2) & BOARD;
    (near | near << 2) & BOARD
}

/// The first cell of every four in a row that goes by `step`.
pub const fn starts_of_fours(cells: u64, step: u32) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// Every four in a row, cell by cell.
pub fn fours(cells: u64) -> impl Iterator<Item = [u64; 4]> {
    STEPS.into_iter().flat_map(move |step| {
        let starts = (0..u64::BITS).filter(move |bit| starts_of_fours(cells, step) >> bit & 1 == 1);
        starts.map(move |start| [0, 1, 2, 3].map(|along| 1 << (start + along * step)))
    })
}

pub const fn has_four(cells: u64) -> bool {
    let straight = starts_of_fours(cells, 1) | starts_of_fours(cells, 8);
    straight | starts_of_fours(cells, 7) | starts_of_fours(cells, 9) != 0
}

/// The cells, taken or not, that would give `discs` four in a row.
#[inline]
pub const fn completions(discs: u64) -> u64 {
    const fn along(discs: u64, step: u32) -> u64 {
        let (before, after) = (discs << step, discs >> step);
        let (two_before, two_after) = (before & before << step, after & after >> step);
        two_before & (after | discs << (3 * step)) | two_after & (before | discs >> (3 * step))
    }
    let stacked = discs << 1 & discs << 2 & discs << 3;
    (stacked | along(discs, 7) | along(discs, 8) | along(discs, 9)) & BOARD
}
