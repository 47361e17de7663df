//! Writes a room's changes to the store, one write at a time.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::time::Instant;

use super::Room;
use crate::memory::Share;
use crate::store::{Position, Record, Store, StoreError};

/// The journal is replaced by a snapshot once it is larger than this and than the last snapshot.
const JOURNAL_BYTES: usize = 128 * 1024;

pub struct Journal {
    pub store: Arc<dyn Store>,
    /// Makes the next commit a snapshot.
    pub wants_snapshot: bool,
    position: Position,
    snapshot_bytes: usize,
    journal_bytes: usize,
    /// The room's stored size stands for its size in memory.
    share: Share,
    under_way: Option<BoxFuture<'static, Result<(), StoreError>>>,
}

impl Journal {
    /// The sizes are those of the stored snapshot and of the journal since.
    pub fn new(room: &Room, store: Arc<dyn Store>, position: Position, sizes: (usize, usize)) -> Self {
        let mut share = room.shared.memory.share();
        share.resize(sizes.0 + sizes.1);
        Self {
            store,
            wants_snapshot: false,
            position,
            snapshot_bytes: sizes.0,
            journal_bytes: sizes.1,
            share,
            under_way: None,
        }
    }

    /// Returns once the room may deliver. Strokes and the time are shown before they are stored, so a
    /// write of nothing else is left to [`Journal::finish`].
    pub async fn commit(&mut self, room: &mut Room) -> Result<(), StoreError> {
        let must_wait = room.must_store_first();
        let Some(entry) = room.take_entry().or(self.wants_snapshot.then(Vec::new)) else { return Ok(()) };
        self.finish().await?;
        self.journal_bytes += entry.len();
        let record = if self.wants_snapshot || self.journal_bytes > JOURNAL_BYTES.max(self.snapshot_bytes) {
            let snapshot = room.take_snapshot();
            (self.snapshot_bytes, self.journal_bytes) = (snapshot.len(), 0);
            Record::Snapshot(snapshot)
        } else {
            Record::Entry(entry)
        };
        self.share.resize(self.snapshot_bytes + self.journal_bytes);

        let (store, at, expires_at) = (Arc::clone(&self.store), self.position.clone(), room.expires_at());
        let (times, start) = (room.shared.metrics.commit_seconds.clone(), Instant::now());
        self.position.sequence += 1;
        self.under_way = Some(Box::pin(async move {
            store.append(&at, record, expires_at).await?;
            times.observe(start.elapsed().as_secs_f64());
            Ok(())
        }));
        if must_wait { self.finish().await } else { Ok(()) }
    }

    /// Waits for the write that is under way. It may be cancelled and called again.
    pub async fn finish(&mut self) -> Result<(), StoreError> {
        let Some(write) = &mut self.under_way else { return Ok(()) };
        let result = write.await;
        self.under_way = None;
        result
    }

    /// Drives the write that is under way, and resolves only if it fails.
    pub async fn failure(&mut self) -> StoreError {
        match self.finish().await {
            Ok(()) => std::future::pending().await,
            Err(error) => error,
        }
    }

    pub async fn delete(&mut self) -> Result<(), StoreError> {
        self.finish().await?;
        self.store.delete(&self.position).await
    }
}
