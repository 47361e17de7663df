//! Rooms in one JetStream stream, with a subject each. Every message is published on condition that it
//! follows the last one that its writer knows, so a writer that has been replaced can add nothing.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;
use bytes::Bytes;
use parlor_engine::Millis;
use serde::{Deserialize, Serialize};

use super::{Claimed, Position, Record, Spending, Store, StoreError};
use crate::nats::{Kept, Nats, PIECE_BYTES, Stream};

const FORMAT: u32 = 1;
/// A conditional write is tried again this often where others keep getting in first.
const TRIES: usize = 50;
const TIPS_KEPT: usize = 50_000;

/// Each message's header. It repeats what is true of the room, so the last one tells all. A stored format.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Head {
    format: u32,
    kind: Kind,
    /// The stream sequence of the room's previous message.
    after: u64,
    /// Of a record that takes several messages: which this is, from 1, and of how many.
    piece: (usize, usize),
    epoch: u32,
    next_sequence: u32,
    expires_at: Millis,
    set_aside: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Snapshot,
    Entry,
    /// Changes the head alone.
    Mark,
    /// Shuts out every writer until the subject is purged.
    Deleted,
}

/// A room's last message.
#[derive(Clone, Copy)]
struct Tip {
    head: Head,
    sequence: u64,
}

impl Tip {
    fn of(kept: &Kept) -> Result<Self, StoreError> {
        let damaged = |_| StoreError::Damaged(format!("message {} has no readable head", kept.sequence));
        let head: serde_json::Value = serde_json::from_str(&kept.head).map_err(damaged)?;
        match head["format"].as_u64().and_then(|format| u32::try_from(format).ok()) {
            Some(found) if found > FORMAT => Err(StoreError::Newer { found, newest: FORMAT }),
            _ => Ok(Self { head: serde_json::from_value(head).map_err(damaged)?, sequence: kept.sequence }),
        }
    }

    fn is_at(&self, at: &Position) -> bool {
        (self.head.epoch, self.head.next_sequence) == (at.epoch, at.sequence)
    }
}

pub struct JetStreamStore {
    journal: Stream,
    spending: Stream,
    /// Saves a read before each write. A stale one costs only that read.
    tips: Mutex<HashMap<String, Tip>>,
    /// From the last sweep: each room's count of messages, and its expiry then.
    swept: Mutex<HashMap<String, (usize, Millis)>>,
    /// All calls meet on one counter, so a node makes them one at a time.
    spender: tokio::sync::Mutex<()>,
}

impl JetStreamStore {
    pub fn new(nats: &Nats) -> Self {
        let (journal, spending) = (nats.journal.clone(), nats.spending.clone());
        Self {
            journal,
            spending,
            tips: Mutex::default(),
            swept: Mutex::default(),
            spender: Default::default(),
        }
    }

    async fn read_tip(&self, room: &str) -> Result<Option<Tip>, StoreError> {
        let tip = self.journal.last(room).await?.as_ref().map(Tip::of).transpose()?;
        Ok(tip.filter(|tip| tip.head.kind != Kind::Deleted))
    }

    /// Publishes after `tip`. What `head` says of the room holds only once the last piece is stored.
    async fn publish(&self, room: &str, mut tip: Tip, head: Head, body: &Bytes) -> Result<Tip, StoreError> {
        let count = body.len().div_ceil(PIECE_BYTES).max(1);
        for number in 1..=count {
            let so_far = if number == count { head } else { tip.head };
            let head = Head { kind: head.kind, after: tip.sequence, piece: (number, count), ..so_far };
            let piece = body.slice((number - 1) * PIECE_BYTES..body.len().min(number * PIECE_BYTES));
            let text = serde_json::to_string(&head).expect("a head is plain data");
            tip = Tip { head, sequence: self.journal.put(room, Some(tip.sequence), &text, piece).await? };
        }
        let mut tips = lock(&self.tips);
        if tips.len() >= TIPS_KEPT {
            tips.clear();
        }
        tips.insert(room.to_owned(), tip);
        Ok(tip)
    }

