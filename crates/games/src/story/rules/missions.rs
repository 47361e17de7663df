//! Missions: their stages, deadlines and dilemmas.

use super::clock::{News, TICKS_A_DAY, end_of_day};
use super::people::Memory;
use super::*;

/// The last main mission. Side and hidden ones come after it.
pub const FINALE: usize = 4;
/// The stage at which a failed main mission reopens.
const DETOUR: usize = 2;
const FAILURES_ALLOWED: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stand {
    #[default]
    Unknown,
    Offered,
    Active,
    Done,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissionKind {
    Main,
    Side,
    Hidden,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mission {
    pub stand: Stand,
    pub stage: usize,
    /// The last tick of its last day.
    pub due: Option<u32>,
    /// The skills that have failed at this stage.
    pub spent: Vec<Skill>,
    /// Whether this stage's scene has been told.
    pub seen: bool,
    /// Whose side the hero took in the end.
    pub side: Option<usize>,
}

impl Tale {
    pub fn kind(&self, mission: usize) -> MissionKind {
        match &self.plan().plots[mission] {
            plot if plot.hidden => MissionKind::Hidden,
            plot if plot.parties.is_some() => MissionKind::Side,
            _ => MissionKind::Main,
        }
    }

    /// How many main missions are done.
    pub fn chapter(&self) -> usize {
        self.missions[..FINALE].iter().filter(|mission| mission.stand == Stand::Done).count()
    }

    pub fn active(&self) -> impl Iterator<Item = usize> {
        (0..self.missions.len()).filter(|&mission| self.missions[mission].stand == Stand::Active)
    }

    pub fn next_place(&self, mission: usize) -> usize {
        self.plan().plots[mission].trials[self.missions[mission].stage].place
    }

    pub(super) fn stage(&self, mission: usize) -> (Cue, [Skill; 2]) {
        let stage = self.missions[mission].stage;
        (self.line(mission, &stage.to_string()), self.plan().plots[mission].trials[stage].skills)
    }

    /// A line of a mission in the book. The third main mission is about the scapegoat.
    pub fn line(&self, mission: usize, name: &str) -> Cue {
        let cue = Cue::new(format!("mission.{mission}.{name}"));
        if mission == 2 { cue.who(self.world.scapegoat) } else { cue }
    }

    /// The label, outcome, summary and aftermath of one side of a dilemma.
    pub fn decision(&self, mission: usize, side: usize) -> Cue {
        self.line(mission, ["x", "y"][side])
    }

    /// Whether both people in a mission are alive.
    pub(super) fn has_its_cast(&self, mission: usize) -> bool {
        self.plan().plots[mission].parties.iter().flatten().all(|&person| !self.people[person].dead)
    }

    /// The side missions that `person` has to give, if their faction will deal with the hero.
    pub(super) fn given_by(&self, person: usize, stand: Stand) -> impl Iterator<Item = usize> {
        self.plan().plots.iter().enumerate().filter_map(move |(mission, plot)| {
            let is_theirs = !plot.hidden && plot.parties.is_some_and(|[giver, _]| giver == person);
            let is_open = self.missions[mission].stand == stand && self.has_its_cast(mission);
            let is_timely = stand == Stand::Offered || self.has_time_for_a_favour();
            (is_theirs && is_open && is_timely && self.band_of(person) >= Band::Neutral).then_some(mission)
        })
    }

    /// Favours are rationed by chapter, so that they never bury the mystery.
    fn has_time_for_a_favour(&self) -> bool {
        let taken = self.missions[FINALE + 1..]
            .iter()
            .filter(|it| !matches!(it.stand, Stand::Unknown | Stand::Offered));
        taken.count() < 1 + 2 * self.chapter() && self.active().count() < 3
    }

    pub(super) fn on_offer(&self) -> impl Iterator<Item = usize> {
        self.present().flat_map(|person| self.given_by(person, Stand::Offered))
    }

    pub(super) fn uncover_mission(&mut self) {
        let is_here = |&mission: &usize| {
            self.kind(mission) == MissionKind::Hidden && self.next_place(mission) == self.at
        };
        if let Some(mission) = (0..self.missions.len()).find(is_here)
            && self.has_its_cast(mission)
        {
            self.start(mission);
        }
    }

    pub(super) fn start(&mut self, mission: usize) {
        let has_deadline = mission != FINALE && self.kind(mission) != MissionKind::Hidden;
        self.missions[mission].stand = Stand::Active;
        self.missions[mission].due = has_deadline.then(|| end_of_day(self.tick + 3 * TICKS_A_DAY));
        self.tell(self.line(mission, "brief"));
        self.places[self.next_place(mission)].known = true;
        self.changes.push(Change::Mission(mission, Progress::Active));
    }

    pub(super) fn look_for_a_stage(&mut self) {
        let waiting = self.active().find(|&mission| mission != FINALE && self.next_place(mission) == self.at);
        if let Some(mission) = waiting {
            self.face(mission);
        }
    }

    pub(super) fn face(&mut self, mission: usize) {
        self.focus = Focus::Stage(mission);
        let (scene, _) = self.stage(mission);
        let was_seen = std::mem::replace(&mut self.missions[mission].seen, true);
        self.tell(if was_seen {
            Cue::new("stage.again").quoting(self.line(mission, "title"))
        } else {
            scene
        });
    }

    fn move_to_stage(&mut self, mission: usize, stage: usize) {
        let state = &mut self.missions[mission];
        (state.stage, state.seen, state.spent) = (stage, false, Vec::new());
        self.places[self.next_place(mission)].known = true;
        if self.focus == Focus::Stage(mission) {
            self.focus = Focus::Free;
        }
    }

    pub(super) fn pass_stage(&mut self, mission: usize) {
        if mission > FINALE {
            self.focus = Focus::Dilemma(mission);
            self.tell(self.line(mission, "dilemma"));
        } else if self.missions[mission].stage == 0 {
            self.tell(self.line(mission, "then"));
            self.move_to_stage(mission, 1);
        } else {
            self.finish_chapter(mission);
        }
    }

    pub(super) fn fail_stage(&mut self, mission: usize, skill: Skill) {
        let state = &mut self.missions[mission];
        state.spent.push(skill);
        if state.spent.len() < FAILURES_ALLOWED {
            self.tell(Cue::new("stage.last-chance").joined().optional());
        } else if state.stage == DETOUR {
            // There is no third way, so the second one gives in, at a price.
            self.tell(self.line(mission, "dearly"));
            self.tick += TICKS_A_DAY;
            self.earn(-10);
            self.finish_chapter(mission);
        } else {
            self.fail(mission, "stage.botched");
        }
    }

    /// A main mission reopens another way. Any other is lost, and its giver remembers.
    pub(super) fn fail(&mut self, mission: usize, why: &str) {
        self.tell(Cue::new(why).quoting(self.line(mission, "title")));
        self.changes.push(Change::Mission(mission, Progress::Failed));
        self.missions[mission].due = None;
        let Some([giver, _]) = self.plan().plots[mission].parties else {
            self.tell(self.line(mission, "detour").joined());
            self.changes.push(Change::Mission(mission, Progress::Reopened));
            return self.move_to_stage(mission, DETOUR);
        };
        self.close(mission, Stand::Failed);
        if self.kind(mission) == MissionKind::Side && self.has_its_cast(mission) {
            self.tell(Cue::new("stage.let-down").who(giver).joined());
            self.impress(giver, Memory::LetDown(mission), -1, -10);
        }
    }

    fn close(&mut self, mission: usize, stand: Stand) {
        self.missions[mission].stand = stand;
        if [Focus::Stage(mission), Focus::Dilemma(mission)].contains(&self.focus) {
            self.focus = Focus::Free;
        }
        self.changes.extend((stand == Stand::Done).then_some(Change::Mission(mission, Progress::Done)));
    }

    fn finish_chapter(&mut self, mission: usize) {
        self.close(mission, Stand::Done);
        let found: &[Lore] = match mission {
            0 => &[Lore::Clue(0)],
            1 => &[Lore::Clue(1), Lore::Hint],
            2 => &[Lore::Frame],
            _ => &[Lore::Clue(2), Lore::Proof],
        };
        for &lore in found {
            self.learn(lore);
        }
        if mission == 0 {
            self.tell(Cue::new("story.suspects"));
            self.places[1..=SUSPECTS].iter_mut().for_each(|seat| seat.known = true);
        } else {
            self.weigh_the_evidence();
        }
        if mission == 1 {
            self.learn(Lore::Rumour);
        }
        if mission.is_multiple_of(2) {
            self.agenda.push((self.tick + 3, News::Reflection(mission / 2)));
        }
        self.start(mission + 1);
    }

    pub(super) fn take_side(&mut self, side: usize) {
        let Focus::Dilemma(mission) = self.focus else { return };
        let Some(parties) = self.plan().plots[mission].parties else { return };
        self.tell(self.decision(mission, side).part(1));
        self.missions[mission].side = Some(side);
        self.close(mission, Stand::Done);
        self.impress(parties[side], Memory::Favoured(mission), 2, 25);
        // Crossing the one who asked costs more than crossing the one who did not.
        self.impress(parties[1 - side], Memory::Crossed(mission), -2, [-10, -20][side]);
        match self.kind(mission) {
            MissionKind::Side if side == 0 => self.earn(12),
            MissionKind::Side => {}
            _ => self.gain(Item::Tonic),
        }
        self.agenda.push((self.tick + 4, News::Aftermath(mission)));
    }
}
