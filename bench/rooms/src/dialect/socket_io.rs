use anyhow::{Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{Dialect, Heard, Message, Say, Ticket};
use crate::frame::{CLOSE, TEXT};

/// A packet starts with Engine.IO's type: 0 open, 2 ping, 3 pong, 4 message. A message goes on with Socket.IO's:
/// 0 connect, 2 event.
pub struct SocketIo;

impl Dialect for SocketIo {
    fn ticket(&self, room: &str, _answer: &Value) -> Result<Ticket> {
        let path = "/socket.io/?EIO=4&transport=websocket".to_owned();
        Ok(Ticket { room: room.to_owned(), path, protocols: None, reusable: true })
    }

    fn say(&self, what: Say, _id: u64) -> Option<Message> {
        let packet = match what {
            Say::Greeting { room } => format!("40{}", json!({"room": room})),
            Say::Pong => "3".to_owned(),
            Say::Strokes(frame) => format!(r#"42["s","{}"]"#, BASE64_STANDARD.encode(frame)),
            Say::Guess(text) => format!("42{}", json!(["guess", text])),
            Say::Start | Say::NextTurn => r#"42["turn"]"#.to_owned(),
            Say::Leave => return Some((CLOSE, Vec::new())),
            _ => return None,
        };
        Some((TEXT, packet.into_bytes()))
    }

    fn hear<'a>(&self, _opcode: u8, payload: &'a [u8]) -> Result<Heard<'a>> {
        if let Some(frame) = payload.strip_prefix(br#"42["s",""#).and_then(|rest| rest.strip_suffix(br#""]"#))
        {
            return Ok(Heard::Strokes(BASE64_STANDARD.decode(frame)?.into()));
        }
        Ok(match payload {
            [b'0', ..] => Heard::Hello,
            b"2" => Heard::Ping,
            [b'4', b'0', ..] => Heard::Nothing,
            _ if payload.starts_with(br#"42["guess""#) => Heard::Guesses(1),
            _ => bail!("Socket.IO sent {}", payload.escape_ascii()),
        })
    }
}
