use std::collections::HashMap;

use parlor_engine::Level;

use super::board::{Board, Move};

/// A win that takes no moves. Each move on the way costs one.
const WIN: i32 = 1_000;
/// The unit of [`Prospect::hope`].
const CERTAIN: i32 = 1 << 20;

/// The moves that look best to a level, which then picks any of them.
pub fn candidates(board: Board, level: Level, solver: &mut Solver) -> Vec<Move> {
    match level {
        Level::Easy => board.moves(),
        Level::Normal => best_by(board, |next| -material_ahead(next, 2)),
        Level::Hard => best_by(board, |next| solver.solve(next, false).rank()),
    }
}

fn best_by<Rating: Ord + Copy>(board: Board, mut rate: impl FnMut(Board) -> Rating) -> Vec<Move> {
    let rated: Vec<_> = board.moves().into_iter().map(|legal| (legal, rate(board.after(legal)))).collect();
    let best = rated.iter().map(|&(_, rating)| rating).max();
    rated.into_iter().filter(|&(_, rating)| Some(rating) == best).map(|(legal, _)| legal).collect()
}

/// The lead that the side to move can be sure of, some moves on.
fn material_ahead(board: Board, moves_ahead: i32) -> i32 {
    let replies = board.moves().into_iter().map(|legal| match moves_ahead {
        _ if board.moves_to_draw == 0 => 0,
        0 => board.material(board.turn) - board.material(1 - board.turn),
        _ => -material_ahead(board.after(legal), moves_ahead - 1),
    });
    replies.max().unwrap_or(-WIN - moves_ahead)
}

/// How a position ends for the computer.
#[derive(Clone, Copy)]
struct Prospect {
    /// Against perfect play: above 0 a win and below 0 a loss, the further from 0 the sooner.
    value: i32,
    /// Against random play: the chance of a win less that of a loss.
    hope: i32,
}

impl Prospect {
    /// The soonest win; failing that the best sure result, with most room for the other side to err.
    fn rank(self) -> (i32, i32, i32) {
        (self.value.max(-1), self.hope, self.value)
    }
}

/// The positions that have been solved, all for the same seat.
#[derive(Default)]
pub struct Solver(HashMap<Board, Prospect>);

impl Solver {
    /// Searches to the end. The count towards a draw is part of a position, so none can come round again,
    /// and there are fewer than 15,000.
    fn solve(&mut self, board: Board, is_own_move: bool) -> Prospect {
        if let Some(&prospect) = self.0.get(&board) {
            return prospect;
        }
        let moves = board.moves();
        if moves.is_empty() {
            let sign = if is_own_move { -1 } else { 1 };
            return Prospect { value: sign * WIN, hope: sign * CERTAIN };
        }
        let mut prospect = Prospect { value: 0, hope: 0 };
        if board.moves_to_draw > 0 {
            let count = moves.len() as i32;
            let next = moves.into_iter().map(|legal| self.solve(board.after(legal), !is_own_move));
            prospect = if is_own_move {
                next.max_by_key(|next| next.rank()).unwrap_or(prospect)
            } else {
                let (value, hopes) =
                    next.fold((WIN, 0), |(value, sum), next| (value.min(next.value), sum + next.hope));
                Prospect { value, hope: hopes / count }
            };
            prospect.value -= prospect.value.signum();
        }
        self.0.insert(board, prospect);
        prospect
    }
}
