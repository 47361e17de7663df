use parlor_engine::{Level, Rng, Seat};

use super::board::{Board, CENTRE, cells_of};
use super::search;
use super::threats::{self, Outlook};

/// Hard's budget grows with the stones, since a nearly empty board has few threats to read.
const NODES_PER_STONE: u32 = 12_000;
const MOST_NODES: u32 = 250_000;

pub fn choose(board: Board, seat: Seat, level: Level, rng: &mut Rng) -> Option<usize> {
    if board.stones() == 0 {
        return Some(CENTRE);
    }
    let outlook = Outlook::of(board, seat);
    let five = cells_of(outlook.own.gaps(4)).next();
    let block = cells_of(outlook.other.gaps(4)).next().filter(|_| level != Level::Easy || rng.chance(2, 3));
    five.or(block).or_else(|| match level {
        Level::Easy => build(board, &outlook, rng),
        Level::Normal => respond(board, &outlook, rng),
        Level::Hard => search::best_move(board, seat, MOST_NODES.min(NODES_PER_STONE * board.stones()), rng),
    })
}

/// Adds loosely to its own lines, and hardly looks at the other side's.
fn build(board: Board, outlook: &Outlook, rng: &mut Rng) -> Option<usize> {
    let mut cells = outlook.ranked(board.free());
    if outlook.own.count(1) > 0 {
        let promise = threats::promise(&outlook.own);
        cells.sort_by_key(|&cell| -promise[cell]);
    }
    cells.truncate(8);
    rng.pick(&cells).copied()
}

/// Makes and stops open fours, but does not see two threats coming at once.
fn respond(board: Board, outlook: &Outlook, rng: &mut Rng) -> Option<usize> {
    threats::fork(&outlook.own).or_else(|| {
        let defences = threats::defences(&outlook.other).filter(|&cells| cells != 0);
        let mut cells = outlook.ranked(defences.unwrap_or(board.free()));
        cells.truncate(3);
        rng.pick(&cells).copied()
    })
}
