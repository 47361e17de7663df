//! What a room keeps across a restart. Its JSON is a stored format: add fields with defaults, and
//! never change one.

use std::collections::{BTreeMap, VecDeque};

use parlor_engine::{Hash, Level, Message, Millis, PlayerKind, Seed};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::night::Night;
use super::record::Base64;
use crate::ids::{DeviceId, PlayerId, RoomCode, Token, random_bytes};
use crate::protocol::{House, Reach};

/// Everything but the game on the table.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub code: RoomCode,
    /// In the order of arrival.
    pub members: Vec<Member>,
    pub devices: Vec<Device>,
    /// The last number given to a player or a device.
    pub last_number: u32,
    pub host: Option<PlayerId>,
    /// The host who gets the role back after being away.
    pub owner: Option<PlayerId>,
    pub choices: Choices,
    /// By game: the settings that the host has changed.
    pub settings: BTreeMap<String, Map<String, Value>>,
    /// By game: the cards that have come up lately.
    pub spent: BTreeMap<String, Vec<String>>,
    /// The JPEGs that the settings name, by id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pictures: BTreeMap<String, Base64>,
    pub next_seed: Seed,
    /// Signs the watchers' tokens, and salts the hashes of devices and networks.
    pub secret: Hash,
    pub tickets: Vec<Ticket>,
    pub revoked: VecDeque<Revoked>,
    pub blocks: Vec<Block>,
    pub chat: VecDeque<ChatEntry>,
    /// How many lines there have ever been.
    pub chat_count: u64,
    pub tables_dealt: u32,
    pub stream_epoch: u32,
    /// Wall time since when nobody has been present.
    pub deserted_since: Option<Millis>,
    #[serde(default)]
    pub night: Night,
    /// By fingerprint, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub muted_browsers: Vec<Hash>,
    /// The names given since the deal. The game on the table keeps the old ones, which its seed is bound to.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub renamed: BTreeMap<PlayerId, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: PlayerId,
    pub name: String,
    pub kind: PlayerKind,
    /// A bot's is a number that no device has.
    pub device: DeviceId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<BotChoice>,
    pub watching: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub muted: bool,
    /// The last table that they were dealt into, which decides their place in the queue for a seat.
    pub last_table: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotChoice {
    pub model: String,
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Device {
    pub id: DeviceId,
    pub token: Hash,
    /// Of the id that a browser keeps across rooms.
    pub fingerprint: Option<Hash>,
    pub network: Hash,
    pub away: bool,
    pub last_request: u64,
    pub nonce: Option<String>,
}

/// What the host has chosen for the room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub game: String,
    pub level: Level,
    /// `None` for the game's default.
    pub max_players: Option<usize>,
    pub locked: bool,
    pub listed: bool,
    /// `None` for the server's best.
    pub address: Option<String>,
    /// The code of its first host's language, which decks and the computer's names start in.
    #[serde(default)]
    pub language: String,
    #[serde(default)]
    pub house: House,
}

impl Choices {
    pub fn switch_to(&mut self, game: &str) {
        if self.game != game {
            (self.game, self.max_players) = (game.to_owned(), None);
        }
    }
}

/// A token that no longer works, and what to tell its holder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revoked {
    pub token: Hash,
    /// Set where the device may not come back either.
    pub fingerprint: Option<Hash>,
    pub reason: Message,
}

/// Lets one new device take over a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket {
    pub secret: Hash,
    pub player: PlayerId,
    /// Wall time.
    pub until: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub network: Hash,
    /// Wall time.
    pub until: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatEntry {
    pub content: ChatContent,
    /// `None` for everyone, watchers too.
    pub readers: Option<Vec<PlayerId>>,
}

impl ChatEntry {
    pub fn is_for(&self, reader: Option<&PlayerId>) -> bool {
        self.readers.as_ref().is_none_or(|readers| reader.is_some_and(|reader| readers.contains(reader)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChatContent {
    Said { player: PlayerId, name: String, text: String, reach: Reach },
    Notice(Message),
}

impl RoomState {
    pub fn new(code: RoomCode, game: &str) -> Self {
        let game = game.to_owned();
        Self {
            secret: Hash(random_bytes()),
            tickets: Vec::new(),
            code,
            members: Vec::new(),
            devices: Vec::new(),
            last_number: 0,
            host: None,
            owner: None,
            choices: Choices {
                game,
                level: Level::default(),
                max_players: None,
                locked: false,
                listed: false,
                address: None,
                language: String::new(),
                house: House::default(),
            },
            settings: BTreeMap::new(),
            spent: BTreeMap::new(),
            pictures: BTreeMap::new(),
            next_seed: Seed(random_bytes()),
            revoked: VecDeque::new(),
            blocks: Vec::new(),
            chat: VecDeque::new(),
            chat_count: 0,
            tables_dealt: 0,
            stream_epoch: 0,
            deserted_since: None,
            night: Night::default(),
            muted_browsers: Vec::new(),
            renamed: BTreeMap::new(),
        }
    }

    pub fn member(&self, id: &PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == *id)
    }

    pub fn device(&self, id: DeviceId) -> Option<&Device> {
        self.devices.iter().find(|device| device.id == id)
    }

    pub fn members_on(&self, device: DeviceId) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| member.device == device)
    }

    pub fn is_agent(&self, device: DeviceId) -> bool {
        self.members_on(device).any(|member| member.kind == PlayerKind::Agent)
    }

    pub fn is_present(&self, member: &Member) -> bool {
        member.bot.is_some() || self.device(member.device).is_some_and(|device| !device.away)
    }

    /// Humans and agents.
    pub fn people(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.bot.is_none())
    }

    pub fn bots(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.bot.is_some())
    }

    pub fn host_device(&self) -> Option<DeviceId> {
        Some(self.member(self.host.as_ref()?)?.device)
    }

    /// The token for a TV or a spectator. It names its device, so that a removal can end it.
    pub fn watch_token(&self, fingerprint: Hash) -> Token {
        // The secret comes last, so that a signature cannot be extended to another token.
        let signature = Hash::of(&[&fingerprint.0, &self.secret.0]);
        Token::from_client(&format!("{}.{fingerprint}.{signature}", self.code))
    }

    /// The device that a watcher's token was given to.
    pub fn watcher_of(&self, token: &Token) -> Option<Hash> {
        let fingerprint = Hash(hex::FromHex::from_hex(token.expose().split('.').nth(1)?).ok()?);
        (self.watch_token(fingerprint).digest() == token.digest()).then_some(fingerprint)
    }

    /// Why a device may not come back, if it may not.
    pub fn check_not_removed(&self, fingerprint: Hash) -> Result<(), Message> {
        let removal = self.revoked.iter().find(|revoked| revoked.fingerprint == Some(fingerprint));
        removal.map_or(Ok(()), |removal| Err(removal.reason.clone()))
    }

    /// A hash that means nothing outside this room.
    pub fn salted(&self, text: &str) -> Hash {
        Hash::of(&[&self.secret.0, text.as_bytes()])
    }
}
