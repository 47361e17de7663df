use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::{Dialect, Heard, Message, Say, Ticket, text_at};
use crate::frame::BINARY;

// Colyseus's own codes.
const JOIN_ROOM: u8 = 10;
const LEAVE_ROOM: u8 = 12;
const ROOM_DATA: u8 = 13;
const ROOM_DATA_BYTES: u8 = 17;

// The room's message types.
const STROKES: u8 = 0;
const GUESS: u8 = 1;
const TURN: u8 = 2;

const MESSAGEPACK_STR8: u8 = 0xd9;

pub struct Colyseus;

impl Dialect for Colyseus {
    fn admission(&self, room: Option<&str>) -> Option<(String, Value)> {
        let method = room.map_or("create/sketch".to_owned(), |id| format!("joinById/{id}"));
        Some((format!("/matchmake/{method}"), json!({})))
    }

    fn ticket(&self, _room: &str, answer: &Value) -> Result<Ticket> {
        let (process, room) = (text_at(answer, "/room/processId")?, text_at(answer, "/room/roomId")?);
        let path = format!("/{process}/{room}?sessionId={}", text_at(answer, "/sessionId")?);
        Ok(Ticket { room: room.to_owned(), path, ..Ticket::default() })
    }

    fn say(&self, what: Say, _id: u64) -> Option<Message> {
        let payload = match what {
            Say::Greeting { .. } => vec![JOIN_ROOM],
            Say::Strokes(frame) => [&[ROOM_DATA_BYTES, STROKES], frame].concat(),
            Say::Guess(text) => {
                [&[ROOM_DATA, GUESS, MESSAGEPACK_STR8, text.len() as u8], text.as_bytes()].concat()
            }
            Say::Start | Say::NextTurn => vec![ROOM_DATA, TURN],
            Say::Leave => vec![LEAVE_ROOM],
            _ => return None,
        };
        Some((BINARY, payload))
    }

    fn hear<'a>(&self, _opcode: u8, payload: &'a [u8]) -> Result<Heard<'a>> {
        Ok(match payload {
            [ROOM_DATA_BYTES, STROKES, frame @ ..] => Heard::Strokes(frame.into()),
            [ROOM_DATA, GUESS, ..] => Heard::Guesses(1),
            [JOIN_ROOM, ..] => Heard::Hello,
            _ => bail!("Colyseus sent {}", payload.escape_ascii()),
        })
    }
}
