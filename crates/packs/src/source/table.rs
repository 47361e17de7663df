//! Rows of cells, from a sheet or from delimited text.

use parlor_engine::{Message, msg};

use crate::MAX_WORD_LENGTH;
use crate::formula::unguard;
use crate::reading::{MAX_ENTRIES, Place, Reading};

/// With room for repeats, comments and unused columns. They bound the memory that a file can take.
pub const MAX_ROWS: usize = MAX_ENTRIES * 10;
pub const MAX_CELLS: usize = MAX_ENTRIES * 100;
/// How far down a header is looked for.
pub const HEADER_ROWS: usize = 50;

#[derive(Clone, Debug)]
pub struct Row {
    /// As a spreadsheet shows it, from 1.
    pub number: usize,
    /// Trimmed, up to the last one that holds something.
    pub cells: Vec<String>,
    /// How many cells were written, the empty ones at the end too. A sheet does not say.
    pub width: Option<usize>,
    /// Its first text starts with `#`.
    pub is_comment: bool,
    /// Why its cells cannot be trusted.
    pub fault: Option<Message>,
}

/// The rows that hold something.
#[derive(Clone, Debug)]
pub struct Table {
    pub rows: Vec<Row>,
    /// Split at commas, which sentences have too.
    pub has_commas: bool,
}

impl Row {
    pub fn new(number: usize, cells: Vec<String>, width: Option<usize>, fault: Option<Message>) -> Self {
        let has_error_cell = width.is_none() && fault.is_some();
        let is_comment = !has_error_cell
            && cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| cell.starts_with('#'));
        let cells = cells.into_iter().map(|cell| if cell.contains('\'') { unguard(&cell) } else { cell });
        Self { number, cells: cells.collect(), width, is_comment, fault }
    }

    pub fn place(&self) -> Place {
        Place::Row(self.number)
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// The line under a Markdown table's header, whose rows start with a separator.
    pub fn is_rule(&self) -> bool {
        let is_dashes = |cell: &str| cell.contains('-') && cell.chars().all(|c| c == '-' || c == ':');
        self.cell(0).is_empty() && self.filled().all(is_dashes)
    }

    pub fn sound(&self) -> Result<&Self, Message> {
        self.fault.clone().map_or(Ok(self), Err)
    }

    /// In a text, a cell past the header's last means that a stray separator has moved them all.
    /// In a sheet, an error cell matters only in a column that is used.
    pub fn fits(&self, header: &Self, uses: impl Fn(usize) -> bool) -> Result<&Self, Message> {
        if self.width.is_none() && !(0..self.cells.len()).any(|at| uses(at) && self.cell(at).starts_with('#'))
        {
            return Ok(self);
        }
        let is_wider = self.sound()?.cells.len() > header.width.unwrap_or(usize::MAX);
        if is_wider { Err(msg!("pack-row-wide")) } else { Ok(self) }
    }
}

impl Table {
    pub fn top(&self) -> &[Row] {
        &self.rows[..self.rows.len().min(HEADER_ROWS)]
    }

    /// The rows under the one at `header`. Those above it are noted as titles.
    pub fn below<T>(&self, header: usize, reading: &mut Reading<T>) -> &[Row] {
        for row in self.rows[..header].iter().filter(|row| !row.is_comment) {
            reading.note_title(row.place(), &row.filled().collect::<Vec<_>>().join(", "));
        }
        &self.rows[header + 1..]
    }

    /// Whether its first rows hold nothing but short phrases.
    pub fn looks_like_words(&self) -> bool {
        let is_word = |cell: &str| cell.chars().count() <= MAX_WORD_LENGTH && !cell.ends_with('?');
        let mut cells = self.top().iter().filter(|row| !row.is_comment).flat_map(Row::filled).peekable();
        cells.peek().is_some() && cells.all(is_word)
    }

    /// Text that landed in one column, as when it is pasted into a sheet, with each row on its line.
    pub fn as_lines(&self) -> Option<String> {
        let (mut text, mut line) = (String::new(), 1);
        for row in &self.rows {
            let [cell] = row.filled().collect::<Vec<_>>()[..] else { return None };
            text += &"\n".repeat(row.number.saturating_sub(line));
            text += &cell.replace('\n', " ");
            line = line.max(row.number);
        }
        Some(text)
    }
}

pub fn trim(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{FEFF}' | '\u{200B}'))
}
