//! What the seed decides, once, before the first question is asked.

use parlor_engine::Rng;

use super::plan::{ENCOUNTERS, FACTIONS, Genre, INN, MARKS, MOTIVES, PEOPLE, PLACES, SUSPECTS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Earnest,
    Light,
    Grim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upheaval {
    War,
    Murder,
    Shortage,
    Calamity,
    Curfew,
}

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    /// For a player who skips the question.
    pub genre: Genre,
    pub culprit: usize,
    /// Framed by the culprit, and like them in every mark but the last.
    pub scapegoat: usize,
    pub motive: usize,
    /// One bit for each mark. No two suspects have the same.
    pub marks: [usize; SUSPECTS],
    /// The places around the inn, clockwise. Neighbours are joined by a road.
    pub ring: Vec<usize>,
    /// The places with a road to the inn.
    pub spokes: Vec<usize>,
    pub friend: usize,
    pub rival: usize,
    /// Who is in danger from the murder and from the calamity.
    pub targets: [usize; 2],
    /// The first wins unless the player tips it.
    pub warring: [usize; 2],
    pub holders: [usize; PLACES],
    pub upheavals: [(Upheaval, u32); 5],
    pub encounters: Vec<usize>,
    /// Where the prose starts in each list of variants.
    pub voice: usize,
}

fn shuffled(range: std::ops::Range<usize>, rng: &mut Rng) -> Vec<usize> {
    let mut items: Vec<usize> = range.collect();
    rng.shuffle(&mut items);
    items
}

impl World {
    pub fn draw(rng: &mut Rng) -> Self {
        const ALL_MARKS: usize = (1 << MARKS) - 1;
        const LAST_MARK: usize = 1 << (MARKS - 1);
        let suspects = shuffled(0..SUSPECTS, rng);
        let guilty = rng.below(ALL_MARKS + 1);
        // Leaving out a pattern and its opposite gives each value of each mark to three suspects.
        let unused = guilty ^ (1 + rng.below(2));
        let mut patterns = vec![guilty, guilty ^ LAST_MARK];
        let taken = [guilty, guilty ^ LAST_MARK, unused, unused ^ ALL_MARKS];
        patterns.extend((0..=ALL_MARKS).filter(|pattern| !taken.contains(pattern)));
        let mut marks = [0; SUSPECTS];
        for (&suspect, pattern) in suspects.iter().zip(patterns) {
            marks[suspect] = pattern;
        }
        let ring = shuffled(1..PLACES, rng);
        let spokes = (0..ring.len()).filter(|step| step % 2 == 0 || rng.chance(1, 3)).map(|step| ring[step]);
        let spokes = spokes.collect();
        let (locals, factions) = (shuffled(SUSPECTS..PEOPLE, rng), shuffled(0..FACTIONS, rng));
        let mut at = |earliest: u32| earliest + rng.below(4) as u32;
        let upheavals = [
            (Upheaval::War, at(7)),
            (Upheaval::Murder, at(22)),
            (Upheaval::Shortage, at(29)),
            (Upheaval::Calamity, at(41)),
            (Upheaval::Curfew, at(47)),
        ];
        Self {
            genre: Genre::ALL[rng.below(Genre::ALL.len())],
            culprit: suspects[0],
            scapegoat: suspects[1],
            motive: rng.below(MOTIVES),
            marks,
            ring,
            spokes,
            friend: locals[0],
            rival: rng.below(SUSPECTS),
            targets: [locals[1], locals[2]],
            warring: [factions[0], factions[1]],
            holders: std::array::from_fn(|place| match place {
                INN => factions[2],
                seat @ 1..=FACTIONS => seat - 1,
                wild => factions[wild - 4],
            }),
            upheavals,
            encounters: shuffled(0..ENCOUNTERS, rng),
            voice: rng.below(1000),
        }
    }

    /// A lighter story is spared the later ones.
    pub fn upheavals(&self, tone: Tone) -> &[(Upheaval, u32)] {
        match tone {
            Tone::Light => &self.upheavals[..3],
            Tone::Earnest => &self.upheavals[..4],
            Tone::Grim => &self.upheavals,
        }
    }

    pub fn mark(&self, suspect: usize, mark: usize) -> usize {
        self.marks[suspect] >> mark & 1
    }

    pub fn has_road(&self, from: usize, to: usize) -> bool {
        let step = |place| self.ring.iter().position(|&other| other == place);
        match (step(from), step(to)) {
            (Some(from), Some(to)) => [1, self.ring.len() - 1].contains(&from.abs_diff(to)),
            _ => self.spokes.contains(&from.max(to)),
        }
    }
}
