use parlor_engine::{Line, Message, msg};

use super::view::{Ending, Last};
use super::{Action, View};
use crate::common::{grid, keyword};

const HIDDEN: &str = "□";
const BOMB: &str = "💣";
const FLAG: &str = "🚩";
const START: &str = "⭐";
const DIGITS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];

pub fn face(view: &View) -> Vec<Line> {
    let name = |cell: usize| grid::cell_name(cell / view.side, cell % view.side);
    let last = view.last.and_then(|last| match last {
        Last::Dug { opened: 0, .. } => None,
        Last::Dug { cell, opened } => Some(msg!("minesweeper-dug", cell = name(cell), count = opened)),
        Last::Flagged { cell } => Some(msg!("minesweeper-flagged", cell = name(cell))),
        Last::Unflagged { cell } => Some(msg!("minesweeper-unflagged", cell = name(cell))),
    });
    let counts =
        msg!("minesweeper-counts", bombs = view.bomb_count, flags = view.flags.len(), safe = view.safe_left);
    let next = match (&view.ending, view.start) {
        (Some(Ending { won: true, .. }), _) => msg!("minesweeper-cleared"),
        (Some(Ending { exploded: Some(cell), .. }), _) => msg!("minesweeper-exploded", cell = name(*cell)),
        (Some(_), _) => msg!("minesweeper-abandoned"),
        (None, Some(start)) if !view.flags.contains(&start) => {
            msg!("minesweeper-prompt-start", cell = name(start), mark = START)
        }
        (None, _) => msg!("minesweeper-prompt"),
    };
    let mut lines = grid::draw(view.side, (0..view.cells.len()).map(|cell| symbol(view, cell)));
    lines.extend(last.into_iter().chain([counts, next]).map(Line::Message));
    lines
}

fn symbol(view: &View, cell: usize) -> &'static str {
    match (&view.ending, view.cells[cell]) {
        (Some(ending), _) => ending.board[cell].map_or(BOMB, |number| DIGITS[number]),
        (None, Some(number)) => DIGITS[number],
        (None, None) if view.flags.contains(&cell) => FLAG,
        (None, None) if view.start == Some(cell) => START,
        (None, None) => HIDDEN,
    }
}

pub fn parse(view: &View, line: &str) -> Result<Action, Message> {
    let place = |text| grid::parse_cell(text, view.side, view.side);
    // A bare square comes first, since `f 3` is a square and not a flag.
    if let Ok((row, column)) = place(line) {
        Ok(Action::Dig { row, column })
    } else if let Some(rest) = keyword::after(line, &msg!("minesweeper-word-flag")) {
        let (row, column) = place(rest)?;
        let has_flag = view.flags.contains(&(row * view.side + column));
        Ok(if has_flag { Action::Unflag { row, column } } else { Action::Flag { row, column } })
    } else if let Some(rest) = keyword::after(line, &msg!("minesweeper-word-unflag")) {
        place(rest).map(|(row, column)| Action::Unflag { row, column })
    } else if let Some(rest) = keyword::after(line, &msg!("minesweeper-word-dig")) {
        place(rest).map(|(row, column)| Action::Dig { row, column })
    } else {
        Err(msg!("minesweeper-unreadable", last = grid::cell_name(view.side - 1, view.side - 1)))
    }
}
