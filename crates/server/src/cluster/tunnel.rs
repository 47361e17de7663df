//! Ordered two-way lines between nodes, over plain NATS messages. NATS may drop a message, so each is
//! numbered, and a gap ends its tunnel: a client then connects again and gets a fresh snapshot.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_nats::Client;
use bytes::{Buf, BufMut, Bytes};
use futures_util::StreamExt;
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::{NodeId, every, lock};
use crate::ids::random_bytes;
use crate::limits::SMALL_BYTES;
use crate::memory::{Memory, Share};
use crate::nats::PIECE_BYTES;

/// Finds the tunnels whose [`END`] was lost.
const PROBE_EVERY: Duration = Duration::from_secs(30);
const MOST_WAITING: usize = 4096;

// A packet is its kind, the tunnel's id, its number within the tunnel, and data.
const HEADER_BYTES: usize = 1 + 8 + 4;
/// These two carry their sender's node id.
const OPEN: u8 = 1;
const PROBE: u8 = 2;
/// A piece of a message, and its last or only one.
const MORE: u8 = 3;
const LAST: u8 = 4;
const END: u8 = 5;

/// A node's end of all its tunnels.
pub struct Switchboard {
    client: Client,
    node: NodeId,
    memory: Memory,
    lines: Mutex<HashMap<u64, Line>>,
}

struct Line {
    peer: NodeId,
    opened_at: Instant,
    received: u32,
    begun: (Vec<u8>, Share),
    messages: mpsc::Sender<(Bytes, Share)>,
}

/// Dropping it ends it for both sides.
pub struct Tunnel {
    switchboard: Arc<Switchboard>,
    id: u64,
    peer: NodeId,
    sent: u32,
    messages: mpsc::Receiver<(Bytes, Share)>,
}

impl Switchboard {
    pub fn new(client: Client, node: NodeId, memory: Memory) -> Arc<Self> {
        Arc::new(Self { client, node, memory, lines: Mutex::default() })
    }

    /// `None` if the node does not answer.
    pub async fn dial(self: &Arc<Self>, peer: NodeId) -> Option<Tunnel> {
        let id = random_bytes().as_slice().get_u64();
        let tunnel = self.connect(id, peer);
        let opening = packet(OPEN, id, 0, self.node.as_bytes());
        self.client.request(subject(&tunnel.peer), opening).await.ok().map(|_| tunnel)
    }

    /// Takes this node's packets, and hands over each tunnel that another node opens. It returns only
    /// if it cannot subscribe.
    pub async fn run(self: Arc<Self>, on_tunnel: impl Fn(Tunnel)) {
        let Ok(mut packets) = self.client.subscribe(subject(&self.node)).await else { return };
        let receiving = async {
            while let Some(message) = packets.next().await {
                let mut data = message.payload;
                if data.len() < HEADER_BYTES {
                    continue;
                }
                let (kind, id, number) = (data.get_u8(), data.get_u64(), data.get_u32());
                let sender = || String::from_utf8_lossy(&data).into_owned();
                match kind {
                    OPEN => on_tunnel(self.connect(id, sender())),
                    PROBE if !lock(&self.lines).contains_key(&id) => self.end(id, &sender()).await,
                    MORE | LAST => self.receive(id, number, data, kind == LAST),
                    END => drop(lock(&self.lines).remove(&id)),
                    _ => {}
                }
                if let Some(reply) = message.reply {
                    drop(self.client.publish(reply, Bytes::new()).await);
                }
            }
        };
        tokio::select! {
            () = receiving => {}
            () = every(PROBE_EVERY, || self.probe()) => {}
        }
    }

    /// Ends the tunnels that `which` picks by their peer and the time that they were opened.
    pub fn hang_up(&self, which: impl Fn(&NodeId, Instant) -> bool) {
        lock(&self.lines).retain(|_, line| !which(&line.peer, line.opened_at));
    }

    pub fn tunnel_count(&self) -> usize {
        lock(&self.lines).len()
    }

