use std::cmp::Ordering;
use std::collections::BTreeMap;

use parlor_canvas::{Drawing, Limit, decode, visible};
use parlor_engine::{Audience, CanvasId, Match, Message, Millis, Seat, msg};
use serde::{Deserialize, Serialize};

use super::record::Base64;
use crate::ids::PlayerId;

/// The game that a room is playing, or has just finished.
pub struct Table {
    pub game: Match,
    /// By seat. A computer that fills a seat has an id and is no member of the room.
    pub seats: Vec<PlayerId>,
    /// Who runs the game without playing, if it has such a role.
    pub moderator: Option<PlayerId>,
    /// Room time as last journaled.
    pub time: Millis,
    pub paused: bool,
    pub drawings: BTreeMap<CanvasId, Drawing>,
    /// The last ops queued for replay on each open canvas, so that a crash loses none of them.
    pub queues: BTreeMap<CanvasId, Queue>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Queue {
    /// How many ops the canvas had before these.
    pub index: u32,
    pub ops: Base64,
}

impl Table {
    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.seats.iter().position(|seated| seated == player)
    }

    pub fn ops_of(&self, canvas: CanvasId) -> &[u8] {
        self.drawings.get(&canvas).map_or(&[], Drawing::bytes)
    }

    pub fn shows_something(&self, canvas: CanvasId) -> bool {
        decode(self.ops_of(canvas)).is_ok_and(|ops| !visible(&ops).is_empty())
    }

    pub fn op_count(&self, canvas: CanvasId) -> u32 {
        self.drawings.get(&canvas).map_or(0, Drawing::op_count)
    }

    /// Adds ops that their sender expects to follow the first `index` of the log.
    pub fn draw(&mut self, canvas: CanvasId, index: u32, ops: &[u8]) -> Result<(), Message> {
        let drawing = self.drawings.entry(canvas).or_default();
        let result = match index.cmp(&drawing.op_count()) {
            Ordering::Less => Err(msg!("draw-repeated")),
            Ordering::Greater => Err(msg!("draw-gap")),
            Ordering::Equal => drawing.append(ops).map_err(refusal),
        };
        if drawing.op_count() == 0 {
            self.drawings.remove(&canvas);
        }
        result
    }

    /// `None` for everyone.
    pub fn players_in(&self, audience: Audience) -> Option<Vec<PlayerId>> {
        match audience {
            Audience::Everyone => None,
            Audience::Seats(seats) => Some(seats.into_iter().map(|seat| self.seats[seat].clone()).collect()),
        }
    }
}

pub fn refusal(limit: Limit) -> Message {
    match limit {
        Limit::Malformed(fault) => msg!("draw-malformed", detail = fault.to_string()),
        Limit::Bytes(bytes) => msg!("draw-too-large", kilobytes = bytes / 1024),
        Limit::Fills(fills) => msg!("draw-too-many-fills", limit = fills),
        Limit::Ink(_) => msg!("draw-too-much-ink"),
    }
}
