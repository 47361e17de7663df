use parlor_engine::{Line, Roster, msg};

use super::View;
use super::board::SIDE;
use crate::common::grid;

const MARKS: [&str; 2] = ["❌", "⭕"];
const EMPTY: &str = "⬜";

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let name = |cell: usize| grid::cell_name(cell / SIDE, cell % SIDE);
    let mut said = Vec::new();
    if let Some((cell, seat)) = view.last.and_then(|cell| Some((cell, view.cells[cell]?))) {
        said.push(msg!("game-played", name = roster.name(seat), place = name(cell)));
    }
    if let Some(line @ &[first, .., last]) = view.line.as_deref() {
        said.push(msg!("gomoku-line", count = line.len(), first = name(first), last = name(last)));
    }
    said.push(match (view.turn, view.winner) {
        (Some(seat), _) => msg!("game-to-move", name = roster.name(seat), mark = MARKS[seat]),
        (None, Some(seat)) => msg!("game-won", name = roster.name(seat)),
        (None, None) => msg!("game-drawn"),
    });
    let board = grid::draw(SIDE, view.cells.iter().map(|cell| cell.map_or(EMPTY, |seat| MARKS[seat])));
    board.into_iter().chain(said.into_iter().map(Line::Message)).collect()
}
