//! Alpha-beta with iterative deepening. A reply to a threat costs no depth, so lines of threes and
//! fours are followed to their end, and every position is first searched for a win by fours alone.

use std::collections::HashMap;

use parlor_engine::{Rng, Seat};

use super::board::{Board, cells_of, has_several};
use super::threats::{self, Outlook};

/// Less one for each stone that is played first.
const WIN: i32 = 1_000_000;
const DECIDED: i32 = WIN - 100;
/// How many moves are tried where nothing is forced: at the root, and below it.
const ROOT_WIDTH: usize = 20;
const WIDTH: usize = 10;
/// A run of fours can be played in many orders, so one position gets only this much of the budget.
const NODES_FOR_FOURS: u32 = 60;

/// The best move found in `nodes` positions. `seat` has neither a five to make nor one to block.
pub fn best_move(board: Board, seat: Seat, nodes: u32, rng: &mut Rng) -> Option<usize> {
    let outlook = Outlook::of(board, seat);
    let defences = threats::defences(&outlook.other).filter(|&cells| cells != 0);
    let mut moves = outlook.ranked(defences.map_or(board.free(), |cells| cells | outlook.own.gaps(3)));
    moves.truncate(ROOT_WIDTH);
    // Among equals the first stays, so this varies the games.
    rng.shuffle(&mut moves);
    let mut search = Search { nodes, best_before: HashMap::new() };
    for depth in 0..cells_of(board.free()).count() as i32 {
        let (mut best, mut best_score) = (0, -WIN);
        for (index, &cell) in moves.iter().enumerate() {
            let next = board.with(cell, seat);
            let Some(score) = search.score(next, 1 - seat, depth, 1, -WIN, -best_score) else { break };
            if -score > best_score {
                (best, best_score) = (index, -score);
            }
        }
        // Where every move loses, the one that held out in the shallower search is kept.
        if best_score > -DECIDED || depth == 0 {
            moves.get_mut(..=best)?.rotate_right(1);
        }
        if search.nodes == 0 || best_score.abs() >= DECIDED {
            break;
        }
    }
    moves.first().copied()
}

struct Search {
    nodes: u32,
    /// The best move of each position when it was last searched, to be tried first.
    best_before: HashMap<Board, usize>,
}

impl Search {
    /// The worth of `board` to `seat`, who is to move; `None` once the nodes are spent.
    fn score(
        &mut self,
        board: Board,
        seat: Seat,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes = self.nodes.checked_sub(1)?;
        if board.free() == 0 {
            return Some(0);
        }
        let outlook = Outlook::of(board, seat);
        let must_block = outlook.other.gaps(4);
        if outlook.own.gaps(4) != 0 {
            return Some(WIN - ply);
        }
        if has_several(must_block) {
            return Some(ply + 1 - WIN);
        }
        if let Some(cell) = cells_of(must_block).next() {
            return Some(-self.score(board.with(cell, seat), 1 - seat, depth, ply + 1, -beta, -alpha)?);
        }
        if let Some(stones) = self.win_by_fours(board, seat, &outlook) {
            return Some(WIN - ply - stones);
        }

        let (mut moves, depth) = match threats::defences(&outlook.other) {
            // A four of one's own puts the fork off, and may land in its way.
            Some(cells) => (cells_of(cells).chain(cells_of(outlook.own.gaps(3) & !cells)).collect(), depth),
            None if depth == 0 => return Some(outlook.estimate()),
            None => {
                let mut moves = outlook.ranked(board.free());
                moves.truncate(WIDTH);
                (moves, depth - 1)
            }
        };
        let best_before = self.best_before.get(&board);
        if let Some(index) = moves.iter().position(|cell| Some(cell) == best_before) {
            moves[..=index].rotate_right(1);
        }
        // With no move at all, the fork comes next and then the five.
        let mut best = ply + 3 - WIN;
        for cell in moves {
            let next = board.with(cell, seat);
            let score = -self.score(next, 1 - seat, depth, ply + 1, -beta, -alpha.max(best))?;
            if score > best {
                best = score;
                if score > alpha {
                    self.best_before.insert(board, cell);
                }
            }
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    fn win_by_fours(&mut self, board: Board, seat: Seat, outlook: &Outlook) -> Option<i32> {
        let granted = self.nodes.min(NODES_FOR_FOURS);
        let mut left = granted;
        let stones = threats::win_by_fours(board, seat, outlook, &mut left);
        self.nodes -= granted - left;
        stones
    }
}
