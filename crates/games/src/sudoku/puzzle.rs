//! Makes puzzles. What `logic` can solve decides which one a seed gives, so a new kind of step needs
//! a new rules version.

use parlor_engine::Rng;

use super::board::{Board, CELLS, DIGITS, SIDE};
use super::logic::yields_to_logic;

/// Any of the 288 full boards, each as likely: rows are shuffled, and a clash starts it all again.
pub fn solution(rng: &mut Rng) -> Board {
    loop {
        let mut row = DIGITS;
        let board = (0..CELLS).try_fold(Board::default(), |board, cell| {
            if cell % SIDE == 0 {
                rng.shuffle(&mut row);
            }
            let digit = row[cell % SIDE];
            board.clash(cell, digit).is_none().then(|| board.with(cell, Some(digit)))
        });
        if let Some(board) = board {
            return board;
        }
    }
}

/// Blanks all but `givens` squares, such that a hint can always explain a next step. Every solution
/// has such a puzzle with four givens, and none has one with fewer.
pub fn carve(solution: Board, givens: usize, rng: &mut Rng) -> Board {
    loop {
        let mut order: Vec<usize> = (0..CELLS).collect();
        rng.shuffle(&mut order);
        let mut board = solution;
        for cell in order {
            if yields_to_logic(board.with(cell, None)) {
                board = board.with(cell, None);
            }
            if board.blanks().count() == CELLS - givens {
                return board;
            }
        }
    }
}
