use parlor_engine::{Line, Message, msg};

use super::board::{CELLS, Group, GroupKind, SIDE};
use super::logic::{Reason, Step};
use super::{Action, Last, View};
use crate::common::{grid, keyword};

const SYMBOLS: [&str; SIDE + 1] = ["□", "1", "2", "3", "4"];

pub fn name(cell: usize) -> String {
    grid::cell_name(cell / SIDE, cell % SIDE)
}

/// "in row B", and the like.
pub fn within(Group { kind, index }: Group) -> Message {
    match kind {
        GroupKind::Row => msg!("sudoku-where", kind = "row", name = grid::row_name(index).to_string()),
        GroupKind::Column => msg!("sudoku-where", kind = "column", name = index + 1),
        GroupKind::Box => msg!("sudoku-where", kind = "box", name = index + 1),
    }
}

pub fn face(view: &View) -> Vec<Line> {
    let blanks = view.cells.iter().filter(|cell| cell.is_none()).count();
    let counts = msg!("sudoku-counts", blanks = blanks, hints = view.hints);
    let last = view.last.as_ref().map(tell);
    let messages = match view.solution {
        None => [last, Some(counts), Some(msg!("sudoku-prompt"))],
        Some(_) if view.solved => [last, None, Some(msg!("sudoku-solved", hints = view.hints))],
        Some(_) => [None, Some(counts), Some(msg!("sudoku-abandoned"))],
    };
    draw(view).into_iter().chain(messages.into_iter().flatten().map(Line::Message)).collect()
}

/// The shared grid has no lines between boxes, and they are half of the puzzle.
fn draw(view: &View) -> [Line; 6] {
    let symbols: [&str; CELLS] = std::array::from_fn(|cell| {
        SYMBOLS[view.solution.as_ref().map_or(view.cells[cell].unwrap_or(0), |solution| solution[cell])]
    });
    let row = |row: usize| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|column| symbols[row * SIDE + column]);
        format!("{}  {a}  {b} | {c}  {d}", grid::row_name(row))
    };
    ["   1  2   3  4".into(), row(0), row(1), "   -----+-----".into(), row(2), row(3)].map(Line::Literal)
}

fn tell(last: &Last) -> Message {
    let (message, cell, digit) = match *last {
        Last::Erased { cell } => return msg!("sudoku-erased", cell = name(cell)),
        Last::Placed { cell, digit } => (msg!("sudoku-placed"), cell, digit),
        Last::FoundWrong { cell, digit } => (msg!("sudoku-hint-wrong"), cell, digit),
        Last::ErasedWrong { cell, digit } => (msg!("sudoku-hint-erased"), cell, digit),
        Last::Explained(Step { cell, digit, reason, .. }) => (explain(reason), cell, digit),
    };
    message.with("cell", name(cell)).with("digit", digit)
}

fn explain(reason: Reason) -> Message {
    match reason {
        Reason::LastBlank { group } => msg!("sudoku-hint-last-blank", where = within(group)),
        Reason::OnlyPlace { group } => msg!("sudoku-hint-only-place", where = within(group)),
        Reason::OnlyDigit => msg!("sudoku-hint-only-digit"),
    }
}

pub fn parse(line: &str) -> Result<Action, Message> {
    if let Some(place) = parse_place(line) {
        Ok(place)
    } else if let Some(rest) = keyword::after(line, &msg!("sudoku-word-erase")) {
        grid::parse_cell(rest, SIDE, SIDE).map(|(row, column)| Action::Erase { row, column })
    } else if keyword::is(line, &msg!("sudoku-word-hint")) {
        Ok(Action::Hint)
    } else {
        Err(msg!("sudoku-unreadable"))
    }
}

/// A square and one digit: `B2 3`, `b 2 3`, `2b=3`, `b23`, or with the digit first `3 B2`.
fn parse_place(line: &str) -> Option<Action> {
    let place = |square: &str, digit: &str| {
        // Any square that can be named, so that one off the board gets its own reason from the rules.
        let (row, column) = grid::parse_cell(square.trim_end().trim_end_matches(['=', ':']), 26, 9).ok()?;
        Some(Action::Place { row, column, digit: digit.parse().ok()? })
    };
    let line = line.trim();
    if let [digit, square] = line.split_whitespace().collect::<Vec<_>>()[..]
        && let Some(action) = place(square, digit)
    {
        return Some(action);
    }
    let (square, digit) = line.split_at_checked(line.len().checked_sub(1)?)?;
    place(square, digit)
}
