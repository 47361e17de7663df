//! Each target's wire protocol.

mod colyseus;
mod floor;
mod parlor;
mod socket_io;

use std::borrow::Cow;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::options::Target;

/// What it takes to open one client's socket.
#[derive(Clone, Default)]
pub struct Ticket {
    pub room: String,
    pub path: String,
    pub protocols: Option<String>,
    /// Whether it also serves to connect again.
    pub reusable: bool,
}

#[derive(Clone, Copy)]
pub enum Say<'a> {
    Greeting {
        room: &'a str,
    },
    Pong,
    Configure,
    Start,
    Choose(&'a str),
    Strokes(&'a [u8]),
    Guess(&'a str),
    EndTurn,
    /// Follows `EndTurn` after the reveal, for rooms that have no clock of their own.
    NextTurn,
    Resync,
    AddBot,
    Stop,
    Leave,
}

pub enum Heard<'a> {
    Nothing,
    /// The server waits for `Say::Greeting`.
    Hello,
    Ping,
    Welcome,
    /// This client is to choose a word, and may take this one.
    Offer(String),
    /// This client may draw on this canvas.
    Pen(u32),
    Strokes(Cow<'a, [u8]>),
    Guesses(usize),
    Refused(String),
    Bye(String),
}

/// An opcode and a payload.
pub type Message = (u8, Vec<u8>);

pub trait Dialect {
    /// The path and body to post for a seat in `room`, or in a new one. None if the socket is all it takes.
    fn admission(&self, _room: Option<&str>) -> Option<(String, Value)> {
        None
    }

    /// `room` is a name for targets that leave the naming to clients; `answer` is that to the admission.
    fn ticket(&self, room: &str, answer: &Value) -> Result<Ticket>;

    /// None where the target needs no such message. `id` rises with each message of a client.
    fn say(&self, what: Say, id: u64) -> Option<Message>;

    fn hear<'a>(&self, opcode: u8, payload: &'a [u8]) -> Result<Heard<'a>>;

    /// Whether the server says who draws. The minimal rooms do not: there a snapshot is the welcome, canvas 0
    /// is the lobby, and the pen goes round with the canvas's number.
    fn deals_turns(&self) -> bool {
        false
    }
}

pub fn of(target: Target) -> &'static dyn Dialect {
    match target {
        Target::Parlor => &parlor::Parlor,
        Target::Colyseus => &colyseus::Colyseus,
        Target::SocketIo => &socket_io::SocketIo,
        Target::Floor => &floor::Floor,
    }
}

pub fn text_at<'a>(answer: &'a Value, pointer: &str) -> Result<&'a str> {
    answer.pointer(pointer).and_then(Value::as_str).with_context(|| format!("no {pointer} in {answer}"))
}
