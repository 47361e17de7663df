use std::cmp::Reverse;

use parlor_engine::{Level, Rng};

use super::lookahead::{self, WIN};
use super::{Position, Solver, book, proof};

const NORMAL_DEPTH: u32 = 2;
const HARD_DEPTH: u32 = 7;
/// With fewer discs on the board the solver seldom gets anywhere, so it is spared the try.
const SOLVE_FROM: usize = 7;
const SOLVER_NODES: u64 = 1_000_000;
const SOLVER_BYTES: usize = 16 << 20;

pub fn choose(position: &Position, level: Level, rng: &mut Rng) -> Option<usize> {
    match level {
        // Easy takes a win, but half the time it does not look at what the other side is up to.
        Level::Easy if position.wins_at_once() == 0 && rng.chance(1, 2) => {
            rng.pick(&position.moves().collect::<Vec<_>>()).map(|&(column, _)| column)
        }
        Level::Easy => ranked(position, 0, 4, rng).first().copied(),
        Level::Normal => ranked(position, NORMAL_DEPTH, 3, rng).first().copied(),
        Level::Hard => sure_win(position).or_else(|| best_effort(position, rng)),
    }
}

/// The moves, best first. Up to `whim` is added at random to each guess, so that games differ.
fn ranked(position: &Position, depth: u32, whim: usize, rng: &mut Rng) -> Vec<usize> {
    let mut rated = lookahead::rate_moves(position, depth);
    rng.shuffle(&mut rated);
    for (_, rating) in rated.iter_mut().filter(|(_, rating)| rating.abs() < WIN) {
        *rating += rng.below(whim + 1) as i32;
    }
    rated.sort_by_key(|&(_, rating)| Reverse(rating));
    rated.into_iter().map(|(column, _)| column).collect()
}

/// Never `None` in a game that it has played from the first move: whatever the reply, a quick win
/// leads to a quicker one, a proof to a cheaper one, and the book to one of the three.
pub fn sure_win(position: &Position) -> Option<usize> {
    let quick = lookahead::quick_win(position);
    if quick.is_some() || !position.opener_is_to_move() {
        return quick;
    }
    book::BUILT_IN.column(position).or_else(|| Some(proof::prove(position, proof::BUDGET)?.column))
}

/// A best move if the position can be solved, or else the likeliest that is not found to lose.
fn best_effort(position: &Position, rng: &mut Rng) -> Option<usize> {
    let columns = ranked(position, HARD_DEPTH, 1, rng);
    if position.played() < SOLVE_FROM || position.safe_cells().count_ones() < 2 {
        return columns.first().copied();
    }
    let mut solver = Solver::with_memory(SOLVER_BYTES);
    solver.allow(SOLVER_NODES);
    let score = solver.score_in_budget(position);
    // A move falls short if it lets the other side score this much.
    let too_much = 1 - score.unwrap_or(0);
    let verdicts = columns.iter().filter_map(|&column| {
        solver.allow(SOLVER_NODES / 10);
        Some((column, solver.reaches(&position.after(column)?, too_much)))
    });
    let mut undecided = None;
    for (column, falls_short) in verdicts {
        match falls_short {
            Some(false) => return Some(column),
            None if score.is_none() => return Some(column),
            None => undecided = undecided.or(Some(column)),
            Some(true) => {}
        }
    }
    undecided.or(columns.first().copied())
}
