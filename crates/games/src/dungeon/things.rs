//! What a dungeon holds, and the numbers that balance it.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const POTION_HEALS: u32 = 5;
/// On the stairs between two floors.
pub const REST_HEALS: u32 = 3;
pub const SWORD_ADDS: u32 = 2;
/// The lowest roll that gets away unhurt.
pub const SAFE_FLIGHT: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// The steps that a new torch lasts: one fewer on each floor down.
    pub fn torch(self, depth: usize) -> u32 {
        let first = match self {
            Self::Easy => 26,
            Self::Normal => 20,
            Self::Hard => 14,
        };
        first + 1 - depth as u32
    }

    /// What each floor down adds to full health. Against wraiths it would only lengthen the torch.
    pub fn growth(self) -> u32 {
        if self == Self::Hard { 0 } else { 2 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Hero {
    pub cell: usize,
    pub health: u32,
    pub max_health: u32,
    /// The steps of light that are left. In the dark, each step costs 1 health.
    pub torch: u32,
    pub gold: u32,
    pub potions: u32,
    /// Added to each attack roll.
    pub sword: u32,
    /// Taken off each blow.
    pub shield: u32,
}

impl Hero {
    pub fn new(difficulty: Difficulty, cell: usize) -> Self {
        let (health, potions) = match difficulty {
            Difficulty::Easy => (10, 1),
            Difficulty::Normal => (8, 0),
            Difficulty::Hard => (3, 0),
        };
        let torch = difficulty.torch(1);
        Self { cell, health, max_health: health, torch, gold: 0, potions, sword: 0, shield: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Floor,
    Wall,
    Door,
    Treasure,
    Potion,
    Sword,
    Shield,
}

/// `depth` counts from 1.
pub fn treasure_worth(depth: usize) -> u32 {
    10 * depth as u32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Species {
    Slime,
    Goblin,
    Troll,
    Dragon,
    /// The only monster of the hardest level. It hides, and cannot be fought.
    Wraith,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Monster {
    pub species: Species,
    pub health: u32,
    /// Its blows run from this to `strongest`, before the shield.
    pub weakest: u32,
    pub strongest: u32,
    /// What beating it brings.
    pub gold: u32,
}

impl Monster {
    pub fn new(species: Species) -> Self {
        let (health, weakest, strongest, gold) = match species {
            Species::Slime => (4, 1, 2, 5),
            Species::Goblin => (6, 1, 3, 10),
            Species::Troll => (10, 2, 5, 25),
            Species::Dragon => (15, 3, 7, 60),
            Species::Wraith => (0, 0, 0, 0),
        };
        Self { species, health, weakest, strongest, gold }
    }

    pub fn blows(self) -> RangeInclusive<u32> {
        self.weakest..=self.strongest
    }
}

/// A monster stands on the thing that it guards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Square {
    pub thing: Thing,
    pub monster: Option<Monster>,
}

impl Square {
    pub const fn of(thing: Thing) -> Self {
        Self { thing, monster: None }
    }

    fn guarded((thing, species): (Thing, Species)) -> Self {
        Self { thing, monster: Some(Monster::new(species)) }
    }
}

/// All that a floor holds besides bare ground. Only where it lies is left to chance.
pub fn stock(difficulty: Difficulty, depth: usize) -> Vec<Square> {
    use Species::{Dragon, Goblin, Slime, Troll, Wraith};
    use Thing::{Door, Floor, Potion, Shield, Sword, Treasure, Wall};

    const GUARDED: [[(Thing, Species); 5]; super::DEEPEST] = [
        [(Door, Troll), (Sword, Slime), (Shield, Goblin), (Treasure, Goblin), (Treasure, Slime)],
        [(Door, Troll), (Potion, Slime), (Treasure, Goblin), (Treasure, Goblin), (Treasure, Troll)],
        [(Door, Troll), (Sword, Troll), (Potion, Goblin), (Treasure, Goblin), (Treasure, Dragon)],
        [(Door, Dragon), (Shield, Troll), (Potion, Goblin), (Treasure, Troll), (Treasure, Troll)],
        [(Door, Dragon), (Potion, Troll), (Treasure, Troll), (Treasure, Dragon), (Treasure, Dragon)],
    ];
    let (guarded, loose) = if difficulty == Difficulty::Hard {
        // One wraith lies under treasure, as bait.
        let wraiths = [vec![(Treasure, Wraith)], vec![(Floor, Wraith); 3 + depth / 2]].concat();
        (wraiths, vec![Door, Potion, Treasure, Treasure, Treasure, Treasure, Wall, Wall])
    } else {
        (GUARDED[depth - 1].to_vec(), vec![Potion, Treasure, Treasure, Wall, Wall, Wall, Wall])
    };
    guarded.into_iter().map(Square::guarded).chain(loose.into_iter().map(Square::of)).collect()
}

/// The gold on a floor, less any that a wraith lies under.
pub fn hoard(difficulty: Difficulty, depth: usize) -> u32 {
    let worth = |Square { thing, monster }: Square| {
        let treasure = if thing == Thing::Treasure { treasure_worth(depth) } else { 0 };
        match monster {
            Some(monster) if monster.species == Species::Wraith => 0,
            Some(monster) => monster.gold + treasure,
            None => treasure,
        }
    };
    stock(difficulty, depth).into_iter().map(worth).sum()
}
