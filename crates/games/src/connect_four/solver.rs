//! Exact scores, by a series of yes-or-no searches.

use super::bits::{self, CELLS};
use super::ordering::Successors;
use super::table::{Bounds, Table};
use super::{Position, pairing};

/// Solves positions with no book. What it learns from one speeds up the next.
pub struct Solver {
    table: Table,
    nodes_left: u64,
}

/// Its table grows as needed, up to 64 MB.
impl Default for Solver {
    fn default() -> Self {
        Self::with_memory(64 << 20)
    }
}

impl Solver {
    /// A solver whose table grows from 1 MB to at most `bytes`.
    pub fn with_memory(bytes: usize) -> Self {
        Self { table: Table::new(bytes), nodes_left: u64::MAX }
    }

    /// The outcome of best play for the side to move: 0 for a draw; for a win, 22 less the number of
    /// discs that the winner has played at the end; as much below 0 for a loss. A game that is over
    /// scores as it ended.
    pub fn score(&mut self, position: &Position) -> i8 {
        self.allow(u64::MAX);
        self.score_in_budget(position).expect("no search takes 2^64 nodes")
    }

    /// Lets the searches that follow visit this many nodes in all.
    pub fn allow(&mut self, nodes: u64) {
        self.nodes_left = nodes;
    }

    /// Whether the side to move scores `target` or more. `None` if the allowance runs out.
    pub fn reaches(&mut self, position: &Position, target: i8) -> Option<bool> {
        let score = plain_score(position).or_else(|| self.bound(position, target))?;
        Some(score >= target)
    }

    /// As [`Self::score`], or `None` if the allowance runs out.
    pub(super) fn score_in_budget(&mut self, position: &Position) -> Option<i8> {
        if let Some(score) = plain_score(position) {
            return Some(score);
        }
        let (mut least, mut most) = (-win_with(position.played() + 2), win_with(position.played() + 3));
        while least < most {
            // Questions about a quick end are the cheapest, so they come first.
            let middle = least + (most - least) / 2;
            let guess = if middle <= 0 { middle.min(least / 2) } else { middle.max(most / 2) };
            match self.bound(position, guess + 1)? {
                score if score > guess => least = score,
                score => most = score,
            }
        }
        Some(least)
    }

    /// A lower bound that reaches `target`, or an upper bound that falls short of it. The side to move
    /// cannot win at once.
    fn bound(&mut self, position: &Position, target: i8) -> Option<i8> {
        let (cells, played) = (position.safe_cells(), position.played());
        if cells == 0 {
            return Some(-win_with(played + 2));
        }
        let mut known = Bounds { least: -win_with(played + 4), most: win_with(played + 3) };
        if known.least >= target {
            return Some(known.least);
        }
        if position.opener_is_to_move() {
            if target >= 0 {
                known.most = known.most.min(pairing::opener_ceiling(position).unwrap_or(known.most));
            }
        } else if target >= 0 && pairing::opener_wins(position) {
            return Some(-1);
        }
        if known.most < target {
            return Some(known.most);
        }
        if cells == bits::lowest(cells) {
            return Some(-self.bound(&position.with(cells), 1 - target)?);
        }
        let key = position.key();
        if let Some(stored) = self.table.get(key) {
            if stored.least >= target {
                return Some(stored.least);
            }
            if stored.most < target {
                return Some(stored.most);
            }
            known = stored;
        }
        let nodes_before = self.nodes_left;
        self.nodes_left = nodes_before.checked_sub(1)?;
        let score = self.best_of(&Successors::new(position, cells), target)?;
        *(if score >= target { &mut known.least } else { &mut known.most }) = score;
        self.table.put(key, known, nodes_before - self.nodes_left);
        Some(score)
    }

    #[inline]
    fn best_of(&mut self, successors: &Successors, target: i8) -> Option<i8> {
        // Looking all of them up first may save the search, and overlaps the waits for memory.
        let stored = successors.unordered().iter().filter_map(|next| self.table.get(next.key()));
        if let Some(score) = stored.map(|bounds| -bounds.most).max().filter(|&score| score >= target) {
            return Some(score);
        }
        let mut best = i8::MIN;
        for next in successors.best_first() {
            best = best.max(-self.bound(next, 1 - target)?);
            if best >= target {
                break;
            }
        }
        Some(best)
    }
}

/// The score for winning with the board's `disc`th disc; 0 where there is no room for it.
fn win_with(disc: usize) -> i8 {
    ((CELLS + 2).saturating_sub(disc) / 2) as i8
}

/// The score of a game that is over, or that the next disc wins.
fn plain_score(position: &Position) -> Option<i8> {
    if position.is_lost() {
        Some(-win_with(position.played()))
    } else {
        (position.wins_at_once() != 0).then(|| win_with(position.played() + 1))
    }
}
