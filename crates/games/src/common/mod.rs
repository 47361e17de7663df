//! What several games share.

pub mod alphabet;
pub mod best_of;
#[cfg(test)]
pub mod checks;
pub mod data;
pub mod direction;
pub mod grid;
pub mod in_a_row;
pub mod keyword;
pub mod language;
pub mod opener;
pub mod party;
pub mod patience;
pub mod pile;
#[cfg(test)]
pub mod uniform;
