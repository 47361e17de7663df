//! A WebSocket client whose sending never waits, so that a slow server cannot slow the load.

use std::cell::RefCell;
use std::io::ErrorKind;
use std::rc::Rc;

use anyhow::{Result, ensure};
use tokio::io::AsyncReadExt;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};

use crate::frame;
use crate::http::{self, Route};

const LEAST_READ_BYTES: usize = 1024;

pub async fn connect(route: Route, path: &str, protocols: Option<&str>) -> Result<(Reader, Writer)> {
    let protocols = protocols.map(|names| format!("Sec-WebSocket-Protocol: {names}\r\n")).unwrap_or_default();
    let headers = format!(
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n\
         Sec-WebSocket-Key: cGFybG9yIGJlbmNobWFyaw==\r\n{protocols}"
    );
    let (incoming, outgoing) = route.send(&format!("GET {path} HTTP/1.1"), &headers, "").await?.into_split();
    let mut reader = Reader { incoming, buffer: Vec::new(), taken: 0 };
    loop {
        reader.fill().await?;
        if let Some((status, head)) = http::head(&reader.buffer)? {
            ensure!(status == 101, "the upgrade at {path} got {status}");
            reader.taken = head;
            return Ok((reader, Writer(Rc::new(Outgoing { outgoing, backlog: RefCell::default() }))));
        }
    }
}

pub struct Reader {
    incoming: OwnedReadHalf,
    buffer: Vec<u8>,
    taken: usize,
}

impl Reader {
    /// Reads once. After a short read Tokio waits for the next edge, so a wake-up costs one `recv`.
    pub async fn fill(&mut self) -> Result<()> {
        self.buffer.drain(..self.taken);
        self.taken = 0;
        self.buffer.reserve(LEAST_READ_BYTES);
        ensure!(self.incoming.read_buf(&mut self.buffer).await? > 0, "the server closed the socket");
        Ok(())
    }

    /// The opcode and payload of the next frame that has been read whole.
    pub fn next_frame(&mut self) -> Option<(u8, &[u8])> {
        let unread = &mut self.buffer[self.taken..];
        let frame = frame::take(unread)?;
        self.taken += frame.payload.end;
        Some((frame.opcode, &unread[frame.payload]))
    }
}

#[derive(Clone)]
pub struct Writer(Rc<Outgoing>);

struct Outgoing {
    outgoing: OwnedWriteHalf,
    backlog: RefCell<Vec<u8>>,
}

impl Writer {
    pub fn send(&self, opcode: u8, payload: &[u8]) {
        let mut backlog = self.0.backlog.borrow_mut();
        let is_flushing = !backlog.is_empty();
        frame::put(&mut backlog, opcode, payload, Some(fastrand::u32(1..).to_le_bytes()));
        drop(backlog);
        if !is_flushing && !self.flush() {
            let writer = self.clone();
            tokio::task::spawn_local(async move {
                while writer.0.outgoing.writable().await.is_ok() && !writer.flush() {}
            });
        }
    }

    /// Returns whether nothing is left to write. A broken socket is the reader's to notice.
    fn flush(&self) -> bool {
        let mut backlog = self.0.backlog.borrow_mut();
        match self.0.outgoing.try_write(&backlog) {
            Ok(written) => drop(backlog.drain(..written)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(_) => backlog.clear(),
        }
        backlog.is_empty()
    }
}
