//! The task that owns a room: it takes input in order, journals, and only then lets results out.

use std::sync::Arc;
use std::time::Duration;

use parlor_engine::{Message, Millis, msg};
use tokio::sync::mpsc;

use super::crew::Crew;
use super::journal::Journal;
use super::narration::Narration;
use super::searches::Searches;
use super::{LinkId, Room};
use crate::clock::{Now, instant_of};
use crate::cluster::Tenure;
use crate::memory::Share;
use crate::protocol::{ClientMessage, RoomView};
use crate::store::StoreError;
use crate::wire::Frame;

/// The most inputs that share one commit.
const BATCH: usize = 64;
/// A deserted room leaves memory after this long without input.
const UNLOAD_AFTER: Millis = 60_000;

pub enum Input {
    /// Still unparsed, since a JSON tree can be many times the size of its text.
    Message(LinkId, Frame, Share),
    Disconnect(LinkId),
    /// Runs on the room, and returns the reply to make once its changes are journaled.
    Call(Box<dyn FnOnce(&mut Room) -> Reply + Send>),
    Stop,
}

pub type Reply = Box<dyn FnOnce() + Send>;

pub struct RoomTask {
    pub room: Room,
    pub journal: Journal,
}

impl RoomTask {
    /// Runs until the room ends or is unloaded. The error is what its waiting callers are told.
    pub async fn run(
        mut self,
        inbox: &mut mpsc::Receiver<Input>,
        tenure: Option<&Tenure>,
        on_view: impl Fn(RoomView),
    ) -> Result<(), Message> {
        let check_tenure = || tenure.map_or(Ok(()), Tenure::check);
        let mut inputs = Vec::new();
        let mut replies: Vec<Reply> = Vec::new();
        let (mut searches, mut crew) = (Searches::default(), Crew::new(Arc::clone(&self.journal.store)));
        let mut narration = Narration::new(Arc::clone(&self.journal.store));
        let mut last_input = Now::read().steady;
        let alarm = tokio::time::sleep(Duration::ZERO);
        tokio::pin!(alarm);
        loop {
            if let Err(reason) = check_tenure() {
                return self.end(reason);
            }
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
                    Input::Message(link, frame, _share) => {
                        room.receive(link, ClientMessage::from_frame(frame))
                    }
                    Input::Disconnect(link) => room.disconnect(link),
                    Input::Call(call) => replies.push(call(room)),
                    Input::Stop => stopping = true,
                });
            }
            crew.work(&mut self.room, now);
            if stopping {
                self.room.save_everything();
                // The next owner then has one message to read, and not hundreds.
                self.journal.wants_snapshot = tenure.is_some();
            }
            let committing = async {
                self.journal.commit(&mut self.room).await?;
                if stopping { self.journal.finish().await } else { Ok(()) }
            };
            if let Err(error) = committing.await {
                return self.fail(&error);
            }
            if let Err(reason) = check_tenure() {
                return self.end(reason);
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
                return self.journal.finish().await.or_else(|error| self.fail(&error));
            }
            searches.follow(&self.room);
            narration.follow(&self.room);
            let wakes = [self.room.next_wake(), crew.next_wake(&self.room), unload_at];
            let wake_at = wakes.into_iter().flatten().min();
            let wake = wake_at.map(instant_of);
            if let Some(wake) = wake.filter(|wake| *wake != alarm.deadline()) {
                alarm.as_mut().reset(wake);
            }
            loop {
                tokio::select! {
                    biased;
                    error = self.journal.failure() => return self.fail(&error),
                    () = searches.ended() => break,
                    () = narration.ended() => break,
                    () = crew.asked() => break,
                    received = inbox.recv_many(&mut inputs, BATCH) => if received == 0 { return Ok(()) },
                    () = &mut alarm, if wake.is_some() => break,
                }
                let now = Now::read();
                let is_calm = wake_at.is_some_and(|at| now.steady < at) && check_tenure().is_ok();
                if !(is_calm && self.relay(&mut inputs, now)) {
                    break;
                }
            }
        }
    }

    /// Takes the inputs if they are all strokes that can do without the rest of a turn of the loop.
    fn relay(&mut self, inputs: &mut Vec<Input>, now: Now) -> bool {
        let is_strokes = |input: &Input| matches!(input, Input::Message(_, Frame::Binary(_), _));
        inputs.iter().all(is_strokes)
            && self.room.relay(now, |room| {
                for input in inputs.drain(..) {
                    if let Input::Message(link, frame, _share) = input {
                        room.receive(link, ClientMessage::from_frame(frame));
                    }
                }
            })
    }

    async fn delete(mut self) -> Result<(), Message> {
        match self.journal.delete().await {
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
        self.room.shared.note_store_failure(error);
        self.end(error.reason())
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
