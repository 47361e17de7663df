//! The task that owns a room: it takes input in order, journals, and only then lets results out.

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::{Message, Millis, msg};
use tokio::sync::mpsc;

use super::crew::Crew;
use super::narration::Narration;
use super::searches::Searches;
use super::{LinkId, Room};
use crate::clock::{Now, instant_of};
use crate::protocol::{ClientMessage, RoomView};
use crate::store::{Position, Record, Store, StoreError};

/// The most inputs that share one commit.
const BATCH: usize = 64;
/// The journal is replaced by a snapshot once it is larger than this and than the last snapshot.
const JOURNAL_BYTES: usize = 128 * 1024;
/// A deserted room leaves memory after this long without input.
const UNLOAD_AFTER: Millis = 60_000;

pub enum Input {
    Message(LinkId, ClientMessage),
    Disconnect(LinkId),
    /// Runs on the room, and returns the reply to make once its changes are journaled.
    Call(Box<dyn FnOnce(&mut Room) -> Reply + Send>),
    Stop,
}

pub type Reply = Box<dyn FnOnce() + Send>;

pub struct RoomTask {
    pub room: Room,
    pub store: Arc<dyn Store>,
    pub position: Position,
    pub snapshot_bytes: usize,
    pub journal_bytes: usize,
}

impl RoomTask {
    /// Runs until the room ends or is unloaded. The error is what its waiting callers are told.
    pub async fn run(
        mut self,
        inbox: &mut mpsc::Receiver<Input>,
        on_view: impl Fn(RoomView),
    ) -> Result<(), Message> {
        let mut inputs = Vec::new();
        let mut replies: Vec<Reply> = Vec::new();
        let (mut searches, mut crew) = (Searches::default(), Crew::new(Arc::clone(&self.store)));
        let mut narration = Narration::new(Arc::clone(&self.store));
        let mut last_input = Now::read().steady;
        let alarm = tokio::time::sleep(Duration::ZERO);
        tokio::pin!(alarm);
        loop {
            let now = Now::read();
            self.room.handle(now, |room| {
                searches.play(room);
                narration.play(room);
            });
            if self.room.has_expired() {
                return self.delete().await;
            }
            let mut stopping = false;
            for input in inputs.drain(..) {
                last_input = now.steady;
                self.room.handle(now, |room| match input {
                    Input::Message(link, message) => room.receive(link, message),
                    Input::Disconnect(link) => room.disconnect(link),
                    Input::Call(call) => replies.push(call(room)),
                    Input::Stop => stopping = true,
                });
            }
            crew.work(&mut self.room, now);
            if stopping {
                self.room.save_everything();
            }
            if let Err(error) = self.commit().await {
                return self.fail(&error);
            }
            if let Some(view) = self.room.deliver() {
                on_view(view);
            }
            replies.drain(..).for_each(|reply| reply());
            if stopping {
                return self.end(msg!("server-stopping"));
            }

            let unload_at = (self.room.is_deserted() && !self.room.has_sockets() && !self.room.is_ticking())
                .then_some(last_input + UNLOAD_AFTER);
            if unload_at.is_some_and(|time| time <= now.steady) {
                return Ok(());
            }
            searches.follow(&self.room);
            narration.follow(&self.room);
            let wakes = [self.room.next_wake(), crew.next_wake(&self.room), unload_at];
            let wake = wakes.into_iter().flatten().min().map(instant_of);
            if let Some(wake) = wake.filter(|wake| *wake != alarm.deadline()) {
                alarm.as_mut().reset(wake);
            }
            tokio::select! {
                received = inbox.recv_many(&mut inputs, BATCH) => if received == 0 { return Ok(()) },
                () = &mut alarm, if wake.is_some() => {}
                () = searches.ended() => {}
                () = narration.ended() => {}
                () = crew.asked() => {}
            }
        }
    }

    async fn commit(&mut self) -> Result<(), StoreError> {
        let Some(entry) = self.room.take_entry() else { return Ok(()) };
        self.journal_bytes += entry.len();
        let record = if self.journal_bytes > JOURNAL_BYTES.max(self.snapshot_bytes) {
            let snapshot = self.room.take_snapshot();
            (self.snapshot_bytes, self.journal_bytes) = (snapshot.len(), 0);
            Record::Snapshot(snapshot)
        } else {
            Record::Entry(entry)
        };
        self.store.append(&self.position, record, self.room.expires_at()).await?;
        self.position.sequence += 1;
        Ok(())
    }

    async fn delete(mut self) -> Result<(), Message> {
        match self.store.delete(&self.position).await {
            Ok(()) => {
                self.room.close(&msg!("room-closed"));
                Err(msg!("room-not-found"))
            }
            Err(error) => self.fail(&error),
        }
    }

    /// The room in memory is now ahead of the store, so it is dropped. Clients come back to what
    /// was stored, which is all that anyone has been shown.
    fn fail(self, error: &StoreError) -> Result<(), Message> {
        tracing::error!(room = self.position.room, %error, "a room could not be saved");
        self.room.shared.metrics.store_failures.inc();
        self.end(msg!("store-failed"))
    }

    fn end(mut self, reason: Message) -> Result<(), Message> {
        self.room.close(&reason);
        Err(reason)
    }
}

/// After a panic, this is what frees the room's sockets.
impl Drop for RoomTask {
    fn drop(&mut self) {
        self.room.close(&msg!("room-damaged"));
    }
}
