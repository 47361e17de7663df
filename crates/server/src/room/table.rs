use std::collections::BTreeMap;

use parlor_canvas::Drawing;
use parlor_engine::{Audience, CanvasId, Match, Millis, Seat};

use crate::ids::PlayerId;

/// The game that a room is playing, or has just finished.
pub struct Table {
    pub game: Match,
    /// By seat. A computer that fills a seat has an id and is no member of the room.
    pub seats: Vec<PlayerId>,
    pub moderated: bool,
    /// Room time as last journaled.
    pub time: Millis,
    pub paused: bool,
    pub drawings: BTreeMap<CanvasId, Drawing>,
}

impl Table {
    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.seats.iter().position(|seated| seated == player)
    }

    pub fn ops_of(&self, canvas: CanvasId) -> &[u8] {
        self.drawings.get(&canvas).map_or(&[], Drawing::bytes)
    }

    /// `None` for everyone.
    pub fn players_in(&self, audience: Audience) -> Option<Vec<PlayerId>> {
        match audience {
            Audience::Everyone => None,
            Audience::Seats(seats) => Some(seats.into_iter().map(|seat| self.seats[seat].clone()).collect()),
        }
    }
}