    /// Adds an empty message with a changed head. `None` where there is no such room.
    async fn mark(
        &self,
        room: &str,
        change: impl Fn(Head) -> Result<Head, StoreError>,
    ) -> Result<Option<Tip>, StoreError> {
        for _ in 0..TRIES {
            let Some(tip) = self.read_tip(room).await? else { return Ok(None) };
            match self.publish(room, tip, change(Head { kind: Kind::Mark, ..tip.head })?, &Bytes::new()).await
            {
                Err(StoreError::Fenced) => {}
                result => return result.map(Some),
            }
        }
        Err(StoreError::Fenced)
    }

    async fn delete_if(&self, room: &str, may: impl Fn(&Head) -> bool) -> Result<(), StoreError> {
        let change =
            |head| may(&head).then_some(Head { kind: Kind::Deleted, ..head }).ok_or(StoreError::Fenced);
        let tip = self.mark(room, change).await?.ok_or(StoreError::Fenced)?;
        lock(&self.tips).remove(room);
        self.journal.purge(room, tip.sequence).await
    }

    /// Walks back to the last whole snapshot, past any record whose writer died half way.
    async fn read_back(&self, room: &str, tip: Tip) -> Result<(Vec<u8>, Vec<Vec<u8>>), StoreError> {
        let (mut journal, mut pieces, mut sequence) = (Vec::new(), Vec::new(), tip.head.after);
        while sequence > 0
            && let Some(kept) = self.journal.at(sequence).await?
        {
            let Head { kind, after, piece: (number, count), .. } = Tip::of(&kept)?.head;
            sequence = after;
            if kind == Kind::Mark || number + pieces.len() != count {
                continue;
            }
            pieces.insert(0, kept.body);
            if number == 1 && kind == Kind::Snapshot {
                journal.reverse();
                return Ok((pieces.concat(), journal));
            } else if number == 1 {
                journal.push(std::mem::take(&mut pieces).concat());
            }
        }
        // A later owner's snapshot may have replaced the messages meanwhile.
        match self.read_tip(room).await? {
            Some(now) if now.head.epoch == tip.head.epoch => {
                Err(StoreError::Damaged(format!("message {sequence} is missing")))
            }
            _ => Err(StoreError::Fenced),
        }
    }

    /// Adds to a counter unless it has reached its limit.
    async fn count(&self, key: &str, calls: u32, limit: u32) -> Result<bool, StoreError> {
        for _ in 0..TRIES {
            let kept = self.spending.last(key).await?;
            let used =
                kept.as_ref().and_then(|kept| serde_json::from_slice(&kept.body).ok()).unwrap_or(0_u32);
            if used >= limit || calls == 0 {
                return Ok(used < limit);
            }
            let (after, sum) = (kept.map_or(0, |kept| kept.sequence), used.saturating_add(calls).to_string());
            match self.spending.put(key, Some(after), "", sum.into()).await {
                Err(StoreError::Fenced) => {}
                result => return result.map(|_| true),
            }
        }
        Err(StoreError::Fenced)
    }
}

#[async_trait]
impl Store for JetStreamStore {
    async fn create(
        &self,
        room: &str,
        snapshot: Vec<u8>,
        expires_at: Millis,
    ) -> Result<Position, StoreError> {
        let head = Head {
            format: FORMAT,
            kind: Kind::Snapshot,
            after: 0,
            piece: (1, 1),
            epoch: 1,
            next_sequence: 1,
            expires_at,
            set_aside: false,
        };
        match self.publish(room, Tip { head, sequence: 0 }, head, &snapshot.into()).await {
            Err(StoreError::Fenced) => Err(StoreError::Taken),
            result => result.map(|_| Position { room: room.to_owned(), epoch: 1, sequence: 1 }),
        }
    }

