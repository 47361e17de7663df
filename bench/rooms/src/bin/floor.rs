//! The floor: a bare relay on one thread, with one read for each wake-up and one write for each reader.
//! It keeps each room's log in memory, has no limits, and trusts its clients.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::Ipv4Addr;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use bench_rooms::frame::{self, BINARY, CLOSE, TEXT};
use bench_rooms::strokes::{Header, Kind};
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token};
use sha1::{Digest, Sha1};

const LISTENER: Token = Token(usize::MAX);
const WEBSOCKET_GUID: &str = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

struct Client {
    stream: TcpStream,
    room: Option<usize>,
    unread: Vec<u8>,
    unsent: Vec<u8>,
}

impl Client {
    /// Writes what is waiting and then `bytes`, and keeps the rest. A broken socket is noticed on reading.
    fn send(&mut self, bytes: &[u8]) {
        if !self.unsent.is_empty() {
            self.unsent.extend_from_slice(bytes);
            let written = self.stream.write(&self.unsent).unwrap_or(0);
            self.unsent.drain(..written);
        } else if !bytes.is_empty() {
            let written = self.stream.write(bytes).unwrap_or(0);
            self.unsent.extend_from_slice(&bytes[written..]);
        }
    }
}

#[derive(Default)]
struct Room {
    members: Vec<usize>,
    /// 0 stands for the lobby.
    canvas: u32,
    log: Vec<u8>,
    ops: u32,
}

impl Room {
    fn put_snapshot(&self, out: &mut Vec<u8>) {
        let header = Header { kind: Kind::Snapshot, epoch: 0, canvas: self.canvas, index: 0 };
        frame::put(out, BINARY, &header.frame(&self.log), None);
    }

    /// Keeps a frame's one op, and says whether it was the next in the log.
    fn append(&mut self, frame: &[u8]) -> bool {
        let Some((_, op)) = Header::read(frame).filter(|(header, _)| header.index == self.ops) else {
            return false;
        };
        self.log.extend_from_slice(op);
        self.ops += 1;
        true
    }
}

#[derive(Default)]
struct Relay {
    clients: Vec<Option<Client>>,
    rooms: Vec<Room>,
    rooms_by_path: HashMap<String, usize>,
    to_others: Vec<u8>,
    to_sender: Vec<u8>,
}

impl Relay {
    /// Returns whether the client stays.
    fn serve(&mut self, id: usize, client: &mut Client, buffer: &mut [u8]) -> bool {
        loop {
            let count = match client.stream.read(buffer) {
                Ok(0) => return false,
                Ok(count) => count,
                Err(error) => return error.kind() == ErrorKind::WouldBlock,
            };
            client.unread.extend_from_slice(&buffer[..count]);
            let stays = match client.room {
                Some(room) => self.relay(room, client),
                None => self.admit(id, client),
            };
            if !stays || count < buffer.len() {
                return stays;
            }
        }
    }

    /// An upgrade's path names its room. Any other request gets an empty answer.
    fn admit(&mut self, id: usize, client: &mut Client) -> bool {
        let mut headers = [httparse::EMPTY_HEADER; 16];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&client.unread) {
            Ok(httparse::Status::Complete(_)) => {}
            partial_or_bad => return partial_or_bad.is_ok(),
        }
        let key = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case("sec-websocket-key"));
        let (Some(key), Some(path)) = (key, request.path) else {
            client.send(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n");
            return false;
        };
        let accept = BASE64_STANDARD.encode(Sha1::digest([key.value, WEBSOCKET_GUID.as_bytes()].concat()));
        let mut answer = format!(
            "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\
             Sec-WebSocket-Accept: {accept}\r\n\r\n"
        )
        .into_bytes();
        let room = *self.rooms_by_path.entry(path.to_owned()).or_insert_with(|| {
            self.rooms.push(Room::default());
            self.rooms.len() - 1
        });
        self.rooms[room].members.push(id);
        self.rooms[room].put_snapshot(&mut answer);
        (client.room, client.unread) = (Some(room), Vec::new());
        client.send(&answer);
        true
    }

    /// The sender is out of `clients` meanwhile, and so is not among the others.
    fn relay(&mut self, room: usize, sender: &mut Client) -> bool {
        let room = &mut self.rooms[room];
        let (mut taken, mut stays) = (0, true);
        while let Some(frame) = frame::take(&mut sender.unread[taken..]) {
            let payload = &sender.unread[taken..][frame.payload.clone()];
            taken += frame.payload.end;
            match frame.opcode {
                BINARY if room.append(payload) => frame::put(&mut self.to_others, BINARY, payload, None),
                TEXT if payload == b"turn" => {
                    (room.canvas, room.log, room.ops) = (room.canvas + 1, Vec::new(), 0);
                    room.put_snapshot(&mut self.to_others);
                    room.put_snapshot(&mut self.to_sender);
                }
                TEXT => {
                    frame::put(&mut self.to_others, TEXT, payload, None);
                    frame::put(&mut self.to_sender, TEXT, payload, None);
                }
                CLOSE => stays = false,
                _ => {}
            }
        }
        sender.unread.drain(..taken);
        for &member in &room.members {
            if let Some(other) = &mut self.clients[member] {
                other.send(&self.to_others);
            }
        }
        sender.send(&self.to_sender);
        self.to_others.clear();
        self.to_sender.clear();
        stays
    }

    fn accept(&mut self, listener: &TcpListener, poll: &Poll) -> io::Result<()> {
        loop {
            let mut stream = match listener.accept() {
                Ok((stream, _)) => stream,
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                Err(error) => return Err(error),
            };
            stream.set_nodelay(true)?;
            let token = Token(self.clients.len());
            poll.registry().register(&mut stream, token, Interest::READABLE | Interest::WRITABLE)?;
            self.clients.push(Some(Client { stream, room: None, unread: Vec::new(), unsent: Vec::new() }));
        }
    }
}

fn main() -> Result<()> {
    let port = std::env::args().nth(1).and_then(|port| port.parse::<u16>().ok());
    let port = port.context("the first argument must be a port")?;
    let mut listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port).into())?;
    let mut poll = Poll::new()?;
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
    let (mut relay, mut events) = (Relay::default(), Events::with_capacity(1024));
    let mut buffer = vec![0; 64 * 1024];
    loop {
        match poll.poll(&mut events, None) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            polled => polled?,
        }
        for event in &events {
            if event.token() == LISTENER {
                relay.accept(&listener, &poll)?;
                continue;
            }
            let Token(id) = event.token();
            let Some(mut client) = relay.clients[id].take() else { continue };
            client.send(&[]);
            let stays = !event.is_readable() || relay.serve(id, &mut client, &mut buffer);
            if stays && !event.is_read_closed() {
                relay.clients[id] = Some(client);
            } else if let Some(room) = client.room {
                relay.rooms[room].members.retain(|&member| member != id);
            }
        }
    }
}
