//! Cells as people type them: rows are letters, columns are numbers.

use parlor_engine::{Line, Message, msg};
use unicode_width::UnicodeWidthStr;

/// Reads `B7`, `b 7` or `7b` as a row and a column, both from 0.
pub fn parse_cell(line: &str, rows: usize, columns: usize) -> Result<(usize, usize), Message> {
    let typed: String =
        line.chars().filter(|c| !c.is_whitespace() && *c != ',').collect::<String>().to_uppercase();
    let is_letter = |c: char| c.is_ascii_uppercase();
    let digits = typed.strip_prefix(is_letter).or_else(|| typed.strip_suffix(is_letter));
    let column =
        digits.filter(|digits| digits.bytes().all(|b| b.is_ascii_digit())).and_then(|d| d.parse().ok());
    let row = typed.bytes().find(u8::is_ascii_uppercase).map(|letter| usize::from(letter - b'A'));
    match (row, column) {
        (Some(row), Some(column)) if row < rows && (1..=columns).contains(&column) => Ok((row, column - 1)),
        _ => Err(no_such_cell(rows, columns)),
    }
}

pub fn no_such_cell(rows: usize, columns: usize) -> Message {
    msg!("game-no-such-cell", first = cell_name(0, 0), last = cell_name(rows - 1, columns - 1))
}

pub fn row_name(row: usize) -> char {
    ('A'..='Z').nth(row).unwrap_or('?')
}

pub fn cell_name(row: usize, column: usize) -> String {
    format!("{}{}", row_name(row), column + 1)
}

/// A board as text, under its column numbers and beside its row letters. `cells` go row by row.
pub fn draw<S: AsRef<str>>(columns: usize, cells: impl IntoIterator<Item = S>) -> Vec<Line> {
    let cells: Vec<S> = cells.into_iter().collect();
    let width = cells.iter().map(|cell| cell.as_ref().width()).max().unwrap_or(0).max(2);
    let line = |label: char, texts: &mut dyn Iterator<Item = &str>| {
        let padded = texts.map(|text| format!(" {text}{}", " ".repeat(width - text.width())));
        Line::Literal(format!("{label}{}", padded.collect::<String>()).trim_end().to_owned())
    };
    let numbers: Vec<String> = (1..=columns).map(|column| column.to_string()).collect();
    let header = line(' ', &mut numbers.iter().map(String::as_str));
    let rows = cells.chunks(columns).enumerate();
    let rows = rows.map(|(row, cells)| line(row_name(row), &mut cells.iter().map(AsRef::as_ref)));
    [header].into_iter().chain(rows).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_and_narrow_symbols_keep_their_columns() {
        let lines = ["  1  2  3", "A 💣 □  1", "B 2  💣 □"].map(|line| Line::Literal(line.into()));
        assert_eq!(draw(3, ["💣", "□", "1", "2", "💣", "□"]), lines);
    }

    #[test]
    fn a_cell_can_be_typed_either_way_round() {
        for line in ["B7", "b 7", "7b", " 7, B "] {
            assert_eq!(parse_cell(line, 10, 10), Ok((1, 6)), "{line}");
        }
        assert_eq!(parse_cell("j10", 10, 10), Ok((9, 9)));
    }

    #[test]
    fn anything_else_names_the_range() {
        for line in ["", "B", "7", "K1", "A0", "A11", "1B2", "BB7", "A+1", "é1", "A99999999999999999999"] {
            assert_eq!(parse_cell(line, 10, 10), Err(no_such_cell(10, 10)), "{line}");
        }
    }
}
