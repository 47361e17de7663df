use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Dialect, Heard, Message, Say, Ticket, text_at};
use crate::frame::{BINARY, TEXT};

pub struct Parlor;

/// The parts of the server's messages that the driver acts on.
#[derive(Deserialize)]
struct Incoming<'a> {
    r#type: &'a str,
    state: Option<State>,
    reason: Option<Reason>,
    #[serde(default)]
    reset: bool,
    #[serde(default, borrow)]
    lines: Vec<Line<'a>>,
}

#[derive(Deserialize)]
struct Line<'a> {
    kind: &'a str,
}

#[derive(Deserialize)]
struct Reason {
    code: String,
}

#[derive(Deserialize)]
struct State {
    table: Option<Table>,
}

#[derive(Deserialize)]
struct Table {
    view: View,
    canvases: Vec<Canvas>,
}

#[derive(Deserialize)]
struct View {
    #[serde(default)]
    choices: Vec<String>,
}

#[derive(Deserialize)]
struct Canvas {
    id: u32,
    writable: bool,
}

impl Dialect for Parlor {
    fn admission(&self, room: Option<&str>) -> Option<(String, Value)> {
        let path = room.map_or("/rooms".to_owned(), |code| format!("/rooms/{code}/join"));
        Some((path, json!({"name": format!("Player {}", fastrand::u16(..))})))
    }

    fn ticket(&self, _room: &str, answer: &Value) -> Result<Ticket> {
        let (code, token) = (text_at(answer, "/code")?, text_at(answer, "/token")?);
        Ok(Ticket {
            room: code.to_owned(),
            path: format!("/rooms/{code}/ws"),
            protocols: Some(format!("parlor.v1, token.{token}")),
            reusable: true,
        })
    }

    fn say(&self, what: Say, id: u64) -> Option<Message> {
        let mut request = match what {
            Say::Strokes(frame) => return Some((BINARY, frame.to_vec())),
            Say::Greeting { .. } | Say::Pong | Say::NextTurn => return None,
            Say::Configure => json!({"type": "configure", "settings": {"draw_seconds": 180, "rounds": 10}}),
            Say::Start => json!({"type": "start"}),
            Say::Choose(word) => json!({"type": "act", "action": {"type": "choose", "word": word}}),
            Say::Guess(text) => json!({"type": "chat", "text": text}),
            Say::EndTurn => json!({"type": "act", "action": {"type": "pass"}}),
            Say::Resync => json!({"type": "resync"}),
            Say::AddBot => json!({"type": "add_bot"}),
            Say::Stop => json!({"type": "stop"}),
            Say::Leave => json!({"type": "leave"}),
        };
        request["id"] = id.into();
        Some((TEXT, request.to_string().into_bytes()))
    }

    fn hear<'a>(&self, opcode: u8, payload: &'a [u8]) -> Result<Heard<'a>> {
        if opcode == BINARY {
            return Ok(Heard::Strokes(payload.into()));
        }
        let message: Incoming = serde_json::from_slice(payload)
            .with_context(|| format!("cannot read {}", String::from_utf8_lossy(payload)))?;
        Ok(match (message.r#type, message.state, message.reason) {
            ("welcome", ..) => Heard::Welcome,
            ("chat", ..) if !message.reset => {
                Heard::Guesses(message.lines.iter().filter(|line| line.kind == "said").count())
            }
            ("state", Some(State { table: Some(table) }), _) => {
                let pen = table.canvases.iter().find(|canvas| canvas.writable);
                let offer = table.view.choices.into_iter().next().map(Heard::Offer);
                pen.map(|canvas| Heard::Pen(canvas.id)).or(offer).unwrap_or(Heard::Nothing)
            }
            ("refused", _, Some(reason)) => Heard::Refused(reason.code),
            ("bye", _, Some(reason)) => Heard::Bye(reason.code),
            _ => Heard::Nothing,
        })
    }

    fn deals_turns(&self) -> bool {
        true
    }
}
