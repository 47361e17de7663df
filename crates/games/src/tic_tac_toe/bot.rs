use std::collections::HashMap;

use parlor_engine::{Level, Seat};

use super::board::Board;

/// The moves that look best to a level, which then picks any of them.
pub fn candidates(board: Board, seat: Seat, level: Level) -> Vec<usize> {
    // Easy takes a win but never blocks. Normal blocks but walks into forks. Hard sees to the end.
    let moves_ahead = match level {
        Level::Easy => 1,
        Level::Normal => 2,
        Level::Hard => 9,
    };
    let mut known = HashMap::new();
    let rated: Vec<_> = board
        .free()
        .map(|cell| (cell, rate(board.with(cell, seat), seat, moves_ahead, &mut known)))
        .collect();
    let best = rated.iter().map(|&(_, rating)| rating).max();
    rated.into_iter().filter(|&(_, rating)| Some(rating) == best).map(|(cell, _)| cell).collect()
}

/// How good `board` is for `mover`, who has just moved. A sooner win counts for more.
fn rate(board: Board, mover: Seat, moves_ahead: i8, known: &mut HashMap<Board, i8>) -> i8 {
    if board.winner().is_some() {
        return moves_ahead;
    }
    if moves_ahead == 1 {
        return 0;
    }
    if let Some(&rating) = known.get(&board) {
        return rating;
    }
    let other = 1 - mover;
    let best_reply =
        board.free().map(|cell| rate(board.with(cell, other), other, moves_ahead - 1, known)).max();
    let rating = -best_reply.unwrap_or(0);
    known.insert(board, rating);
    rating
}
