//! What the rules hand to the teller after a turn.

use super::{Grade, Item, Lore, Skill};

/// A passage to be told, and who and what it is about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cue {
    pub key: String,
    /// Which of the line's parts.
    pub part: usize,
    pub who: Option<usize>,
    pub people: Vec<usize>,
    pub place: Option<usize>,
    pub factions: Vec<usize>,
    pub item: Option<Item>,
    /// Another passage that this one quotes.
    pub quoted: Option<Box<Cue>>,
    /// It goes on from the passage before, in the same paragraph.
    pub joins: bool,
    /// It is left out once each of its variants has been told.
    pub optional: bool,
}

impl Cue {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), ..Self::default() }
    }

    pub fn part(self, part: usize) -> Self {
        Self { part, ..self }
    }

    pub fn who(self, person: usize) -> Self {
        Self { who: Some(person), ..self }
    }

    pub fn people(self, people: Vec<usize>) -> Self {
        Self { people, ..self }
    }

    pub fn place(self, place: usize) -> Self {
        Self { place: Some(place), ..self }
    }

    pub fn factions(self, factions: &[usize]) -> Self {
        Self { factions: factions.to_vec(), ..self }
    }

    pub fn item(self, item: Item) -> Self {
        Self { item: Some(item), ..self }
    }

    pub fn quoting(self, quoted: Self) -> Self {
        Self { quoted: Some(Box::new(quoted)), ..self }
    }

    pub fn joined(self) -> Self {
        Self { joins: true, ..self }
    }

    pub fn optional(self) -> Self {
        Self { optional: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Active,
    Done,
    Failed,
    Reopened,
}

/// A change to the state that the player is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Checked(Skill, Grade),
    Skill(Skill, i32),
    Knack(Skill),
    Health(i32),
    Money(i32),
    Standing(usize, i32),
    Gained(Item),
    Lost(Item),
    Remembers(usize),
    Learned(Lore),
    Exposed(Lore),
    Mission(usize, Progress),
    Died(usize),
}
