//! From a file's bytes to text, JSON or sheets, whatever it is called.

mod decode;
mod delimited;
mod foreign;
mod table;
mod xlsx;

pub use delimited::Delimited;
use parlor_engine::{Message, msg};
use serde_json::Value;
pub use table::{Row, Table, trim};

use crate::reading::{MAX_FILE_BYTES, Reading, listed, too_many};

/// A list of words may mix them.
pub const LIST_SEPARATORS: &str = ",;\t";

pub enum Source<'a> {
    Text(&'a str),
    Json(&'a Value),
    Sheet(&'a Table),
}

impl Source<'_> {
    pub fn looks_like_words(&self) -> bool {
        match self {
            Self::Text(text) => {
                Delimited::new(text, LIST_SEPARATORS).table().is_ok_and(|table| table.looks_like_words())
            }
            Self::Sheet(table) => table.looks_like_words(),
            Self::Json(_) => false,
        }
    }
}

/// Opens the file and hands its content to `read`; a workbook's, one sheet at a time.
pub fn read<T>(
    bytes: &[u8],
    read: impl Fn(Source) -> Result<Reading<T>, Message>,
) -> Result<Reading<T>, Message> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(msg!("pack-too-large", megabytes = MAX_FILE_BYTES >> 20));
    }
    foreign::refuse_by_signature(bytes)?;
    let mut notes = Vec::new();
    let reading = if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        let sheets = xlsx::sheets(bytes)?;
        fullest_sheet(&sheets, read, &mut notes)?
    } else {
        let text = without_fences(decode::text(bytes, &mut notes)?);
        foreign::refuse_markup(&text)?;
        if text.trim().is_empty() {
            return Err(msg!("pack-empty"));
        } else if is_json(&text) {
            read(Source::Json(&parse_json(&text)?))?
        } else {
            read(Source::Text(&text))?
        }
    };
    reading.finish(notes)
}

/// The sheet with the most entries, since a cover or a page of examples often comes first.
fn fullest_sheet<T>(
    sheets: &[xlsx::Sheet],
    read: impl Fn(Source) -> Result<Reading<T>, Message>,
    notes: &mut Vec<Message>,
) -> Result<Reading<T>, Message> {
    let mut readings = Vec::new();
    for sheet in sheets {
        match read(Source::Sheet(&sheet.table)) {
            Err(refusal) if refusal == too_many() => return Err(refusal),
            reading => readings.push((sheet, reading)),
        }
    }
    let fullest = readings.into_iter().rev().max_by_key(|(sheet, reading)| {
        (
            reading.as_ref().ok().map(|reading| reading.entries.len()),
            reading.is_err().then_some(sheet.table.rows.len()),
        )
    });
    let (used, reading) = fullest.ok_or_else(|| msg!("pack-empty"))?;
    if sheets.len() > 1 {
        let others = listed(sheets.iter().map(|sheet| sheet.name.as_str()).filter(|name| *name != used.name));
        notes.push(msg!("pack-note-sheet", value = listed([used.name.as_str()]), others = others));
    }
    notes.extend(used.has_dates.then(|| msg!("pack-note-dates")));
    reading
}

/// Text copied from a chat comes between lines of backticks. They are blanked, so line numbers hold.
fn without_fences(text: String) -> String {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    if !text.lines().any(is_fence) {
        return text;
    }
    text.lines().flat_map(|line| [if is_fence(line) { "" } else { line }, "\n"]).collect()
}

/// A GIFT question may also open with a bracket or a brace.
fn is_json(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.starts_with("//"));
    let mut marks = lines.flat_map(str::chars).filter(|c| !c.is_whitespace());
    match (marks.next(), marks.next()) {
        (Some('{'), second) => !matches!(second, Some('=' | '~')),
        (Some('['), second) => matches!(second, None | Some('{' | '[' | '"' | ']')),
        _ => false,
    }
}

fn parse_json(text: &str) -> Result<Value, Message> {
    // A parsed value takes up to 40 times the room of its text.
    if text.bytes().filter(|byte| b",[{".contains(byte)).count() > table::MAX_CELLS {
        return Err(too_many());
    }
    serde_json::from_str(text).map_err(|error| {
        msg!("pack-json-broken", line = error.line().to_string(), column = error.column().to_string())
    })
}