    async fn claim(&self, room: &str) -> Result<Option<Claimed>, StoreError> {
        let Some(tip) = self.mark(room, |head| Ok(Head { epoch: head.epoch + 1, ..head })).await? else {
            return Ok(None);
        };
        let (snapshot, journal) = self.read_back(room, tip).await?;
        let next =
            Position { room: room.to_owned(), epoch: tip.head.epoch, sequence: tip.head.next_sequence };
        Ok(Some(Claimed { next, snapshot, journal }))
    }

    async fn append(&self, at: &Position, record: Record, expires_at: Millis) -> Result<(), StoreError> {
        let (kind, body) = match record {
            Record::Entry(body) => (Kind::Entry, Bytes::from(body)),
            Record::Snapshot(body) => (Kind::Snapshot, Bytes::from(body)),
        };
        let publish_after = async |tip: Option<Tip>| {
            let tip = tip.filter(|tip| tip.is_at(at)).ok_or(StoreError::Fenced)?;
            let head =
                Head { kind, next_sequence: at.sequence + 1, expires_at, set_aside: false, ..tip.head };
            self.publish(&at.room, tip, head, &body).await.map(|_| tip.sequence)
        };
        let remembered = lock(&self.tips).get(&at.room).copied();
        let previous = match publish_after(remembered).await {
            Err(StoreError::Fenced) => publish_after(self.read_tip(&at.room).await?).await,
            result => result,
        }?;
        if kind == Kind::Snapshot {
            // The write holds either way, and the next snapshot's purge takes in this one's.
            drop(self.journal.purge(&at.room, previous).await);
        }
        Ok(())
    }

    async fn delete(&self, at: &Position) -> Result<(), StoreError> {
        self.delete_if(&at.room, |head| head.epoch == at.epoch).await
    }

    async fn delete_expired(&self, now: Millis, keep: Vec<String>) -> Result<(), StoreError> {
        let (keep, before) = (HashSet::<String>::from_iter(keep), std::mem::take(&mut *lock(&self.swept)));
        let expiry = |head: &Head| if head.set_aside { Millis::MAX } else { head.expires_at };
        for (room, count) in self.journal.counts().await?.into_iter().filter(|(room, _)| !keep.contains(room))
        {
            // Most stored rooms lie untouched for days, and need not be read each minute.
            let unchanged = before.get(&room).filter(|&&(was, expires_at)| was == count && expires_at >= now);
            if let Some(&known) = unchanged {
                lock(&self.swept).insert(room, known);
                continue;
            }
            let Some(Ok(tip)) = self.journal.last(&room).await?.as_ref().map(Tip::of) else { continue };
            if tip.head.kind == Kind::Deleted {
                self.journal.purge(&room, tip.sequence).await?;
            } else if expiry(&tip.head) >= now {
                lock(&self.swept).insert(room, (count, expiry(&tip.head)));
            } else {
                match self.delete_if(&room, |head| head.epoch == tip.head.epoch && expiry(head) < now).await {
                    Ok(()) | Err(StoreError::Fenced) => {}
                    failure => return failure,
                }
            }
        }
        Ok(())
    }

    async fn set_aside(&self, room: &str, _reason: &str) -> Result<(), StoreError> {
        self.mark(room, |head| Ok(Head { set_aside: true, ..head })).await.map(drop)
    }

    async fn spend(
        &self,
        Spending { day, room, class, calls, limits }: Spending,
    ) -> Result<bool, StoreError> {
        let _turn = self.spender.lock().await;
        let [own, all] = [room.as_str(), ""].map(|account| format!("{day} {} {account}", class.name()));
        // Only its owner spends for a room, so that counter cannot fill up between the look and the count.
        Ok(self.count(&own, 0, limits.room).await?
            && self.count(&all, calls, limits.all).await?
            && self.count(&own, calls, limits.room).await?)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
