use std::collections::BTreeMap;

use parlor_engine::{Arg, CanvasId, Hash, Level, Message, Millis, Outcome, PlayerKind, Seat, Seed};
use parlor_locales::Language;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{House, NightView};
use crate::ids::{PlayerId, RoomCode, Token};
use crate::wire::Frame;

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage<'a> {
    /// `last_id` is the device's last request that changed anything.
    Welcome {
        last_id: u64,
    },
    /// `now` is room time.
    State {
        now: Millis,
        #[ts(as = "State<'static>")]
        state: &'a RawValue,
    },
    /// With `reset`, these lines replace all earlier ones.
    Chat {
        reset: bool,
        lines: Vec<ChatLine>,
    },
    Ok {
        id: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        link: Option<String>,
    },
    Refused {
        id: Option<u64>,
        reason: Reason,
    },
    Pong {
        now: Millis,
    },
    /// The socket closes after this. `retry` says whether connecting again makes sense.
    Bye {
        reason: Reason,
        retry: bool,
    },
}

impl ServerMessage<'_> {
    pub fn frame(&self) -> Frame {
        Frame::Text(serde_json::to_string(self).expect("messages are plain data"))
    }

    pub fn bye(reason: &Message, language: Language) -> Self {
        let retry = reason.key.starts_with("limit-")
            || matches!(
                reason.key.as_str(),
                "server-stopping" | "store-failed" | "store-unreachable" | "room-moved" | "message-too-large"
            );
        Self::Bye { reason: Reason::new(reason, language), retry }
    }
}

/// A message key with its arguments, and the words for them in the reader's language.
#[derive(Serialize, TS)]
pub struct Reason {
    pub code: String,
    pub args: BTreeMap<String, Arg>,
    pub message: String,
}

impl Reason {
    pub fn new(message: &Message, language: Language) -> Self {
        Self { code: message.key.clone(), args: message.args.clone(), message: language.say(message) }
    }
}

/// The answer to making or joining a room.
#[derive(Debug, Serialize, TS)]
pub struct Admission {
    pub code: RoomCode,
    pub player_id: PlayerId,
    pub token: Token,
}

/// All that one socket may know. Each replaces the last whole, so there are no gaps to notice.
#[derive(Serialize, TS)]
pub struct State<'a> {
    pub room: &'a RoomView,
    pub you: You,
    /// Null in the lobby.
    pub table: Option<TableView>,
}

#[derive(Serialize, TS)]
pub struct RoomView {
    pub code: RoomCode,
    pub game: String,
    pub phase: &'static str,
    pub host: Option<PlayerId>,
    pub players: Vec<PlayerView>,
    pub locked: bool,
    pub listed: bool,
    /// Of the computer, where it fills a seat.
    pub level: Level,
    pub max_players: usize,
    /// Whether the host would run a game that started now, and not play in it.
    pub moderated: bool,
    /// A secret setting shows only its length.
    #[ts(type = "Record<string, unknown>")]
    pub settings: Map<String, Value>,
    /// The home page's address for guests.
    pub address: String,
    /// How many games the room has begun: the `number` of the last table.
    pub games_dealt: u32,
    /// To the next game's seed. Null during a game.
    #[ts(type = "string | null")]
    pub commitment: Option<Hash>,
    /// What the built-in bot cannot do under these settings, if one is in the room.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bot_caveat: Option<Message>,
    /// Left out while the host has set none of its rules.
    #[serde(skip_serializing_if = "House::is_default")]
    #[ts(as = "Option<House>", optional)]
    pub house: House,
    /// Once there is a plan, or more than one player has points.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub night: Option<NightView>,
}

#[derive(Clone, Serialize, TS)]
pub struct PlayerView {
    pub id: PlayerId,
    pub name: String,
    pub kind: PlayerKind,
    pub score: i64,
    pub presence: PlayerPresence,
    /// In the game on the table.
    pub seat: Option<Seat>,
    /// Whether a game that started now would seat them.
    pub plays_next: bool,
    /// They chose to sit out.
    pub watching: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub muted: bool,
    /// For a bot that the host has added.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bot: Option<BotView>,
}

#[derive(Clone, Serialize, TS)]
pub struct BotView {
    pub model: String,
    pub level: Level,
    /// It is out of budget, or its provider is down.
    pub sits_out: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PlayerPresence {
    Connected,
    /// Without a socket, and still counted as present.
    Reconnecting,
    Away,
}

#[derive(Serialize, TS)]
pub struct You {
    /// This device's players. A watcher has none.
    pub players: Vec<PlayerId>,
    pub host: bool,
    /// Whether this device runs the game on the table without playing in it.
    pub moderator: bool,
    /// Whose view this is.
    pub seat: Option<Seat>,
    /// The device must be handed to this seat, and has the public view until then.
    pub pass_to: Option<Seat>,
    /// This device's answer to the commitment.
    pub nonce: Option<String>,
    /// This device's choice in the vote on the next game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub vote: Option<String>,
    /// What the host can pick as the room's address.
    pub addresses: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct TableView {
    /// Counts the room's games.
    pub number: u32,
    /// Of the stroke stream. It changes with each game, and whenever the room is loaded.
    pub epoch: u32,
    pub seats: Vec<SeatView>,
    #[ts(type = "unknown")]
    pub view: Value,
    /// Why room time stands still, if it does.
    pub hold: Option<Hold>,
    /// Those that this socket may read.
    pub canvases: Vec<CanvasView>,
    #[ts(type = "string")]
    pub commitment: Hash,
    #[ts(type = "string")]
    pub binding: Hash,
    /// The hash of all events so far, in a game that hides no move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "string")]
    pub chain: Option<Hash>,
    /// This and the outcome are null until the game is over.
    #[ts(type = "string | null")]
    pub seed: Option<Seed>,
    pub outcome: Option<Outcome>,
}

#[derive(Serialize, TS)]
pub struct SeatView {
    pub player: PlayerId,
    pub name: String,
    pub kind: PlayerKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    Paused,
    TooFewPlayers,
    Passing,
    /// The room was just loaded, and none of its players is back yet.
    Restored,
}

#[derive(Serialize, TS)]
pub struct CanvasView {
    pub id: CanvasId,
    pub writable: bool,
    pub finished: bool,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ChatLine {
    Said { player: PlayerId, name: String, text: String, reach: Reach },
    Notice(Reason),
}

/// Who can see a line of chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Everyone,
    /// Some of the players, as the game decided.
    Some,
    /// Its sender alone: it was nearly right.
    Close,
    /// Its sender alone: it would give something away, or the host has them muted.
    Withheld,
}
