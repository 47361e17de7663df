//! What came of reading a file.

use parlor_engine::{Message, msg};
use serde::Serialize;
use ts_rs::TS;

pub const MAX_ENTRIES: usize = 10_000;
pub const MAX_FILE_BYTES: usize = 10 << 20;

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
}
