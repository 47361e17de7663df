//! A WebSocket client whose sending never waits, so that a slow server cannot slow the load.

use std::cell::{Cell, RefCell};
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
            let outgoing = Outgoing { outgoing, backlog: RefCell::default(), is_broken: Cell::new(false) };
            return Ok((reader, Writer(Rc::new(outgoing))));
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
    is_broken: Cell<bool>,
}

/// Appends a client's frame. Its mask is never zero, which a server could skip.
pub fn put_masked(out: &mut Vec<u8>, opcode: u8, payload: &[u8]) {
    frame::put(out, opcode, payload, Some(fastrand::u32(1..).to_le_bytes()));
}

impl Writer {
    pub fn send(&self, opcode: u8, payload: &[u8]) {
        self.send_frames(|backlog| put_masked(backlog, opcode, payload));
    }

    pub fn send_frames(&self, put: impl FnOnce(&mut Vec<u8>)) {
        let is_flushing = self.has_backlog();
        put(&mut self.0.backlog.borrow_mut());
        if !is_flushing && !self.flush() {
            let writer = self.clone();
            tokio::task::spawn_local(async move {
                while writer.0.outgoing.writable().await.is_ok() && !writer.flush() {}
            });
        }
    }

    pub fn has_backlog(&self) -> bool {
        !self.0.backlog.borrow().is_empty()
    }

    pub fn is_broken(&self) -> bool {
        self.0.is_broken.get()
    }

    /// Returns whether nothing is left to write.
    fn flush(&self) -> bool {
        let mut backlog = self.0.backlog.borrow_mut();
        match self.0.outgoing.try_write(&backlog) {
            Ok(written) => drop(backlog.drain(..written)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(_) => {
                self.0.is_broken.set(true);
                backlog.clear();
            }
        }
        backlog.is_empty()
    }
}
