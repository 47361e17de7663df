//! Skills and kit.

use serde::Serialize;
use ts_rs::TS;

pub const MOST_HEALTH: i32 = 10;
/// A skill this high unlocks a deed of its own.
pub const KNACK_AT: i32 = 38;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Might,
    Stealth,
    Charm,
    Insight,
    Learning,
    Craft,
}

impl Skill {
    pub const ALL: [Self; 6] =
        [Self::Might, Self::Stealth, Self::Charm, Self::Insight, Self::Learning, Self::Craft];

    /// Failing at these hurts; failing at the others costs goodwill.
    pub fn is_physical(self) -> bool {
        matches!(self, Self::Might | Self::Stealth | Self::Craft)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Calling {
    Sleuth,
    Fighter,
    Rogue,
    Scholar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Tonic,
    Part(usize),
    Gear(Skill),
    Masterpiece,
}

impl Item {
    pub fn worth(self) -> i32 {
        match self {
            Self::Part(_) => 4,
            Self::Tonic => 12,
            Self::Gear(_) => 20,
            Self::Masterpiece => 40,
        }
    }

    /// The health that it restores, or what it adds to a check.
    pub fn power(self) -> i32 {
        match self {
            Self::Tonic => 4,
            Self::Part(_) => 0,
            Self::Gear(_) => 3,
            Self::Masterpiece => 2,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hero {
    pub calling: Calling,
    pub skills: [i32; 6],
    pub health: i32,
    pub money: i32,
    pub pack: Vec<Item>,
}

impl Hero {
    pub fn new(calling: Calling) -> Self {
        let (best, second) = match calling {
            Calling::Sleuth => (Skill::Insight, Skill::Charm),
            Calling::Fighter => (Skill::Might, Skill::Craft),
            Calling::Rogue => (Skill::Stealth, Skill::Charm),
            Calling::Scholar => (Skill::Learning, Skill::Craft),
        };
        let mut skills = [27; 6];
        (skills[best as usize], skills[second as usize]) = (32, 31);
        let pack = vec![Item::Gear(best), Item::Tonic, Item::Part(0)];
        Self { calling, skills, health: MOST_HEALTH, money: 15, pack }
    }

    pub fn has(&self, item: Item) -> bool {
        self.pack.contains(&item)
    }

    pub fn has_knack(&self, skill: Skill) -> bool {
        self.skills[skill as usize] >= KNACK_AT
    }

    pub fn strength(&self, skill: Skill) -> i32 {
        let aids = [Item::Gear(skill), Item::Masterpiece].into_iter().filter(|&item| self.has(item));
        self.skills[skill as usize] + aids.map(Item::power).sum::<i32>()
    }
}
