use parlor_engine::{Line, Message, Roster, msg};

use super::View;
use super::bits::COLUMNS;

const DISCS: [&str; 2] = ["🔴", "🟡"];
const EMPTY: &str = "⚪";
/// A disc is two characters wide, so each stands over its number.
const NUMBERS: &str = "1 2 3 4 5 6 7";

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let rows = view.cells.chunks(COLUMNS);
    let rows = rows.map(|row| row.iter().map(|cell| cell.map_or(EMPTY, |seat| DISCS[seat])).collect());
    let last = view.last.and_then(|cell| {
        let name = roster.name(view.cells[cell]?);
        Some(msg!("connect-four-dropped", name = name, column = cell % COLUMNS + 1))
    });
    let status = match (view.turn, view.winner) {
        (Some(seat), _) => msg!("game-to-move", name = roster.name(seat), mark = DISCS[seat]),
        (None, Some(seat)) => msg!("game-won", name = roster.name(seat)),
        (None, None) => msg!("game-drawn"),
    };
    let news = last.into_iter().chain(view.lines.first().map(point_out)).chain([status]);
    rows.chain([NUMBERS.to_owned()]).map(Line::Literal).chain(news.map(Line::Message)).collect()
}

fn point_out(&[first, .., last]: &[usize; 4]) -> Message {
    let (from, to) = (first % COLUMNS + 1, last % COLUMNS + 1);
    if from == to {
        msg!("connect-four-line-down", column = from)
    } else if first / COLUMNS == last / COLUMNS {
        msg!("connect-four-line-across", from = from, to = to)
    } else {
        msg!("connect-four-line-diagonal", from = from, to = to)
    }
}
