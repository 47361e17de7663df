//! Time, and what happens in it without the hero.

use super::people::Memory;
use super::plan::INN;
use super::world::Upheaval;
use super::*;

pub const TICKS_A_DAY: u32 = 6;
pub const LAST_DAY: u32 = 18;
/// How long before a death its warning comes.
const WARNING: u32 = 8;

pub fn day_of(tick: u32) -> u32 {
    tick / TICKS_A_DAY + 1
}

pub fn end_of_day(tick: u32) -> u32 {
    day_of(tick) * TICKS_A_DAY - 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Warning(Upheaval),
    Strikes(Upheaval),
    Battle,
    Truce,
    /// The last day draws nearer.
    Omen(usize),
    /// What came of a dilemma.
    Aftermath(usize),
    /// The hero's own stake in the story.
    Reflection(usize),
}

pub fn agenda(world: &World, tone: Tone) -> Vec<(u32, News)> {
    let mut agenda = vec![(35, News::Omen(0)), (70, News::Omen(1)), (95, News::Omen(2))];
    for &(upheaval, tick) in world.upheavals(tone) {
        agenda.push((tick, News::Strikes(upheaval)));
        match upheaval {
            Upheaval::War => agenda.extend([(tick + 19, News::Battle), (tick + 72, News::Truce)]),
            Upheaval::Murder | Upheaval::Calamity => agenda.push((tick - WARNING, News::Warning(upheaval))),
            _ => {}
        }
    }
    agenda
}

impl Tale {
    pub fn has_happened(&self, news: News) -> bool {
        self.history.iter().any(|(_, past, _)| *past == news)
    }

    /// Per cent on every price.
    pub(super) fn scarcity(&self) -> i32 {
        50 * i32::from(self.has_happened(News::Strikes(Upheaval::Shortage)))
    }

    /// Added to every difficulty.
    pub(super) fn curfew(&self) -> i32 {
        2 * i32::from(self.has_happened(News::Strikes(Upheaval::Curfew)))
    }

    pub(super) fn is_at_war(&self) -> bool {
        self.has_happened(News::Strikes(Upheaval::War)) && !self.has_happened(News::Truce)
    }

    fn target_of(&self, upheaval: Upheaval) -> Option<usize> {
        match upheaval {
            Upheaval::Murder => Some(self.world.targets[0]),
            Upheaval::Calamity => Some(self.world.targets[1]),
            _ => None,
        }
    }

    fn threat_to(&self, person: usize) -> Option<Upheaval> {
        [Upheaval::Murder, Upheaval::Calamity].into_iter().find(|&upheaval| {
            self.target_of(upheaval) == Some(person)
                && self.has_happened(News::Warning(upheaval))
                && !self.has_happened(News::Strikes(upheaval))
        })
    }

    pub fn is_in_danger(&self, person: usize) -> bool {
        self.threat_to(person).is_some() && !self.people[person].recalls(Memory::Rescue)
    }

    pub(super) fn protect(&mut self, person: usize) {
        let Some(threat) = self.threat_to(person) else { return };
        self.tell(Cue::new(format!("event.{}.rescue", word(threat))).who(person).place(self.at));
        self.impress(person, Memory::Rescue, 3, 20);
    }

    /// At most one piece of news a turn, so that a page stays a page.
    pub(super) fn let_the_world_move(&mut self) {
        if day_of(self.tick) > LAST_DAY {
            return self.end(Ending::Late, None);
        }
        let is_overdue = |&mission: &usize| {
            self.missions[mission].due.is_some_and(|due| due < self.tick)
                && self.next_place(mission) != self.at
        };
        for mission in self.active().filter(is_overdue).collect::<Vec<_>>() {
            self.fail(mission, "stage.overdue");
        }
        // The turn that closes a mission has enough to tell.
        if self.changes.iter().any(|change| matches!(change, Change::Mission(..))) {
            return;
        }
        let is_ready = |&(tick, news): &(u32, News)| match news {
            // Nobody is killed under the hero's eyes.
            News::Strikes(upheaval)
                if self.target_of(upheaval).is_some_and(|it| self.home(it) == self.at) =>
            {
                false
            }
            _ => tick <= self.tick,
        };
        let due = self.agenda.iter().copied().filter(is_ready).min_by_key(|&(tick, _)| tick);
        if let Some((_, news)) = due {
            self.agenda.retain(|&(_, other)| other != news);
            self.happen(news);
        }
    }

    fn happen(&mut self, news: News) {
        let [first, second] = self.world.warring;
        let is_tipped = self.standing[second] > self.standing[first];
        let (winner, loser) = if is_tipped { (second, first) } else { (first, second) };
        let cue = match news {
            News::Aftermath(mission) => return self.follow_up(mission),
            News::Reflection(number) => return self.tell(Cue::new(format!("theme.{number}"))),
            News::Omen(number) => Cue::new(format!("event.omen.{number}")),
            News::Warning(upheaval) => {
                // However late the warning came, there is time to act on it.
                for (tick, _) in self.agenda.iter_mut().filter(|(_, next)| *next == News::Strikes(upheaval)) {
                    *tick = self.tick + WARNING;
                }
                self.about_target(upheaval, "warning")
            }
            News::Strikes(upheaval) => match self.target_of(upheaval) {
                Some(person) if self.people[person].recalls(Memory::Rescue) => {
                    self.about_target(upheaval, "spared")
                }
                Some(_) => self.about_target(upheaval, "death"),
                None => Cue::new(format!("event.{}", word(upheaval)))
                    .factions(&[first.min(second), first.max(second)]),
            },
            News::Battle => {
                self.places[INN].holder = winner;
                Cue::new("event.battle").factions(&[winner, loser])
            }
            News::Truce => {
                self.places
                    .iter_mut()
                    .filter(|place| place.holder == loser)
                    .for_each(|it| it.holder = winner);
                Cue::new("event.truce").factions(&[winner, loser])
            }
        };
        self.tell(cue.clone());
        self.history.push((self.tick, news, cue));
        if let News::Strikes(upheaval) = news
            && let Some(person) = self.target_of(upheaval)
            && !self.people[person].recalls(Memory::Rescue)
        {
            self.kill(person);
        }
    }

    fn about_target(&mut self, upheaval: Upheaval, name: &str) -> Cue {
        let person = self.target_of(upheaval).expect("only a danger to someone has a warning");
        self.places[self.home(person)].known = true;
        Cue::new(format!("event.{}.{name}", word(upheaval))).who(person).place(self.home(person))
    }

    fn follow_up(&mut self, mission: usize) {
        let (Some(side), Some(parties)) = (self.missions[mission].side, self.plan().plots[mission].parties)
        else {
            return;
        };
        if self.has_its_cast(mission) {
            self.tell(self.decision(mission, side).part(3));
            self.shift_standing(self.plan().roles[parties[side]].faction, 5);
        }
    }

    fn kill(&mut self, person: usize) {
        self.people[person].dead = true;
        self.changes.push(Change::Died(person));
        for mission in self.active().filter(|&mission| !self.has_its_cast(mission)).collect::<Vec<_>>() {
            self.fail(mission, "stage.orphaned");
        }
    }
}
