use bytes::Bytes;
use parlor_engine::{CanvasId, Level, Message, Seat, msg};
use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{HouseChange, NightStage, StrokeFrame};
use crate::ids::PlayerId;
use crate::limits;
use crate::wire::Frame;

/// Ids stay exact as JavaScript numbers.
const MAX_ID: u64 = 1 << 53;

#[derive(Debug)]
pub enum ClientMessage {
    Ping,
    Request(Request),
    Strokes(StrokeFrame),
    /// It is answered in its turn, like any other message.
    Unreadable {
        id: Option<u64>,
        reason: Message,
    },
}

#[derive(Debug)]
pub struct Request {
    /// Rises with each request of a device, so that one sent twice counts once.
    pub id: u64,
    pub command: Command,
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Chat {
        text: String,
    },
    Act {
        #[ts(type = "unknown")]
        action: Value,
        #[ts(optional)]
        table: Option<u32>,
        /// Another of this device's seats than the one whose view it has.
        #[ts(optional)]
        seat: Option<Seat>,
    },
    /// Ends a pass screen.
    Take {
        seat: Seat,
    },
    /// Asks for one canvas, or else for everything.
    Resync {
        #[ts(optional)]
        canvas: Option<CanvasId>,
    },
    Nonce {
        commitment: String,
        nonce: String,
    },
    AddSeat {
        name: String,
    },
    Watch {
        player: PlayerId,
        watching: bool,
    },
    HandOver {
        player: PlayerId,
    },
    Remove {
        player: PlayerId,
        #[ts(optional)]
        reason: Option<String>,
        #[ts(optional)]
        block: Option<bool>,
    },
    Leave,
    Configure(Configure),
    /// The built-in bot, at the normal level, unless these say otherwise.
    AddBot {
        #[ts(optional)]
        model: Option<String>,
        #[ts(optional)]
        level: Option<Level>,
    },
    Start,
    Pause {
        paused: bool,
        #[ts(optional)]
        table: Option<u32>,
    },
    Stop {
        #[ts(optional)]
        table: Option<u32>,
    },
    Lobby,
    /// Replaces the games that are to come.
    Queue {
        games: Vec<String>,
    },
    /// Opens a vote on these games, or on some that suit the company. An empty list calls it off.
    Poll {
        #[ts(optional)]
        games: Option<Vec<String>>,
        /// Whether arcade games may be among those that suit it.
        #[ts(optional)]
        arcade: Option<bool>,
    },
    Vote {
        game: String,
    },
    /// Goes to the lobby of the vote's winner, or else of the first game in the queue.
    Next,
    /// Calls the room round one screen for a game that runs in the page. `lobby` ends that.
    Arcade {
        game: String,
    },
    /// Gives the night's points for one bout of that game.
    Award {
        winners: Vec<PlayerId>,
    },
    Night {
        stage: NightStage,
    },
    House(HouseChange),
    Rename {
        player: PlayerId,
        name: String,
    },
    Mute {
        player: PlayerId,
        muted: bool,
    },
    /// `table` is that of an earlier game, for a drawing that the night has kept.
    Wipe {
        canvas: CanvasId,
        #[ts(optional)]
        table: Option<u32>,
    },
}

impl Command {
    /// The `number` of the table that it is meant for, so that a late one cannot hit the next game.
    pub fn table(&self) -> Option<u32> {
        match self {
            Self::Act { table, .. } | Self::Pause { table, .. } | Self::Stop { table } => *table,
            _ => None,
        }
    }
}

/// Changes what it names, and leaves the rest.
#[derive(Debug, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Configure {
    pub game: Option<String>,
    #[ts(optional, type = "Record<string, unknown>")]
    pub settings: Option<Map<String, Value>>,
    pub level: Option<Level>,
    pub max_players: Option<usize>,
    pub locked: Option<bool>,
    pub listed: Option<bool>,
    pub address: Option<String>,
}

impl ClientMessage {
    pub fn from_frame(frame: Frame) -> Self {
        match frame {
            Frame::Text(text) => Self::from_text(&text),
            Frame::Binary(bytes) => Self::from_binary(bytes),
            Frame::Ping(_) | Frame::Pong(_) | Frame::Close => Self::Ping,
        }
    }

    pub fn from_text(text: &str) -> Self {
        let malformed = |id, detail: &dyn ToString| {
            // The parser quotes its input, which may be long.
            let detail: String = detail.to_string().chars().take(300).collect();
            Self::Unreadable { id, reason: msg!("message-malformed", detail = detail) }
        };
        if text.len() > limits::TEXT_FRAME_BYTES {
            return Self::Unreadable { id: None, reason: limits::too_large(limits::TEXT_FRAME_BYTES) };
        }
        let value: Value = match serde_json::from_str(text) {
            Ok(value) => value,
            Err(error) => return malformed(None, &error),
        };
        if value["type"] == "ping" {
            return Self::Ping;
        }
        let Some(id) = value["id"].as_u64().filter(|id| (1..MAX_ID).contains(id)) else {
            return malformed(None, &"`id` must be a whole number from 1");
        };
        match serde_json::from_value(value) {
            Ok(command) => Self::Request(Request { id, command }),
            Err(error) => malformed(Some(id), &error),
        }
    }

    pub fn from_binary(bytes: Bytes) -> Self {
        StrokeFrame::from_client(bytes)
            .map_or_else(|reason| Self::Unreadable { id: None, reason }, Self::Strokes)
    }
}

pub fn check_nonce(nonce: &str) -> Result<(), Message> {
    let fits = (2..=64).contains(&nonce.len()) && nonce.bytes().all(|byte| byte.is_ascii_hexdigit());
    if fits { Ok(()) } else { Err(msg!("nonce-invalid")) }
}
