//! Test support for games: the conformance kit, a table to play at in virtual time, a sample game
//! and the TypeScript export.

mod conformance;
pub mod sample;
mod table;
pub mod typescript;

pub use conformance::{Conformance, check};
pub use table::TestTable;

#[cfg(test)]
mod tests;
