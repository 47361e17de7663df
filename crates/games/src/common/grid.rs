//! Cells as people type them: rows are letters, columns are numbers.

use parlor_engine::{Message, msg};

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

#[cfg(test)]
mod tests {
    use super::*;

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
