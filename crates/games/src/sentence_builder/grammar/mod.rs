//! The narrator where no model is set up. It reads the whole tale afresh for each sentence, and fills
//! the pattern that best fits what the last one brought in. No replay runs it, so all of it may change.

mod choice;
mod entity;
mod lexicon;
mod name;
mod pattern;
mod phrase;
mod plot;
mod reader;
mod reading;
mod scene;
mod story;
#[cfg(test)]
mod tests;
mod token;
mod utterance;

use parlor_engine::Rng;
use serde::Serialize;
use ts_rs::TS;

use self::choice::Aim;
use self::entity::Entity;
use self::story::Story;
use super::{Author, Sentence};

const CAST_LISTED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Chapter {
    Setup,
    Trouble,
    Turn,
    Resolution,
}

impl Chapter {
    /// Where a model should be in a tale of `length` sentences. A long tale goes round again.
    pub fn at(length: usize) -> Self {
        match length / 2 % 12 {
            0..=2 => Self::Setup,
            3..=6 => Self::Trouble,
            7..=8 => Self::Turn,
            _ => Self::Resolution,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Person,
    Creature,
    Place,
    Food,
    Thing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Member {
    pub name: String,
    pub role: Role,
    /// Dead, departed, eaten or lost.
    pub gone: bool,
}

/// The sentence that follows a player's, which is the last of `tale`.
pub fn answer(tale: &[Sentence], spark: u32) -> String {
    write(tale, spark, Aim::Answer)
}

/// The sentence that ends `tale`.
pub fn close(tale: &[Sentence], spark: u32) -> String {
    write(tale, spark, Aim::Close)
}

fn write(tale: &[Sentence], spark: u32, aim: Aim) -> String {
    let mut rng = Rng::from_number(u64::from(spark) << 32 | tale.len() as u64);
    choice::sentence(&Story::read(tale, true), tale, aim, &mut rng)
}

/// The cast, the latest first, and how far the tale has come.
pub fn survey(tale: &[Sentence], is_english: bool) -> (Vec<Member>, Chapter) {
    let story = Story::read(tale, is_english);
    let mut cast: Vec<&Entity> = story.cast.iter().filter(|one| one.role().is_some()).collect();
    cast.sort_by_key(|one| std::cmp::Reverse((one.seen, one.told)));
    let members = cast
        .iter()
        .take(CAST_LISTED)
        .filter_map(|one| Some(Member { name: one.label(), role: one.role()?, gone: !one.is_here() }));
    let by_model = tale.iter().rev().take(2).any(|one| one.by == Author::Model);
    (members.collect(), if by_model { Chapter::at(tale.len()) } else { story.plot.chapter() })
}
