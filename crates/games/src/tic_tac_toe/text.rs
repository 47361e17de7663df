use parlor_engine::{Line, Roster, msg};

use super::View;
use super::board::SIDE;
use crate::common::grid;

const MARKS: [&str; 2] = ["❌", "⭕"];
const EMPTY: &str = "⬜";

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let mut lines = grid::draw(SIDE, view.cells.iter().map(|cell| cell.map_or(EMPTY, |seat| MARKS[seat])));
    if let Some((cell, seat)) = view.last.and_then(|cell| Some((cell, view.cells[cell]?))) {
        let place = grid::cell_name(cell / SIDE, cell % SIDE);
        lines.push(Line::Message(msg!("game-played", name = roster.name(seat), place = place)));
    }
    lines.push(Line::Message(match (view.turn, view.winner) {
        (Some(seat), _) => msg!("game-to-move", name = roster.name(seat), mark = MARKS[seat]),
        (None, Some(seat)) => msg!("game-won", name = roster.name(seat)),
        (None, None) => msg!("game-drawn"),
    }));
    lines
}
