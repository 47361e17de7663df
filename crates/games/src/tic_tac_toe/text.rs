use parlor_engine::{Line, Roster, msg};

use super::View;
use super::board::SIDE;
use crate::common::grid::row_name;

const MARKS: [&str; 2] = ["❌", "⭕"];
const EMPTY: &str = "⬜";

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    // Each symbol is two columns wide.
    let mut lines = vec![Line::Literal("  1  2  3".to_owned())];
    for (row, cells) in view.cells.chunks(SIDE).enumerate() {
        let symbols: Vec<&str> = cells.iter().map(|cell| cell.map_or(EMPTY, |seat| MARKS[seat])).collect();
        lines.push(Line::Literal(format!("{} {}", row_name(row), symbols.join(" "))));
    }
    lines.push(Line::Message(match (view.turn, view.winner) {
        (Some(seat), _) => msg!("game-to-move", name = roster.name(seat), mark = MARKS[seat]),
        (None, Some(seat)) => msg!("game-won", name = roster.name(seat)),
        (None, None) => msg!("game-drawn"),
    }));
    lines
}
