use serde::Serialize;
use ts_rs::TS;

use super::cells::{AREA, Cells, SIDE};
use super::things::{self, Difficulty, Hero, Monster, Species, Square, Thing};
use super::{Action, Dungeon};
use crate::common::direction::Direction;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub difficulty: Difficulty,
    /// The 5x5 floor, row by row. Null is fog.
    pub squares: Vec<Option<Sight>>,
    pub hero: Hero,
    pub fight: Option<Fight>,
    /// Counts from 1.
    pub depth: usize,
    pub floors: usize,
    /// All the gold on this floor and those above.
    pub hoard: u32,
    /// The percentage of this floor that has been seen.
    pub explored: u32,
    /// How many actions have been played.
    pub turn: u32,
    /// What the last one led to, in order.
    pub last: Vec<Happening>,
    /// Whether you are the hero.
    pub playing: bool,
    /// Null while play goes on.
    pub ending: Option<Ending>,
    /// Every floor in full, once the game is over.
    pub maps: Vec<Vec<Square>>,
}

/// What is known of a square.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Sight {
    pub thing: Thing,
    pub monster: Option<Monster>,
    pub visited: bool,
    /// On hard, for a visited square: how many wraiths are one step away.
    pub warning: u32,
    /// On hard: a wraith may be hiding here. The warnings around it may tell.
    pub risky: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Fight {
    /// Where the monster stands.
    pub cell: usize,
    /// The health that its next blow will cost, after the shield.
    pub blow: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Happening {
    Walked { direction: Direction },
    TorchDied,
    Stumbled,
    Found { thing: Thing, gold: u32 },
    Met { species: Species },
    Struck { roll: u32, damage: u32, cell: usize },
    Beat { species: Species, gold: u32 },
    Hurt { species: Species, damage: u32, cell: usize },
    Fled { roll: u32 },
    Drank { healed: u32 },
    Descended { depth: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Escaped,
    Slain,
    Caught,
    LostInTheDark,
    GaveUp,
}

impl View {
    pub fn of(game: &Dungeon, playing: bool) -> Self {
        let (floor, is_over) = (game.floor(), game.ending.is_some());
        let haunt = (game.difficulty == Difficulty::Hard).then(|| floor.haunt());
        let hiding = haunt
            .as_ref()
            .filter(|_| !is_over)
            .map_or(Cells::default(), |haunt| haunt.suspected(floor.visited) - haunt.exposed(floor.visited));
        let shown = if is_over { Cells::ALL } else { floor.seen() };
        let sight = |cell: usize| {
            let (square, visited, risky) = (floor.squares[cell], floor.visited.has(cell), hiding.has(cell));
            let warning = haunt.as_ref().filter(|_| visited).map_or(0, |haunt| haunt.warning(cell));
            Sight { thing: square.thing, monster: square.monster.filter(|_| !risky), visited, warning, risky }
        };
        Self {
            difficulty: game.difficulty,
            squares: (0..AREA).map(|cell| shown.has(cell).then(|| sight(cell))).collect(),
            hero: game.hero.clone(),
            fight: game.fight,
            depth: game.depth,
            floors: game.floors.len(),
            hoard: (1..=game.depth).map(|depth| things::hoard(game.difficulty, depth)).sum(),
            explored: floor.seen().count() * 100 / AREA as u32,
            turn: game.turn,
            last: game.last.clone(),
            playing,
            ending: game.ending,
            maps: game.floors.iter().filter(|_| is_over).map(|floor| floor.squares.to_vec()).collect(),
        }
    }

    /// The squares that the hero can step to or attack.
    pub fn ways(&self) -> impl Iterator<Item = (Direction, usize, Sight)> {
        Direction::ALL.into_iter().filter_map(|direction| {
            let cell = direction.step(self.hero.cell, SIDE)?;
            let sight = self.squares[cell].filter(|sight| sight.thing != Thing::Wall)?;
            Some((direction, cell, sight))
        })
    }

    pub fn is_at_door(&self) -> bool {
        self.squares[self.hero.cell].is_some_and(|sight| sight.thing == Thing::Door)
    }

    pub fn offers(&self) -> Vec<Action> {
        if !self.playing || self.ending.is_some() {
            return Vec::new();
        }
        let mut offers = match self.fight {
            Some(_) => vec![Action::Attack, Action::Flee],
            None => self.ways().map(|(direction, ..)| Action::Move { direction }).collect(),
        };
        if self.hero.potions > 0 && self.hero.health < self.hero.max_health {
            offers.push(Action::Drink);
        }
        if self.is_at_door() && self.fight.is_none() {
            offers.extend([Action::Descend, Action::Leave]);
        }
        offers
    }
}
