//! Where the computer fires, from public marks alone: misses, hits and wrecks.

use parlor_engine::{Level, Rng};

use super::fleet::{Area, Berth, LENGTHS, SIDE, area_of, cells_of};
use super::view::Waters;

/// One ship through two hits is about this much likelier than two ships that touch there.
const PER_HIT: u32 = 16;

pub fn shot(waters: &Waters, level: Level, rng: &mut Rng) -> Option<usize> {
    let chart = Chart::of(waters);
    let choices = match level {
        Level::Easy if chart.wounds == 0 || rng.chance(1, 3) => chart.untried,
        Level::Easy => chart.beside_wounds(),
        Level::Normal if rng.chance(1, 8) => chart.untried,
        Level::Normal if chart.wounds == 0 => possible(&chart.density()),
        Level::Normal => likeliest(&chart.density(), chart.untried),
        Level::Hard => chart.best_shots(),
    };
    rng.pick(&cells_of(choices).collect::<Vec<_>>()).copied()
}

type Density = [u32; SIDE * SIDE];

struct Chart {
    untried: Area,
    /// Hits on ships that are still afloat.
    wounds: Area,
    /// The lengths of those ships.
    afloat: Vec<usize>,
}

impl Chart {
    fn of(waters: &Waters) -> Self {
        let is_afloat = |ship: &usize| waters.ships.iter().all(|wreck| wreck.ship != *ship);
        Self {
            untried: waters.untried(),
            wounds: waters.hits() & !waters.known_ships(),
            afloat: (0..LENGTHS.len()).filter(is_afloat).map(|ship| LENGTHS[ship]).collect(),
        }
    }

    /// For each untried cell, the ways that a ship could lie across it. While a ship is wounded,
    /// only the ways through a wound count.
    fn density(&self) -> Density {
        let mut density = [0; SIDE * SIDE];
        for area in self.afloat.iter().flat_map(|&length| Berth::all(length)).map(Berth::area) {
            let wounds = area & self.wounds;
            if area & !self.untried == wounds && (wounds != 0 || self.wounds == 0) {
                for cell in cells_of(area & self.untried) {
                    density[cell] += PER_HIT.pow(wounds.count_ones());
                }
            }
        }
        density
    }

    fn best_shots(&self) -> Area {
        let density = self.density();
        let possible = possible(&density);
        if self.wounds != 0 || !self.afloat.contains(&2) {
            return likeliest(&density, possible);
        }
        // Every ship covers both colours of a chessboard, so searching one colour finds even the
        // shortest. Keeping to the colour with less left to search saves about a shot a game.
        let dark = cells_where(|cell| (cell / SIDE + cell % SIDE) % 2 == 1);
        let (dark, light) = (possible & dark, possible & !dark);
        match dark.count_ones().cmp(&light.count_ones()) {
            std::cmp::Ordering::Less => likeliest(&density, dark),
            std::cmp::Ordering::Equal => likeliest(&density, possible),
            std::cmp::Ordering::Greater => likeliest(&density, light),
        }
    }

    fn beside_wounds(&self) -> Area {
        let touch = |a: usize, b: usize| (a / SIDE).abs_diff(b / SIDE) + (a % SIDE).abs_diff(b % SIDE) == 1;
        self.untried & cells_where(|cell| cells_of(self.wounds).any(|wound| touch(cell, wound)))
    }
}

fn cells_where(holds: impl Fn(usize) -> bool) -> Area {
    (0..SIDE * SIDE).filter(|&cell| holds(cell)).map(area_of).sum()
}

fn possible(density: &Density) -> Area {
    cells_where(|cell| density[cell] > 0)
}

fn likeliest(density: &Density, among: Area) -> Area {
    let most = cells_of(among).map(|cell| density[cell]).max();
    among & cells_where(|cell| Some(density[cell]) == most)
}
