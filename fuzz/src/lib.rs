//! Fuzz targets for all that Parlor reads. `docs/fuzzing.md` describes them, and `fuzz/run` runs them.

mod fixtures;
pub mod mutation;
mod oracles;
mod repeats;
mod targets;

use std::sync::LazyLock;

use parlor_engine::{Catalogue, Hash, Rng};

pub use crate::oracles::cpu_time;
pub use crate::targets::TARGETS;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(parlor_games::catalogue);

pub struct Target {
    pub name: &'static str,
    /// Panics at a fault. The same input takes the same course.
    pub run: fn(&[u8]),
    /// Valid inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// What the fuzzer should try putting into an input.
    pub dictionary: fn() -> Vec<String>,
}

fn rng_of(bytes: &[u8]) -> Rng {
    Rng::from_key(Hash::of(&[bytes]))
}
