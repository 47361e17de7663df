//! A room as bytes for the store: snapshots and journal entries, each with a format version.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parlor_engine::{CanvasId, Catalogue, Match, Message, Millis, Saved};
use parlor_locales::Language;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::change::Change;
use super::state::RoomState;
use super::table::{Queue, Table};
use crate::ids::PlayerId;

/// 2 adds the night and the host's rules, and 3 the night's arcade games. All read alike, and an older version
/// must not drop what it does not know.
const FORMAT: u32 = 3;

#[derive(Serialize, Deserialize)]
struct Snapshot<Room> {
    format: u32,
    room: Room,
    table: Option<SavedTable>,
}

#[derive(Serialize, Deserialize)]
struct SavedTable {
    game: Saved,
    seats: Vec<PlayerId>,
    moderator: Option<PlayerId>,
    time: Millis,
    paused: bool,
    drawings: Vec<(CanvasId, Base64)>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    queues: BTreeMap<CanvasId, Queue>,
}

/// The changes of one commit, which hold or are lost together.
#[derive(Serialize, Deserialize)]
struct Entry {
    format: u32,
    changes: Vec<Change>,
}

/// Why stored bytes do not give a room.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it has format {0}, which needs a newer version of Parlor")]
    Newer(u32),
    #[error("{0}")]
    Damaged(String),
}

impl From<Message> for Unreadable {
    fn from(reason: Message) -> Self {
        Self::Damaged(Language::ENGLISH.say(&reason))
    }
}

pub fn write_snapshot(room: &RoomState, table: Option<&Table>) -> Vec<u8> {
    let table = table.map(|table| SavedTable {
        game: table.game.save(),
        seats: table.seats.clone(),
        moderator: table.moderator.clone(),
        time: table.time,
        paused: table.paused,
        queues: table.queues.clone(),
        drawings: table
            .drawings
            .iter()
            .map(|(&id, drawing)| (id, Base64(drawing.bytes().to_vec())))
            .collect(),
    });
    serde_json::to_vec(&Snapshot { format: FORMAT, room, table }).expect("a room is plain data")
}

pub fn write_entry(changes: Vec<Change>) -> Vec<u8> {
    serde_json::to_vec(&Entry { format: FORMAT, changes }).expect("changes are plain data")
}

pub fn read(
    snapshot: &[u8],
    journal: &[Vec<u8>],
    games: &Catalogue,
) -> Result<(RoomState, Option<Table>), Unreadable> {
    let Snapshot { mut room, table: saved, .. } = parse::<Snapshot<RoomState>>(snapshot)?;
    let mut table = None;
    if let Some(SavedTable { game, seats, moderator, time, paused, drawings, queues }) = saved {
        let game = Match::load(games.get(&game.terms.game)?, game)?;
        table = Some(Table { game, seats, moderator, time, paused, drawings: BTreeMap::new(), queues });
        for (canvas, ops) in drawings {
            Change::Drew { canvas, ops }.apply(&mut room, &mut table, games)?;
        }
    }
    table.iter().try_for_each(check)?;
    for entry in journal {
        for change in parse::<Entry>(entry)?.changes {
            change.apply(&mut room, &mut table, games)?;
        }
    }
    games.get(&room.choices.game)?;
    table.iter().try_for_each(check)?;
    Ok((room, table))
}

/// What a room relies on and no hash covers.
fn check(table: &Table) -> Result<(), Unreadable> {
    /// 34 years: far past any game, and short of the latest time that a game takes.
    const LATEST: Millis = 1 << 40;
    if table.seats.len() != table.game.roster().seats().len() {
        Err(Unreadable::Damaged("its seats are not its game's".to_owned()))
    } else if !(table.game.last_event_at()..LATEST).contains(&table.time) {
        Err(Unreadable::Damaged("its time is out of range".to_owned()))
    } else {
        Ok(())
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    // Only the place is kept: the parser's own words may quote a seed or a word.
    let damaged =
        |error: serde_json::Error| Unreadable::Damaged(format!("bad JSON at column {}", error.column()));
    match serde_json::from_slice::<Header>(bytes).map_err(damaged)?.format {
        1..=FORMAT => serde_json::from_slice(bytes).map_err(damaged),
        other => Err(Unreadable::Newer(other)),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Base64(pub Vec<u8>);

impl std::fmt::Display for Base64 {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&STANDARD.encode(&self.0))
    }
}

impl Serialize for Base64 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Base64 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        STANDARD.decode(String::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
    }
}
