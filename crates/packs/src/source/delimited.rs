//! Splits CSV and its relatives into rows.
//!
//! The csv crate's reader does not fit: it takes one separator, hides blank rows from the count, and
//! lets an unclosed quote swallow the rest of the file.

use parlor_engine::{Message, msg};

use super::table::{HEADER_ROWS, MAX_CELLS, MAX_ROWS, Row, Table, trim};
use crate::reading::too_many;

const SEPARATORS: [&str; 4] = ["\t", ";", ",", "|"];

#[derive(Clone, Copy)]
pub struct Delimited<'a> {
    rest: &'a str,
    /// Any one of these characters ends a cell.
    separators: &'a str,
    has_comments: bool,
}

impl<'a> Delimited<'a> {
    /// Excel's `sep=;` line overrules `separators`, and is no row.
    pub fn new(text: &'a str, separators: &'a str) -> Self {
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        match first.trim_matches('"').split_at_checked(4) {
            Some((key, declared)) if key.eq_ignore_ascii_case("sep=") && !declared.is_empty() => {
                Self { rest, separators: &declared[..declared.ceil_char_boundary(1)], has_comments: false }
            }
            _ => Self { rest: text, separators, has_comments: false },
        }
    }

    /// Outside quotes, a `#` that starts a cell or stands alone then ends its line.
    pub fn with_comments(self) -> Self {
        Self { has_comments: true, ..self }
    }

    /// The text as split by the separator whose first rows `score` best. `None` rules one out.
    pub fn best<S: Ord>(text: &'a str, score: impl Fn(&Table) -> Option<S>) -> Option<Self> {
        let candidates = SEPARATORS.iter().rev().map(|separator| Self::new(text, separator));
        let scored = candidates.filter_map(|split| Some((score(&split.first(HEADER_ROWS).ok()?)?, split)));
        scored.max_by(|a, b| a.0.cmp(&b.0)).map(|(_, split)| split)
    }

    pub fn table(self) -> Result<Table, Message> {
        Some(self.first(MAX_ROWS + 1)?).filter(|table| table.rows.len() <= MAX_ROWS).ok_or_else(too_many)
    }

    fn first(mut self, count: usize) -> Result<Table, Message> {
        let (mut rows, mut number, mut cells_left) = (Vec::new(), 0, MAX_CELLS);
        while !self.rest.is_empty() && rows.len() < count {
            let filled = self.rest.trim_start_matches('\n');
            number += 1 + self.rest.len() - filled.len();
            self.rest = filled;
            let (mut cells, mut width, mut fault) = (Vec::new(), 0, None);
            loop {
                let cell = self.quoted().unwrap_or_else(|| self.bare(&mut fault));
                if !cell.is_empty() {
                    cells_left = cells_left.checked_sub(width + 1 - cells.len()).ok_or_else(too_many)?;
                    cells.resize(width, String::new());
                    cells.push(cell);
                }
                width += 1;
                let mut rest = self.rest.chars();
                let end = rest.next();
                self.rest = rest.as_str();
                if end.is_none_or(|end| end == '\n') {
                    break;
                }
            }
            if !cells.is_empty() {
                rows.push(Row::new(number, cells, Some(width), fault));
            }
        }
        Ok(Table { rows, has_commas: self.separators.contains(',') })
    }

    fn ends_cell(&self, c: char) -> bool {
        c == '\n' || self.separators.chars().any(|separator| separator == c)
    }

    /// `None` unless the whole cell is in quotes: `"Jaws" is by whom?` is text as it stands.
    fn quoted(&mut self) -> Option<String> {
        let is_padding = |c: char| c.is_whitespace() && !self.ends_cell(c);
        let inside = self.rest.trim_start_matches(is_padding).strip_prefix('"')?;
        let mut end = inside.find('"')?;
        while inside[end + 1..].starts_with('"') {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let rest = inside[end + 1..].trim_start_matches(is_padding);
        if rest.starts_with(|c| !self.ends_cell(c)) {
            return None;
        }
        self.rest = rest;
        Some(trim(&inside[..end]).replace("\"\"", "\""))
    }

    fn bare(&mut self, fault: &mut Option<Message>) -> String {
        let (mut cell, mut rest) =
            self.rest.split_at(self.rest.find(|c| self.ends_cell(c)).unwrap_or(self.rest.len()));
        if self.has_comments
            && let Some(start) = if trim(cell).starts_with('#') { Some(0) } else { cell.find(" # ") }
        {
            (cell, rest) = (&cell[..start], &rest[rest.find('\n').unwrap_or(rest.len())..]);
        }
        self.rest = rest;
        let cell = trim(cell);
        if cell.starts_with('"') && cell.matches('"').count() % 2 == 1 {
            fault.get_or_insert_with(|| msg!("pack-quote-unclosed"));
        }
        cell.to_owned()
    }
}
