//! One task for each WebSocket. It passes messages in to the room, which writes to the socket itself.

use std::future::poll_fn;
use std::mem::MaybeUninit;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Poll, ready};
use std::time::Duration;

use bytes::Bytes;
use parlor_engine::Message;
use parlor_locales::Language;
use tokio::io::{AsyncRead, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedReadHalf;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::App;
use super::forward::RemoteRoom;
use super::rooms::count_misses;
use crate::clock::Now;
use crate::ids::{RoomCode, Token};
use crate::limits::{self, Bucket};
use crate::memory::Share;
use crate::protocol::ServerMessage;
use crate::registry::RoomHandle;
use crate::room::task::Input;
use crate::room::{Caller, LinkId, Room};
use crate::wire::listener::Peer;
use crate::wire::{Frame, FrameReader, Outbox};

/// On the stack, and only during a read.
const READ_BYTES: usize = 8 * 1024;
/// A socket that is silent for one such span is pinged, and after two it is dropped.
const HEARTBEAT: Duration = Duration::from_secs(10);
/// A large message that takes longer is only holding on to memory.
const BEATS_FOR_A_MESSAGE: u8 = 12;
const LAST_WRITE_TIMEOUT: Duration = Duration::from_secs(20);
/// Closing with unread data resets the connection, which can destroy the `bye` on its way.
const LINGER: Duration = Duration::from_secs(1);

/// The way to the socket's room.
enum Line {
    Local(LinkId, RoomHandle),
    Remote(RemoteRoom),
}

impl Line {
    /// If the room has ended, its last words are on their way to the outbox.
    async fn send(&mut self, frame: Frame, share: Share) {
        match self {
            Self::Local(link, room) => drop(room.inbox.send(Input::Message(*link, frame, share)).await),
            Self::Remote(room) => Box::pin(room.send(&frame)).await,
        }
    }

    async fn hang_up(self) {
        if let Self::Local(link, room) = self {
            drop(room.inbox.send(Input::Disconnect(link)).await);
        }
    }

    /// Fills the outbox with what a room on another node sends. Resolves if the way there is lost.
    async fn lost(&mut self, outbox: &Outbox) {
        if let Self::Remote(room) = self {
            while let Some((frames, is_last)) = room.receive().await {
                outbox.pass_on(&frames, is_last);
            }
        } else {
            std::future::pending().await
        }
    }
}

pub struct Socket {
    app: Arc<App>,
    incoming: OwnedReadHalf,
    reader: FrameReader,
    /// For what the reader holds.
    share: Share,
    outbox: Outbox,
    flood: Bucket,
}

impl Socket {
    /// `early` came in together with the handshake.
    pub fn new(app: Arc<App>, stream: TcpStream, early: &[u8]) -> Self {
        let ((incoming, outgoing), mut reader) = (stream.into_split(), FrameReader::default());
        reader.feed(early);
        let (share, outbox) = (app.shared.memory.share(), Outbox::new(Some(outgoing), &app.shared.memory));
        Self { app, incoming, reader, share, outbox, flood: Bucket::default() }
    }

    /// `peer` is held for as long as the socket is open.
    pub async fn serve(
        mut self,
        caller: Caller,
        code: Result<RoomCode, Message>,
        token: Token,
        peer: Option<Arc<Peer>>,
    ) {
        self.app.shared.metrics.sockets.inc();
        let (language, digest) = (caller.language, token.digest().0);
        // Or a client that was closed for flooding could come back and go on.
        self.flood = self.app.flood_limit.bucket(&digest);
        let mut line = match self.enter(caller, code, token).await {
            Ok(line) => line,
            Err(reason) => return self.close(Err(reason), language).await,
        };
        // A task of its own, so that an idle socket does not carry the space that entering took.
        tokio::spawn(async move {
            let ending = self.relay(&mut line).await;
            self.app.flood_limit.keep(digest, self.flood, Now::read().steady);
            Box::pin(async move {
                line.hang_up().await;
                self.close(ending, language).await;
                drop(peer);
            })
            .await;
        });
    }

    async fn enter(
        &mut self,
        caller: Caller,
        code: Result<RoomCode, Message>,
        token: Token,
    ) -> Result<Line, Message> {
        self.count_against_flood(limits::CONNECT_FRAMES)?;
        if let Ok(code) = &code
            && let Some(room) = self.app.forward_socket(code, &caller, &token).await?
        {
            return Ok(Line::Remote(room));
        }
        let (own, outbox) = (caller.clone(), self.outbox.clone());
        let connect = move |room: &mut Room| room.connect(&token, own, outbox);
        count_misses(&self.app, &caller, code, connect).await.map(|(link, room)| Line::Local(link, room))
    }

    /// Runs until either side closes. The error is a reason for closing that the client should hear.
    async fn relay(&mut self, line: &mut Line) -> Result<(), Message> {
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut silent_beats, mut beats_in_a_message, outbox) = (0, 0, self.outbox.clone());
        let mut drained = pin!(outbox.drained());
        loop {
            while let Some(frame) = self.reader.next_message()? {
                let mut share = self.app.shared.memory.share();
                share.resize(frame.payload().len());
                self.count_against_flood(1)?;
                match frame {
                    Frame::Close => return Ok(()),
                    Frame::Ping(payload) => outbox.send(&[Frame::Pong(payload)]),
                    Frame::Pong(_) => {}
                    data => line.send(data, share).await,
                }
            }
            if self.reader.bytes_held() <= limits::SMALL_BYTES {
                beats_in_a_message = 0;
            }
            self.share.admit(self.reader.bytes_held())?;
            tokio::select! {
                biased;
                () = &mut drained => return Ok(()),
                () = line.lost(&outbox) => return Err(self.app.why_cut_off()),
                count = self.read() => {
                    if count == 0 {
                        return Ok(());
                    }
                    silent_beats = 0;
                    let frames = count / limits::FLOOD_FRAME_BYTES + usize::from(self.reader.is_in_fragments());
                    self.count_against_flood(frames as u64)?;
                }
                _ = heartbeat.tick() => {
                    silent_beats += 1;
                    beats_in_a_message += 1;
                    if silent_beats > 2 || beats_in_a_message > BEATS_FOR_A_MESSAGE || outbox.is_closed() {
                        return Ok(());
                    } else if silent_beats == 2 {
                        outbox.send(&[Frame::Ping(Bytes::new())]);
                    }
                }
            }
        }
    }

    /// Feeds the reader. Returns how many bytes came, which is none once the connection has ended.
    fn read(&mut self) -> impl Future<Output = usize> {
        poll_fn(|context| {
            let mut space = [MaybeUninit::uninit(); READ_BYTES];
            let mut buffer = ReadBuf::uninit(&mut space);
            drop(ready!(Pin::new(&mut self.incoming).poll_read(context, &mut buffer)));
            self.reader.feed(buffer.filled());
            Poll::Ready(buffer.filled().len())
        })
    }

    fn count_against_flood(&mut self, frames: u64) -> Result<(), Message> {
        if frames == 0 || !self.app.shared.options.rate_limits {
            return Ok(());
        }
        self.flood.take_many(limits::FLOOD, frames, Now::read().steady)
    }

    async fn close(self, ending: Result<(), Message>, language: Language) {
        let Self { app, incoming, reader, share, outbox, .. } = self;
        drop((reader, share));
        if let Err(reason) = ending {
            outbox.push(&ServerMessage::bye(&reason, language).frame());
        }
        outbox.send(&[Frame::Close]);
        drop(timeout(LAST_WRITE_TIMEOUT, outbox.drained()).await);
        // Ends our direction, which is what a client waits for after a close frame.
        drop(outbox);
        app.shared.metrics.sockets.dec();
        tokio::time::sleep(LINGER).await;
        drop(incoming);
    }
}
