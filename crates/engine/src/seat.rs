use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Message, msg};

/// A place at the table, numbered from 0 in the order of arrival. A seat is never reused.
pub type Seat = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PlayerKind {
    Human,
    Bot,
    Agent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub kind: PlayerKind,
    /// Bots only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
}

impl Player {
    pub fn human(name: impl Into<String>) -> Self {
        Self { name: name.into(), kind: PlayerKind::Human, level: None }
    }

    pub fn bot(name: impl Into<String>, level: Level) -> Self {
        Self { name: name.into(), kind: PlayerKind::Bot, level: Some(level) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    Away,
    /// Gone for good. The seat keeps its score.
    Left,
}

/// Who looks at a game, or acts in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    Seat(Seat),
    /// A TV or a spectator. The public never acts.
    Public,
    /// Runs the game without playing in it.
    Moderator,
}

impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Public | Self::Moderator => None,
        }
    }

    /// The seat, or the refusal for one who has none.
    pub fn seated(self) -> Result<Seat, Message> {
        self.seat().ok_or_else(|| msg!("game-not-seated"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Seats(Vec<Seat>),
}

impl Audience {
    pub fn includes(&self, viewer: Viewer) -> bool {
        match self {
            Self::Everyone => true,
            Self::Seats(seats) => viewer.seat().is_some_and(|seat| seats.contains(&seat)),
        }
    }
}

/// Everyone who has had a seat in a match, and whether they are here now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(Vec<(Player, Presence)>);

impl Roster {
    pub(crate) fn add(&mut self, player: Player) -> Seat {
        self.0.push((player, Presence::Here));
        self.0.len() - 1
    }

    pub(crate) fn set_presence(&mut self, seat: Seat, presence: Presence) {
        self.0[seat].1 = presence;
    }

    pub(crate) fn name_bots(&mut self, name: &str) {
        for (bot, _) in self.0.iter_mut().filter(|(player, _)| player.kind == PlayerKind::Bot) {
            name.clone_into(&mut bot.name);
        }
    }

    pub fn seats(&self) -> std::ops::Range<Seat> {
        0..self.0.len()
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.0[seat].0
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.player(seat).name
    }

    /// A seat that never existed reads as [`Presence::Left`].
    pub fn presence(&self, seat: Seat) -> Presence {
        self.0.get(seat).map_or(Presence::Left, |(_, presence)| *presence)
    }

    pub fn is_here(&self, seat: Seat) -> bool {
        self.presence(seat) == Presence::Here
    }

    pub fn has_left(&self, seat: Seat) -> bool {
        self.presence(seat) == Presence::Left
    }

    pub fn here(&self) -> impl Iterator<Item = Seat> + '_ {
        self.seats().filter(|&seat| self.is_here(seat))
    }

    /// The seats that are here or may come back.
    pub fn remaining(&self) -> impl Iterator<Item = Seat> + '_ {
        self.seats().filter(|&seat| !self.has_left(seat))
    }
}
