//! What came of reading a file.

use parlor_engine::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

use crate::text::{clean_line, graphemes};

pub const MAX_ENTRIES: usize = 10_000;
pub const MAX_FILE_BYTES: usize = 10 << 20;
/// More than anyone reads. The rest are counted.
const MAX_NOTES: usize = 20;
const EXCERPT_LENGTH: usize = 50;

/// An entry that was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Skipped {
    /// Its row as a spreadsheet shows it, its line, or its number in a JSON list.
    pub place: Message,
    pub reason: Message,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Reading<T> {
    pub entries: Vec<T>,
    pub skipped: Vec<Skipped>,
    /// What was assumed: an encoding, a column, a sheet, a title left out.
    pub notes: Vec<Message>,
}

impl<T> Reading<T> {
    /// Refuses a reading with no entries, by its first skipped one.
    pub fn usable(&self) -> Result<(), Message> {
        match (self.entries.first(), self.skipped.first().cloned()) {
            (Some(_), _) => Ok(()),
            (None, Some(Skipped { place, reason })) => {
                Err(msg!("pack-unusable", place = place, reason = reason))
            }
            (None, None) => Err(msg!("pack-empty")),
        }
    }

    pub(crate) fn new() -> Self {
        Self { entries: Vec::new(), skipped: Vec::new(), notes: Vec::new() }
    }

    /// Takes an entry, or lists why not. Fails as soon as there are too many of both together.
    pub(crate) fn add(&mut self, place: Place, entry: Result<T, Message>) -> Result<(), Message> {
        match entry {
            Ok(entry) => self.entries.push(entry),
            Err(reason) => self.skipped.push(Skipped { place: place.into(), reason }),
        }
        if self.entries.len() + self.skipped.len() > MAX_ENTRIES { Err(too_many()) } else { Ok(()) }
    }

    pub(crate) fn note_at(&mut self, place: Place, note: Message) {
        self.notes.push(msg!("pack-note-at", place = Message::from(place), note = note));
    }

    pub(crate) fn note_title(&mut self, place: Place, title: &str) {
        self.note_at(place, msg!("pack-note-title", value = excerpt(title)));
    }

    /// Puts the notes on the file as a whole first, and refuses a file that held nothing.
    pub(crate) fn finish(mut self, file_notes: Vec<Message>) -> Result<Self, Message> {
        if self.entries.is_empty() && self.skipped.is_empty() {
            return Err(msg!("pack-empty"));
        }
        self.notes.splice(..0, file_notes);
        if self.notes.len() > MAX_NOTES {
            let count = self.notes.drain(MAX_NOTES..).count();
            self.notes.push(msg!("pack-note-more", count = count));
        }
        Ok(self)
    }
}

/// Each counts from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    Row(usize),
    Line(usize),
    Entry(usize),
}

impl From<Place> for Message {
    fn from(place: Place) -> Self {
        match place {
            Place::Row(number) => msg!("pack-row", number = number.to_string()),
            Place::Line(number) => msg!("pack-line", number = number.to_string()),
            Place::Entry(number) => msg!("pack-entry", number = number.to_string()),
        }
    }
}

pub(crate) fn too_many() -> Message {
    msg!("pack-too-many", limit = MAX_ENTRIES)
}

/// The start of a file's text, safe to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(EXCERPT_LENGTH * 4).collect();
    let line = clean_line(&start, usize::from(u16::MAX)).unwrap_or_default();
    let shown: String = graphemes(&line).take(EXCERPT_LENGTH).collect();
    if shown.len() < line.len() { shown + "…" } else { shown }
}

/// Names of columns or sheets, for a note.
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter().map(excerpt);
    let shown = names.by_ref().take(8).collect::<Vec<_>>().join(", ");
    if names.next().is_some() { shown + ", …" } else { shown }
}
