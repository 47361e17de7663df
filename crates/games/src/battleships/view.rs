use parlor_engine::Seat;
use serde::Serialize;
use ts_rs::TS;

use super::fleet::{Area, Berth, SIDE, covered};
use super::side::covered_by;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub stage: Stage,
    /// By the seat that owns the fleet.
    pub waters: [Waters; 2],
    pub you: Option<Seat>,
    /// Who fires next. Null while ships are placed, and once the game is over.
    pub turn: Option<Seat>,
    /// Who fired last.
    pub last: Option<Seat>,
    pub winner: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Placing,
    Firing,
    Over,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Waters {
    /// Its owner has confirmed the fleet.
    pub ready: bool,
    /// All of your own ships, but only the sunk ones of another fleet until the game is over.
    pub ships: Vec<Ship>,
    /// The shots fired at this fleet, oldest first.
    pub shots: Vec<Shot>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Ship {
    /// 0 to 4: battleship (4 long), cruiser (3), submarine (3), destroyer (2), patrol boat (2).
    pub ship: usize,
    pub berth: Berth,
    pub sunk: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Shot {
    pub row: usize,
    pub column: usize,
    pub hit: bool,
    /// The ship that this shot sank.
    pub sank: Option<usize>,
}

impl View {
    /// The viewer's own waters, while they are placing ships.
    pub fn to_place(&self) -> Option<&Waters> {
        self.waters.get(self.you?).filter(|own| self.stage == Stage::Placing && !own.ready)
    }

    /// The other side's waters, if it is the viewer's shot.
    pub fn to_fire_at(&self) -> Option<&Waters> {
        self.turn.filter(|&seat| self.you == Some(seat)).map(|seat| &self.waters[1 - seat])
    }
}

impl Waters {
    pub fn untried(&self) -> Area {
        !covered_by(&self.shots) & ((1 << (SIDE * SIDE)) - 1)
    }

    pub fn hits(&self) -> Area {
        covered_by(self.shots.iter().filter(|shot| shot.hit))
    }

    pub fn known_ships(&self) -> Area {
        covered(self.ships.iter().map(|ship| ship.berth))
    }
}
