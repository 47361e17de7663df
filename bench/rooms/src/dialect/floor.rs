use anyhow::Result;
use serde_json::Value;

use super::{Dialect, Heard, Message, Say, Ticket};
use crate::frame::{BINARY, CLOSE, TEXT};

pub struct Floor;

impl Dialect for Floor {
    fn ticket(&self, room: &str, _answer: &Value) -> Result<Ticket> {
        Ok(Ticket { room: room.to_owned(), path: format!("/{room}"), protocols: None, reusable: true })
    }

    fn say(&self, what: Say, _id: u64) -> Option<Message> {
        match what {
            Say::Strokes(frame) => Some((BINARY, frame.to_vec())),
            Say::Guess(text) => Some((TEXT, text.into())),
            Say::Start | Say::NextTurn => Some((TEXT, "turn".into())),
            Say::Leave => Some((CLOSE, Vec::new())),
            _ => None,
        }
    }

    fn hear<'a>(&self, opcode: u8, payload: &'a [u8]) -> Result<Heard<'a>> {
        Ok(if opcode == BINARY { Heard::Strokes(payload.into()) } else { Heard::Guesses(1) })
    }
}
