//! A bounded search for the opener's win, which goes on succeeding once it has succeeded.
//!
//! It forgets nothing, and which moves it tries in a position depends on that position alone. So the
//! positions that it visits from anywhere on a winning line are among those that it visited to find
//! the line, and they fit the same budget. A lossy table, or an order learned while searching, would
//! break this. Any change to what it visits needs a new book.

use super::ordering::Successors;
use super::{Position, bits, pairing};

/// How many positions the computer may search for a move. They fit a table of 4 MB.
pub const BUDGET: usize = 375_000;

struct OutOfBudget;

pub struct Proof {
    pub column: usize,
    /// How many positions were searched.
    pub cost: usize,
}

/// A winning move for the opener, who is to move, if one is found within `budget` positions.
pub fn prove(position: &Position, budget: usize) -> Option<Proof> {
    let folded = position.folded();
    let mut search = Search { known: Known::default(), left: budget };
    let column = match folded.wins_at_once() {
        0 => folded.column_to(&search.winning_move(&folded, folded.safe_cells()).ok()??),
        cells => bits::column_of(cells),
    };
    Some(Proof { column: position.fold_column(column), cost: budget - search.left })
}

struct Search {
    known: Known,
    left: usize,
}

impl Search {
    /// The side to move cannot win at once.
    fn opener_wins(&mut self, position: &Position) -> Result<bool, OutOfBudget> {
        let cells = position.safe_cells();
        if position.opener_is_to_move() && (cells == 0 || pairing::opener_ceiling(position).is_some()) {
            return Ok(false);
        }
        if cells == 0 {
            return Ok(true);
        }
        // A forced move is quicker to play again than to look up.
        if cells == bits::lowest(cells) {
            return self.expand(position, cells);
        }
        let key = position.key();
        if let Some(wins) = self.known.get(key) {
            return Ok(wins);
        }
        self.left = self.left.checked_sub(1).ok_or(OutOfBudget)?;
        let folded = position.folded();
        let wins = self.expand(&folded, folded.safe_cells())?;
        self.known.insert(key, wins);
        Ok(wins)
    }

    fn expand(&mut self, position: &Position, cells: u64) -> Result<bool, OutOfBudget> {
        if position.opener_is_to_move() {
            return Ok(self.winning_move(position, cells)?.is_some());
        }
        for next in Successors::new(position, cells).best_first() {
            if !self.opener_wins(next)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    #[inline]
    fn winning_move(&mut self, position: &Position, cells: u64) -> Result<Option<Position>, OutOfBudget> {
        let successors = Successors::new(position, cells);
        if let Some(next) = successors.unordered().iter().find(|next| pairing::opener_wins(next)) {
            return Ok(Some(*next));
        }
        for next in successors.best_first() {
            if self.opener_wins(next)? {
                return Ok(Some(*next));
            }
        }
        Ok(None)
    }
}

/// Every result so far, by open addressing. An entry takes half the room that a map would give it.
struct Known {
    /// A key with its result in the lowest bit, or 0.
    slots: Vec<u64>,
    count: usize,
}

impl Default for Known {
    fn default() -> Self {
        Self { slots: vec![0; 1 << 11], count: 0 }
    }
}

impl Known {
    fn get(&self, key: u64) -> Option<bool> {
        let entry = self.slots[self.slot(key)];
        (entry != 0).then_some(entry & 1 == 1)
    }

    fn insert(&mut self, key: u64, wins: bool) {
        self.count += 1;
        if self.count > self.slots.len() / 4 * 3 {
            let larger = vec![0; self.slots.len() * 4];
            for entry in std::mem::replace(&mut self.slots, larger).into_iter().filter(|&entry| entry != 0) {
                self.place(entry);
            }
        }
        self.place(key << 1 | u64::from(wins));
    }

    fn place(&mut self, entry: u64) {
        let slot = self.slot(entry >> 1);
        self.slots[slot] = entry;
    }

    /// Where `key` is, or else where it belongs.
    fn slot(&self, key: u64) -> usize {
        let mut slot = (super::table::scatter(key) >> (64 - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != 0 && self.slots[slot] >> 1 != key {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}
