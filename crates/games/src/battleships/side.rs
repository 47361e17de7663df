use parlor_engine::{Message, Rng, msg};

use super::fleet::{self, Area, Berth, Direction, LENGTHS, SIDE, area_of, cells_of, covered};
use super::view::{Ship, Shot, Waters};
use crate::common::grid;

/// One player's fleet, and the shots fired at it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Side {
    /// The ships placed so far.
    pub fleet: Vec<Berth>,
    pub ready: bool,
    pub shots: Vec<Shot>,
}

impl Side {
    pub fn place(&mut self, ship: usize, cell: usize, direction: Direction) -> Result<(), Message> {
        let (row, column) = (cell / SIDE, cell % SIDE);
        let Some(&length) = LENGTHS.get(ship).filter(|_| ship <= self.fleet.len()) else {
            return Err(if self.is_complete() {
                msg!("battleships-all-placed")
            } else {
                msg!("battleships-out-of-order", ship = self.fleet.len())
            });
        };
        let berth = Berth::new(row, column, direction, length).ok_or_else(|| {
            msg!("battleships-off-the-board", length = length, cell = grid::cell_name(row, column))
        })?;
        let others = self.fleet.iter().enumerate().filter(|&(other, _)| other != ship);
        if let Some(clash) = cells_of(berth.area() & covered(others.map(|(_, &berth)| berth))).next() {
            return Err(msg!("battleships-overlap", cell = grid::cell_name(clash / SIDE, clash % SIDE)));
        }
        match self.fleet.get_mut(ship) {
            Some(old) => *old = berth,
            None => self.fleet.push(berth),
        }
        Ok(())
    }

    pub fn place_at_random(&mut self, rng: &mut Rng) {
        let kept = if self.is_complete() { &[] } else { self.fleet.as_slice() };
        self.fleet = fleet::complete(kept, rng);
    }

    pub fn undo(&mut self) -> Result<(), Message> {
        self.fleet.pop().map(drop).ok_or_else(|| msg!("battleships-nothing-to-undo"))
    }

    pub fn confirm(&mut self) -> Result<(), Message> {
        if !self.is_complete() {
            return Err(msg!("battleships-incomplete", count = LENGTHS.len() - self.fleet.len()));
        }
        self.ready = true;
        Ok(())
    }

    pub fn take_shot(&mut self, cell: usize) -> Result<(), Message> {
        let (row, column) = (cell / SIDE, cell % SIDE);
        let before = covered_by(&self.shots);
        if before & area_of(cell) != 0 {
            return Err(msg!("battleships-fired-before", cell = grid::cell_name(row, column)));
        }
        let struck = self.fleet.iter().position(|berth| berth.area() & area_of(cell) != 0);
        let sank = struck.filter(|&ship| self.fleet[ship].area() & !before == area_of(cell));
        self.shots.push(Shot { row, column, hit: struck.is_some(), sank });
        Ok(())
    }

    fn is_complete(&self) -> bool {
        self.fleet.len() == LENGTHS.len()
    }

    pub fn losses(&self) -> usize {
        self.shots.iter().filter(|shot| shot.sank.is_some()).count()
    }

    /// `in_full` is for the owner, and for everyone once the game is over.
    pub fn view(&self, in_full: bool) -> Waters {
        let fired = covered_by(&self.shots);
        let ships = self.fleet.iter().enumerate();
        let ships = ships.map(|(ship, &berth)| Ship { ship, berth, sunk: berth.area() & !fired == 0 });
        Waters {
            ready: self.ready,
            ships: ships.filter(|ship| in_full || ship.sunk).collect(),
            shots: self.shots.clone(),
        }
    }
}

pub fn covered_by<'a>(shots: impl IntoIterator<Item = &'a Shot>) -> Area {
    shots.into_iter().fold(0, |area, shot| area | area_of(shot.row * SIDE + shot.column))
}
