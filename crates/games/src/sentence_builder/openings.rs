//! The deck: scenes, and heroes to put in them.

use parlor_engine::Rng;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Openings {
    /// Each has a `*` where its hero goes.
    pub(super) scenes: Vec<String>,
    pub(super) heroes: Vec<String>,
}

impl Openings {
    pub fn built_in() -> Self {
        let lines = include_str!("openings.txt").lines().filter(|line| !line.is_empty());
        let (scenes, heroes) = lines.map(str::to_owned).partition(|line| line.contains('*'));
        Self { scenes, heroes }
    }

    pub fn draw(&self, rng: &mut Rng) -> Option<String> {
        Some(rng.pick(&self.scenes)?.replacen('*', rng.pick(&self.heroes)?, 1))
    }
}
