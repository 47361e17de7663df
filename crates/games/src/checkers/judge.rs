//! Why a move is refused.

use parlor_engine::{Message, msg};

use super::Square;
use super::board::{Board, Move, SIDE};
use crate::common::grid;

pub fn legal_move(board: Board, from: Square, to: Square) -> Result<Move, Message> {
    let (Some(start), Some(end)) = (from.cell(), to.cell()) else {
        return Err(grid::no_such_cell(SIDE, SIDE));
    };
    let moves = board.moves();
    if let Some(&legal) = moves.iter().find(|legal| (legal.from, legal.to) == (start, end)) {
        return Ok(legal);
    }
    let Some(piece) = board.at(start).filter(|piece| piece.seat == board.turn) else {
        return Err(msg!("checkers-not-your-piece", cell = from.name()));
    };
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    Err(must_take(&moves).unwrap_or_else(|| match rows {
        _ if rows != columns || rows == 0 => msg!("checkers-not-diagonal"),
        _ if !piece.may_head(from.row, to.row) => msg!("checkers-backwards"),
        _ if board.at(end).is_some() => msg!("game-cell-taken", cell = to.name()),
        _ => msg!("checkers-too-far"),
    }))
}

/// Names the captures, if the legal moves are captures. There are never more than two.
pub fn must_take(moves: &[Move]) -> Option<Message> {
    let name = |cell| Square::of(cell).name();
    let (first, last) = (moves.first()?, moves.last()?);
    first.takes?;
    Some(msg!(
        "checkers-must-take",
        count = moves.len(),
        from = name(first.from),
        to = name(first.to),
        otherFrom = name(last.from),
        otherTo = name(last.to),
    ))
}
