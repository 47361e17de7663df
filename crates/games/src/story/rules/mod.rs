//! The rules of a story, in numbers alone. They never read the prose: they name a [`Cue`] for each
//! thing that is to be told, so any sentence can be rewritten without changing a replay.
//!
//! Everything in this folder, `plans/` and the order of the deeds included, is fixed by the rules version.

mod check;
mod clock;
mod cue;
mod deed;
mod finale;
mod hero;
mod lore;
mod missions;
mod people;
mod plan;
mod play;
mod tale;
mod travel;
mod world;

pub use check::{Grade, Odds};
pub use clock::{LAST_DAY, day_of};
pub use cue::{Change, Cue, Progress};
pub use deed::{Deed, LETTERED};
pub use finale::Ending;
pub use hero::{Calling, Item, KNACK_AT, MOST_HEALTH, Skill};
pub use lore::{Fit, Lore};
pub use missions::Stand;
pub use parlor_engine::Level;
pub use people::Band;
#[cfg(test)]
pub use plan::SOURCES;
pub use plan::{FACTIONS, Genre, MARKS, PEOPLE, PLACES, SUSPECTS};
pub use tale::{Focus, Tale};
pub use world::{Tone, World};

/// A one-word variant in lower case, as plans, books and messages spell it.
pub fn word(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}
