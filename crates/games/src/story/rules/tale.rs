//! The state of one story, and the small changes that every deed is made of.

use super::clock::News;
use super::hero::Hero;
use super::missions::Mission;
use super::people::Person;
use super::plan::{INN, Plan};
use super::travel::Encounter;
use super::*;

/// What has the hero's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Free,
    Stage(usize),
    Dilemma(usize),
    Road { encounter: Encounter, to: usize },
    Market,
    Accusing,
    Showdown,
    Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub holder: usize,
    pub visited: bool,
    pub known: bool,
    pub searches: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tale {
    pub world: World,
    pub genre: Genre,
    pub tone: Tone,
    pub level: Level,
    pub hero: Hero,
    pub at: usize,
    pub focus: Focus,
    pub tick: u32,
    pub turns: u32,
    pub places: [Place; PLACES],
    pub people: [Person; PEOPLE],
    pub standing: [i32; FACTIONS],
    pub missions: Vec<Mission>,
    pub lore: Vec<Lore>,
    pub exposed: Vec<Lore>,
    /// What is yet to happen without the hero, and at which tick.
    pub agenda: Vec<(u32, News)>,
    /// What has happened, and how it was told.
    pub history: Vec<(u32, News, Cue)>,
    pub encounters_met: usize,
    /// Journeys since the last encounter.
    pub quiet_journeys: usize,
    pub checks: Vec<Grade>,
    pub ending: Option<Ending>,
    /// The last turn's.
    pub cues: Vec<Cue>,
    pub changes: Vec<Change>,
}

impl Tale {
    pub fn begin(world: World, genre: Genre, tone: Tone, calling: Calling, level: Level) -> Self {
        let mut tale = Self {
            genre,
            tone,
            level,
            hero: Hero::new(calling),
            at: INN,
            focus: Focus::Free,
            tick: 0,
            turns: 0,
            places: world.holders.map(|holder| Place { holder, visited: false, known: false, searches: 0 }),
            people: Default::default(),
            standing: [0; FACTIONS],
            missions: vec![Mission::default(); genre.plan().plots.len()],
            lore: Vec::new(),
            exposed: Vec::new(),
            agenda: clock::agenda(&world, tone),
            history: Vec::new(),
            encounters_met: 0,
            quiet_journeys: 0,
            checks: Vec::new(),
            ending: None,
            cues: Vec::new(),
            changes: Vec::new(),
            world,
        };
        tale.tell(Cue::new("story.opening"));
        tale.tell(Cue::new(format!("tone.{}.opening", word(tone))).joined());
        tale.tell(Cue::new(format!("story.{}", word(calling))));
        tale.tell(Cue::new("theme.opening").joined());
        tale.tie();
        tale.arrive(INN);
        tale.start(0);
        tale
    }

    pub fn plan(&self) -> &'static Plan {
        self.genre.plan()
    }

    pub(super) fn tell(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    pub(super) fn heal(&mut self, amount: i32) {
        let change = (self.hero.health + amount).clamp(0, MOST_HEALTH) - self.hero.health;
        self.hero.health += change;
        self.changes.extend((change != 0).then_some(Change::Health(change)));
    }

    pub(super) fn earn(&mut self, amount: i32) {
        let change = amount.max(-self.hero.money);
        self.hero.money += change;
        self.changes.extend((change != 0).then_some(Change::Money(change)));
    }

    pub(super) fn shift_standing(&mut self, faction: usize, amount: i32) {
        let change = (self.standing[faction] + amount).clamp(-100, 100) - self.standing[faction];
        self.standing[faction] += change;
        self.changes.extend((change != 0).then_some(Change::Standing(faction, change)));
    }

    pub(super) fn gain(&mut self, item: Item) {
        self.hero.pack.push(item);
        self.changes.push(Change::Gained(item));
    }

    /// The material that the hero has less of.
    pub(super) fn gain_part(&mut self) {
        let count = |kind| self.hero.pack.iter().filter(|&&item| item == Item::Part(kind)).count();
        self.gain(Item::Part(usize::from(count(1) < count(0))));
    }

    pub(super) fn lose(&mut self, item: Item) {
        if let Some(index) = self.hero.pack.iter().position(|&held| held == item) {
            self.hero.pack.remove(index);
            self.changes.push(Change::Lost(item));
        }
    }

    pub fn price(&self, item: Item) -> i32 {
        let percent = [160, 125, 100, 80, 60][self.band_here() as usize] + self.scarcity();
        (item.worth() * percent + 50) / 100
    }

    /// Always below the price, so that trading back and forth makes nobody rich.
    pub fn resale(&self, item: Item) -> i32 {
        (item.worth() * [20, 30, 40, 45, 50][self.band_here() as usize] + 50) / 100
    }

    pub fn band_here(&self) -> Band {
        Band::of(self.standing[self.places[self.at].holder])
    }
}
