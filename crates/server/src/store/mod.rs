//! Where rooms are kept: for each, a snapshot and the journal since.

mod jetstream;
mod sqlite;

use async_trait::async_trait;
pub use jetstream::JetStreamStore;
use parlor_ai::budget::{Class, Limits};
use parlor_engine::{Message, Millis, msg};
pub use sqlite::SqliteStore;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("a room with that code exists")]
    Taken,
    #[error("the room has another owner, or the write is out of sequence")]
    Fenced,
    #[error("it has format {found}, and this version reads formats up to {newest}")]
    Newer { found: u32, newest: u32 },
    #[error("{0}")]
    Damaged(String),
    #[error("{0}")]
    Failed(String),
    /// A write may still have been stored.
    #[error("{0}")]
    Unreachable(String),
}

impl StoreError {
    /// What a player is told.
    pub(crate) fn reason(&self) -> Message {
        match self {
            Self::Fenced => msg!("room-moved"),
            Self::Unreachable(_) => msg!("store-unreachable"),
            _ => msg!("store-failed"),
        }
    }
}

/// The right to make a room's next write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub room: String,
    /// Rises with each claim, which shuts out the previous owner.
    pub epoch: u32,
    /// Rises by one with each write.
    pub sequence: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Claimed {
    pub next: Position,
    pub snapshot: Vec<u8>,
    pub journal: Vec<Vec<u8>>,
}

pub enum Record {
    Entry(Vec<u8>),
    /// Replaces the last snapshot and the journal since.
    Snapshot(Vec<u8>),
}

/// Calls that a room wants counted against a daily budget.
#[derive(Clone, Debug)]
pub struct Spending {
    /// Since 1970.
    pub day: u32,
    pub room: String,
    pub class: Class,
    pub calls: u32,
    pub limits: Limits,
}

/// Times are milliseconds since 1970. A call returns once its write would survive a kill.
#[async_trait]
pub trait Store: Send + Sync {
    async fn create(&self, room: &str, snapshot: Vec<u8>, expires_at: Millis)
    -> Result<Position, StoreError>;

    /// Reads a room and becomes its owner.
    async fn claim(&self, room: &str) -> Result<Option<Claimed>, StoreError>;

    /// Fails with [`StoreError::Fenced`] unless `at` is the owner's next position.
    async fn append(&self, at: &Position, record: Record, expires_at: Millis) -> Result<(), StoreError>;

    /// Deletes a room with all its data, if `at` is still its owner's position.
    async fn delete(&self, at: &Position) -> Result<(), StoreError>;

    /// Deletes the rooms that expired before `now`, except those in `keep`.
    async fn delete_expired(&self, now: Millis, keep: Vec<String>) -> Result<(), StoreError>;

    /// Keeps a room from expiring, until it is next written to.
    async fn set_aside(&self, room: &str, reason: &str) -> Result<(), StoreError>;

    /// Counts the calls and returns true, unless the room or the server has reached its limit.
    async fn spend(&self, spending: Spending) -> Result<bool, StoreError>;
}

#[cfg(test)]
mod tests;
