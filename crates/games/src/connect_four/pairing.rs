//! Outcomes that need no search. One side pairs the empty cells off and answers each disc with its
//! partner: the cell on top of it, or, for a playable cell with no partner there, another such cell.
//! If the cells left to the other side hold no four, that side cannot win.

use super::Position;
use super::bits::{self, EVEN_ROWS, ODD_ROWS};

/// With the opener to move: the most that they can score, if answering keeps them from winning.
#[inline]
pub fn opener_ceiling(position: &Position) -> Option<i8> {
    let answers = position.empty() & EVEN_ROWS & !position.playable();
    let loses = || bits::has_four(position.theirs | answers);
    shuts_out(position, answers, 0).then(|| -i8::from(loses()))
}

/// With the second player to move: whether answering makes them play under a threat in an odd row.
/// The answer to any move leaves this true, so it goes on being seen until the game is won.
#[inline]
pub fn opener_wins(position: &Position) -> bool {
    let waiting = position.empty() & !position.playable();
    let mut threats = position.threats & ODD_ROWS & waiting;
    while threats != 0 {
        let threat = bits::lowest(threats);
        threats ^= threat;
        let column = bits::column(bits::column_of(threat));
        let answers = (EVEN_ROWS & !column | threat | threat >> 2 & column) & waiting;
        if shuts_out(position, answers, threat >> 1) {
            return true;
        }
    }
    false
}

/// Whether the side to move gets no four if the other takes each of `answers` as soon as it can.
/// `fatal` is a cell that loses at once.
#[inline]
fn shuts_out(position: &Position, answers: u64, fatal: u64) -> bool {
    let too_late = bits::above(position.threats & answers);
    let reach = position.mine | position.empty() & !answers & !too_late;
    let singles = position.playable() & !(answers >> 1) & !fatal;
    let (one, others) = (bits::lowest(singles), singles ^ bits::lowest(singles));
    // Of exactly two single cells, the side to move gets only one.
    if others == bits::lowest(others) {
        !bits::has_four(reach ^ one) && !bits::has_four(reach ^ others)
    } else {
        !bits::has_four(reach)
    }
}