    fn connect(self: &Arc<Self>, id: u64, peer: NodeId) -> Tunnel {
        let (sender, messages) = mpsc::channel(MOST_WAITING);
        let begun = (Vec::new(), self.memory.share());
        let line =
            Line { peer: peer.clone(), opened_at: Instant::now(), received: 0, begun, messages: sender };
        lock(&self.lines).insert(id, line);
        Tunnel { switchboard: Arc::clone(self), id, peer, sent: 0, messages }
    }

    fn receive(&self, id: u64, number: u32, data: Bytes, is_last: bool) {
        let mut lines = lock(&self.lines);
        let Some(line) = lines.get_mut(&id) else { return };
        let is_next = std::mem::replace(&mut line.received, number.wrapping_add(1)) == number;
        let (bytes, share) = &mut line.begun;
        // Copied, since a slice would keep the client's whole read buffer alive.
        bytes.extend_from_slice(&data);
        share.resize(bytes.len());
        let mut goes_on = is_next && !(bytes.len() > SMALL_BYTES && self.memory.is_full());
        if goes_on && is_last {
            let (bytes, share) = std::mem::replace(&mut line.begun, (Vec::new(), self.memory.share()));
            goes_on = line.messages.try_send((bytes.into(), share)).is_ok();
        }
        if !goes_on {
            lines.remove(&id);
        }
    }

    async fn probe(&self) {
        let is_old = |line: &Line| line.opened_at.elapsed() > PROBE_EVERY;
        let lines: Vec<_> = lock(&self.lines)
            .iter()
            .filter(|(_, line)| is_old(line))
            .map(|(&id, line)| (id, subject(&line.peer)))
            .collect();
        for (id, subject) in lines {
            drop(self.client.publish(subject, packet(PROBE, id, 0, self.node.as_bytes())).await);
        }
    }

    async fn end(&self, id: u64, peer: &str) {
        drop(self.client.publish(subject(peer), packet(END, id, 0, &[])).await);
    }
}

impl Tunnel {
    /// A failure shows as the tunnel's end.
    pub async fn send(&mut self, message: &[u8]) {
        let (client, mut rest) = (&self.switchboard.client, message);
        loop {
            let piece;
            (piece, rest) = rest.split_at(rest.len().min(PIECE_BYTES));
            let packet = packet(if rest.is_empty() { LAST } else { MORE }, self.id, self.sent, piece);
            self.sent = self.sent.wrapping_add(1);
            // Large pieces wait for a receipt, or NATS would cut off a receiver that fell behind.
            let was_sent = if piece.len() > SMALL_BYTES {
                client.request(subject(&self.peer), packet).await.is_ok()
            } else {
                client.publish(subject(&self.peer), packet).await.is_ok()
            };
            if !was_sent {
                lock(&self.switchboard.lines).remove(&self.id);
            }
            if !was_sent || rest.is_empty() {
                return;
            }
        }
    }

    /// `None` once the tunnel has ended. The share counts the message against this node's memory.
    pub async fn receive(&mut self) -> Option<(Bytes, Share)> {
        self.messages.recv().await
    }
}

impl Drop for Tunnel {
    fn drop(&mut self) {
        lock(&self.switchboard.lines).remove(&self.id);
        let (switchboard, id, peer) =
            (Arc::clone(&self.switchboard), self.id, std::mem::take(&mut self.peer));
        tokio::spawn(async move { switchboard.end(id, &peer).await });
    }
}

/// The version is that of the packets and of what tunnels carry.
fn subject(node: &str) -> String {
    format!("parlor.v1.node.{node}")
}

fn packet(kind: u8, id: u64, number: u32, data: &[u8]) -> Bytes {
    let mut bytes = Vec::with_capacity(HEADER_BYTES + data.len());
    bytes.put_u8(kind);
    bytes.put_u64(id);
    bytes.put_u32(number);
    bytes.put_slice(data);
    bytes.into()
}
