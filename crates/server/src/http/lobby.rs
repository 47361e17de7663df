//! `GET /api/lobby`: who is playing now, and the rooms that anyone may join.

use std::sync::{Mutex, PoisonError};

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use parlor_engine::{Millis, PlayerKind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::AppState;
use crate::clock::Now;
use crate::ids::RoomCode;
use crate::limits;
use crate::protocol::{PlayerPresence, RoomView};

const FRESH_FOR: Millis = 3_000;
const MOST_ROOMS_SHOWN: usize = 50;

// A node keeps its own in its lease, for the others to add to theirs.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Lobby {
    live: LiveCounts,
    rooms: Vec<Listing>,
}

#[derive(Clone, Serialize, Deserialize, TS)]
struct LiveCounts {
    rooms: usize,
    players: usize,
}

impl Lobby {
    pub fn of(mut rooms: Vec<Listing>) -> Self {
        rooms.retain(|room| room.players > 0);
        let live = LiveCounts { rooms: rooms.len(), players: rooms.iter().map(|room| room.players).sum() };
        rooms.retain(|room| room.public);
        Self { live, rooms }.fullest_first()
    }

    fn merge(mut self, other: Self) -> Self {
        self.live.rooms += other.live.rooms;
        self.live.players += other.live.players;
        // A room that has just moved may still be in its old node's report.
        let new =
            other.rooms.into_iter().filter(|room| self.rooms.iter().all(|known| known.code != room.code));
        self.rooms.extend(new.collect::<Vec<_>>());
        self.fullest_first()
    }

    fn fullest_first(mut self) -> Self {
        self.rooms.sort_by(|a, b| (b.players, a.code.as_str()).cmp(&(a.players, b.code.as_str())));
        self.rooms.truncate(MOST_ROOMS_SHOWN);
        self
    }
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Listing {
    code: RoomCode,
    game: String,
    phase: String,
    host: String,
    /// How many are present.
    players: usize,
    #[serde(skip)]
    public: bool,
}

impl Listing {
    pub fn of(room: RoomView) -> Self {
        let host = room.players.iter().find(|player| Some(&player.id) == room.host.as_ref());
        let present =
            room.players.iter().filter(|p| p.presence != PlayerPresence::Away && p.kind != PlayerKind::Bot);
        Self {
            host: host.map(|host| host.name.clone()).unwrap_or_default(),
            players: present.count(),
            public: room.listed && !room.locked && room.players.len() < limits::SEATS,
            code: room.code,
            game: room.game,
            phase: room.phase.to_owned(),
        }
    }
}

/// The last answer, and when it was made.
#[derive(Default)]
pub struct Cache(Mutex<Option<(Millis, Lobby)>>);

pub async fn lobby(State(app): AppState) -> impl IntoResponse {
    let now = Now::read().steady;
    let mut cache = app.lobby.0.lock().unwrap_or_else(PoisonError::into_inner);
    cache.take_if(|(made_at, _)| *made_at + FRESH_FOR <= now);
    let (_, lobby) = cache.get_or_insert_with(|| {
        let reports = app.rooms.cluster().map(|cluster| cluster.reports_of_others()).unwrap_or_default();
        let others = reports.iter().filter_map(|report| serde_json::from_slice(report).ok());
        (now, others.fold(Lobby::of(app.rooms.listings()), Lobby::merge))
    });
    ([(header::CACHE_CONTROL, "max-age=3")], Json(lobby.clone()))
}
