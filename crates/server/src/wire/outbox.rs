//! The way from a room to one socket. It is bounded in bytes, and sending never waits.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::net::tcp::OwnedWriteHalf;
use tokio::sync::Notify;

use super::Frame;
use crate::limits::{OUTBOX_BYTES, SMALL_BYTES};
use crate::memory::{Memory, Share};

/// Enough for a stroke, so that the commonest frame needs no allocation.
const KEPT_BYTES: usize = 256;

/// Without a socket, it keeps its bytes until they are taken.
#[derive(Clone, Default)]
pub struct Outbox(Arc<Inner>);

#[derive(Default)]
struct Inner {
    socket: Option<OwnedWriteHalf>,
    queue: Mutex<Queue>,
    /// Rung when a flush leaves something to do.
    bell: Notify,
}

#[derive(Default)]
struct Queue {
    bytes: Vec<u8>,
    share: Share,
    /// It takes nothing more.
    closed: bool,
    /// The socket's task is waiting to write, and will take new bytes along.
    stalled: bool,
}

impl Queue {
    /// The reader comes back to a fresh snapshot.
    fn give_up(&mut self) {
        (self.bytes, self.closed, self.stalled) = (Vec::new(), true, false);
    }
}

impl Outbox {
    pub fn new(socket: Option<OwnedWriteHalf>, memory: &Memory) -> Self {
        let queue = Mutex::new(Queue { share: memory.share(), ..Queue::default() });
        Self(Arc::new(Inner { socket, queue, bell: Notify::new() }))
    }

    /// Queues a frame for the next [`Outbox::flush`], so that many go out in one write.
    pub fn push(&self, frame: &Frame) {
        self.append(|bytes| frame.write_to(bytes), *frame == Frame::Close);
    }

    /// Sends whole frames that another node has encoded.
    pub fn pass_on(&self, frames: &[u8], is_last: bool) {
        self.append(|bytes| bytes.extend_from_slice(frames), is_last);
        self.flush();
    }

    fn append(&self, write: impl FnOnce(&mut Vec<u8>), is_last: bool) {
        let mut queue = self.queue();
        if !queue.closed {
            write(&mut queue.bytes);
            queue.closed = is_last;
            if queue.bytes.len() > OUTBOX_BYTES {
                queue.give_up();
            }
        }
    }

    pub fn send(&self, frames: &[Frame]) {
        frames.iter().for_each(|frame| self.push(frame));
        self.flush();
    }

    /// Writes what the socket takes at once, and leaves the rest to [`Outbox::drained`].
    pub fn flush(&self) {
        let mut queue = self.queue();
        if let Some(socket) = self.0.socket.as_ref().filter(|_| !queue.bytes.is_empty() && !queue.stalled) {
            match socket.try_write(&queue.bytes) {
                Ok(count) => drop(queue.bytes.drain(..count)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(_) => queue.give_up(),
            }
            queue.stalled = !queue.bytes.is_empty();
        }
        if queue.bytes.len() > SMALL_BYTES && queue.share.memory().is_full() {
            queue.give_up();
        }
        if queue.bytes.is_empty() && queue.bytes.capacity() > KEPT_BYTES {
            queue.bytes = Vec::new();
        }
        let waiting = queue.bytes.len();
        queue.share.resize(waiting);
        if waiting > 0 || queue.closed {
            self.0.bell.notify_one();
        }
    }

    /// Writes whatever a flush could not, and resolves once the outbox is closed and empty.
    pub async fn drained(&self) {
        let Some(socket) = &self.0.socket else { return };
        loop {
            let (is_empty, closed) = {
                let queue = self.queue();
                (queue.bytes.is_empty(), queue.closed)
            };
            if is_empty && closed {
                return;
            }
            tokio::select! {
                () = self.rung() => {}
                _ = socket.writable(), if !is_empty => {
                    self.queue().stalled = false;
                    self.flush();
                }
            }
        }
    }

    pub async fn rung(&self) {
        self.0.bell.notified().await;
    }

    pub fn is_closed(&self) -> bool {
        self.queue().closed
    }

    /// All that is queued, and whether the outbox is closed.
    pub fn take_bytes(&self) -> (Vec<u8>, bool) {
        let mut queue = self.queue();
        queue.share.resize(0);
        (std::mem::take(&mut queue.bytes), queue.closed)
    }

    #[cfg(any(test, feature = "rig"))]
    pub fn take(&self) -> Vec<Frame> {
        Frame::all_in(&self.take_bytes().0)
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::{TcpSocket, TcpStream};

    use super::*;

    /// An outbox whose socket takes little at a time, and the other end.
    async fn narrow(memory: &Memory) -> (Outbox, TcpStream) {
        let (server, client) = (TcpSocket::new_v4().unwrap(), TcpSocket::new_v4().unwrap());
        server.set_send_buffer_size(8192).unwrap();
        server.bind("127.0.0.1:0".parse().unwrap()).unwrap();
        let listener = server.listen(1).unwrap();
        let client = client.connect(listener.local_addr().unwrap()).await.unwrap();
        (Outbox::new(Some(listener.accept().await.unwrap().0.into_split().1), memory), client)
    }

    fn frames(count: u8) -> Vec<Frame> {
        (0..count).map(|number| Frame::Binary(vec![number; OUTBOX_BYTES / 16].into())).collect()
    }

    #[tokio::test]
    async fn a_slow_reader_gets_everything_in_order() {
        let memory = Memory::default();
        let (outbox, mut client) = narrow(&memory).await;
        let sent = [frames(8), vec![Frame::Close]].concat();
        sent.chunks(1).for_each(|frame| outbox.send(frame));
        assert!(memory.used() > 0);
        tokio::spawn(async move { outbox.drained().await });
        let mut bytes = Vec::new();
        client.read_to_end(&mut bytes).await.unwrap();
        assert!(Frame::all_in(&bytes) == sent);
        assert_eq!(memory.used(), 0);
    }

    #[tokio::test]
    async fn one_that_never_reads_is_given_up_and_sooner_when_memory_is_short() {
        for (memory, count) in [(Memory::default(), 24), (Memory::new(100_000), 8)] {
            let (outbox, _client) = narrow(&memory).await;
            frames(count).chunks(1).for_each(|frame| outbox.send(frame));
            assert_eq!((outbox.is_closed(), memory.used()), (true, 0));
            outbox.drained().await;
        }
    }
}
