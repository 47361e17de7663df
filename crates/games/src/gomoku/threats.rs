//! Threats: a four leaves one reply, and a fork, which opens two ways to five at once, leaves none.

use parlor_engine::Seat;

use super::board::{Board, CELLS, Set, Windows, cells_of, has_several, only};

/// What a window of one, two and three stones is worth to its owner.
const WORTH: [i32; 3] = [2, 12, 40];

/// What the side to move has to work with, and what it is up against.
pub struct Outlook {
    pub own: Windows,
    pub other: Windows,
}

impl Outlook {
    pub fn of(board: Board, seat: Seat) -> Self {
        Self { own: board.windows(seat), other: board.windows(1 - seat) }
    }

    /// The position's worth without any search. Having the move makes a window count for more.
    pub fn estimate(&self) -> i32 {
        let total =
            |side: &Windows| (1..=3).map(|stones| WORTH[stones - 1] * side.count(stones)).sum::<i32>();
        5 * total(&self.own) - 4 * total(&self.other)
    }

    /// `cells`, best first, by the windows that a stone there builds on and spoils.
    pub fn ranked(&self, cells: Set) -> Vec<usize> {
        let (builds, spoils) = (promise(&self.own), promise(&self.other));
        let mut ranked: Vec<usize> = cells_of(cells).collect();
        ranked.sort_by_key(|&cell| -(5 * builds[cell] + 4 * spoils[cell]));
        ranked
    }
}

/// For each cell, the worth of a side's windows through it.
pub fn promise(side: &Windows) -> [i32; CELLS] {
    let mut promise = [0; CELLS];
    for (stones, worth) in (1..).zip(WORTH) {
        side.each(stones, |gaps| cells_of(gaps).for_each(|cell| promise[cell] += worth));
    }
    promise
}

/// Each cell where a side can make a four, with the cells that would then make five.
fn fours(side: &Windows) -> impl Iterator<Item = (usize, Set)> {
    cells_of(side.gaps(3)).map(|cell| {
        let mut fives = 0;
        side.each(3, |gaps| fives |= if gaps & only(cell) == 0 { 0 } else { gaps });
        (cell, fives & !only(cell))
    })
}

fn forks(side: &Windows) -> impl Iterator<Item = (usize, Set)> {
    fours(side).filter(|&(_, fives)| has_several(fives))
}

pub fn fork(side: &Windows) -> Option<usize> {
    forks(side).next().map(|(cell, _)| cell)
}

/// The cells that stop all of a side's forks, perhaps none; `None` if it has no fork to make.
pub fn defences(side: &Windows) -> Option<Set> {
    forks(side)
        .map(|(cell, fives)| only(cell) | if fives.count_ones() == 2 { fives } else { 0 })
        .reduce(|all, these| all & these)
}

/// Looks for a win by an unbroken run of fours, and returns how many stones are played before the five.
/// `seat` is to move and cannot make five yet. Each position costs one of `nodes`.
pub fn win_by_fours(board: Board, seat: Seat, outlook: &Outlook, nodes: &mut u32) -> Option<i32> {
    let must_block = outlook.other.gaps(4);
    if has_several(must_block) {
        return None;
    }
    let playable = || fours(&outlook.own).filter(|&(cell, _)| must_block & !only(cell) == 0);
    if playable().any(|(_, fives)| has_several(fives)) {
        return Some(2);
    }
    playable().find_map(|(cell, five)| {
        *nodes = nodes.checked_sub(1)?;
        let next = board.with(cell, seat).with(cells_of(five).next()?, 1 - seat);
        win_by_fours(next, seat, &Outlook::of(next, seat), nodes).map(|stones| stones + 2)
    })
}
