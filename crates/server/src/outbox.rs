//! The queue from a room to one socket. It is bounded in bytes, and sending never waits.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use tokio::sync::Notify;

use crate::limits::OUTBOX_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    Text(String),
    Binary(Bytes),
    Close,
}

#[derive(Clone, Default)]
pub struct Outbox(Arc<Inner>);

#[derive(Default)]
struct Inner {
    queue: Mutex<Queue>,
    filled: Notify,
}

#[derive(Default)]
struct Queue {
    frames: Vec<Frame>,
    bytes: usize,
    closed: bool,
}

impl Outbox {
    /// A reader that has fallen too far behind is closed. It reconnects to a fresh snapshot.
    pub fn push(&self, mut frame: Frame) {
        let mut queue = self.queue();
        if queue.closed {
            return;
        }
        queue.bytes += match &frame {
            Frame::Text(text) => text.len(),
            Frame::Binary(bytes) => bytes.len(),
            Frame::Close => 0,
        };
        if queue.bytes > OUTBOX_BYTES {
            queue.frames.clear();
            frame = Frame::Close;
        }
        queue.closed = frame == Frame::Close;
        queue.frames.push(frame);
        self.0.filled.notify_one();
    }

    /// Everything queued, so that it can go out in one write.
    pub fn take(&self) -> Vec<Frame> {
        let mut queue = self.queue();
        queue.bytes = 0;
        std::mem::take(&mut queue.frames)
    }

    pub async fn filled(&self) {
        self.0.filled.notified().await;
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_that_keeps_up_gets_everything_and_one_that_does_not_is_closed() {
        let outbox = Outbox::default();
        let third = Frame::Binary(vec![0; OUTBOX_BYTES / 3].into());
        for _ in 0..5 {
            (0..3).for_each(|_| outbox.push(third.clone()));
            assert_eq!(outbox.take().len(), 3);
        }
        (0..5).for_each(|_| outbox.push(third.clone()));
        assert_eq!(outbox.take(), [Frame::Close]);
    }
}
