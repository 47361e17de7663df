//! Journeys, and what is met on the way.

use parlor_engine::Rng;

use super::plan::Prize;
use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encounter {
    Chance(usize),
    /// Sent by someone with a grudge.
    Ambush(usize),
}

impl Tale {
    /// In ticks: one along a road, and two to anywhere else.
    pub fn distance(&self, to: usize) -> u32 {
        if self.world.has_road(self.at, to) { 1 } else { 2 }
    }

    pub fn is_ambushed(&self) -> bool {
        matches!(self.focus, Focus::Road { encounter: Encounter::Ambush(_), .. })
    }

    pub(super) fn set_out(&mut self, to: usize, rng: &mut Rng) {
        let is_bitter = |&suspect: &usize| self.people[suspect].trust <= -2 && !self.people[suspect].avenged;
        let by_chance = self.world.encounters.get(self.encounters_met).map(|&next| Encounter::Chance(next));
        let encounter = (0..SUSPECTS).find(is_bitter).map(Encounter::Ambush).or(by_chance);
        // Never twice running, and likelier the longer it has been quiet.
        let Some(encounter) = encounter.filter(|_| rng.chance(self.quiet_journeys, 3)) else {
            self.quiet_journeys += 1;
            self.tell(Cue::new(format!("tone.{}.road", word(self.tone))).optional());
            return self.arrive(to);
        };
        (self.quiet_journeys, self.focus) = (0, Focus::Road { encounter, to });
        let (mut scene, _) = self.encounter(encounter);
        match encounter {
            Encounter::Chance(_) => self.encounters_met += 1,
            Encounter::Ambush(sender) => {
                self.people[sender].avenged = true;
                let memories = self.people[sender].memories.iter().copied();
                let wrong = memories.rev().find(|memory| *memory != people::Memory::Gift);
                scene.quoted = wrong.map(|wrong| Box::new(self.recollection(sender, wrong)));
            }
        }
        self.tell(scene);
    }

    pub(super) fn encounter(&self, encounter: Encounter) -> (Cue, [Skill; 2]) {
        match encounter {
            Encounter::Chance(number) => {
                (Cue::new(format!("road.{number}")), self.plan().encounters[number].0)
            }
            Encounter::Ambush(sender) => (Cue::new("ambush").who(sender), [Skill::Might, Skill::Stealth]),
        }
    }

    /// `passed` is `None` where the hero kept out of it.
    pub(super) fn finish_encounter(&mut self, passed: Option<bool>) {
        let Focus::Road { encounter, to } = self.focus else { return };
        match (encounter, passed) {
            (Encounter::Chance(number), Some(true)) => match self.plan().encounters[number].1 {
                Prize::Money => self.earn(8),
                Prize::Tonic => self.gain(Item::Tonic),
                Prize::Part => self.gain_part(),
                Prize::Favour(faction) => self.shift_standing(faction, 15),
            },
            (Encounter::Chance(_), None) => self.tell(Cue::new("deed.avoid")),
            (Encounter::Ambush(_), None) => {
                self.tell(Cue::new("deed.pay-off"));
                self.earn(-self.hero.money);
            }
            _ => {}
        }
        self.arrive(to);
    }

    /// Moves the cues from `first` on ahead of this turn's arrival, so that news is heard on the road.
    pub(super) fn tell_on_the_way(&mut self, first: usize) {
        let arrival =
            self.cues[..first].iter().position(|cue| cue.key.starts_with("place.") && cue.place.is_some());
        if let Some(arrival) = arrival.filter(|_| first < self.cues.len() && self.ending.is_none()) {
            let news = self.cues.split_off(first);
            self.cues.splice(arrival..arrival, news);
            self.cues.retain(|cue| !cue.key.starts_with("tone."));
        }
    }

    pub(super) fn arrive(&mut self, place: usize) {
        (self.at, self.focus) = (place, Focus::Free);
        let is_first = !std::mem::replace(&mut self.places[place].visited, true);
        let look = Cue::new(format!("place.{place}.{}", if is_first { "first" } else { "again" }));
        self.tell(look.place(place));
        if !is_first {
            let holder = self.places[place].holder;
            let welcome = Cue::new(format!("welcome.{}", word(self.band_here())));
            self.tell(welcome.factions(&[holder]).joined().optional());
        }
        for other in 0..PLACES {
            self.places[other].known |= other == place || self.world.has_road(place, other);
        }
        for person in 0..PEOPLE {
            match self.people[person].dead {
                _ if self.home(person) != place => {}
                true => self.tell(Cue::new("greet.dead").who(person).joined().optional()),
                false => self.greet(person),
            }
        }
    }
}
