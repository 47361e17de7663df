//! What can be learned, which of it is false, and what it says about the suspects.

use serde::Serialize;
use ts_rs::TS;

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lore {
    /// One of the culprit's marks.
    Clue(usize),
    /// The false case against the scapegoat, and its undoing.
    Rumour,
    Frame,
    /// The motive, first glimpsed and then proved.
    Hint,
    Proof,
    Secret(usize),
    /// What a local believes.
    Tale(usize),
    /// What a search of a place turns up.
    Find(usize),
    Faction(usize),
}

impl Lore {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MARKS)
            .map(Self::Clue)
            .chain([Self::Rumour, Self::Frame, Self::Hint, Self::Proof])
            .chain((0..SUSPECTS).map(Self::Secret))
            .chain((SUSPECTS..PEOPLE).map(Self::Tale))
            .chain((0..PLACES).map(Self::Find))
            .chain((0..FACTIONS).map(Self::Faction))
    }

    pub fn is_evidence(self) -> bool {
        matches!(self, Self::Clue(_) | Self::Rumour | Self::Frame | Self::Hint | Self::Proof)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Fit {
    Fits,
    Cleared,
    Unknown,
}

impl Tale {
    pub fn knows(&self, lore: Lore) -> bool {
        self.lore.contains(&lore)
    }

    /// Its title, and as part 1 its text.
    pub fn entry(&self, lore: Lore) -> Cue {
        let World { culprit, scapegoat, motive, .. } = self.world;
        match lore {
            Lore::Clue(mark) => Cue::new(format!("mark.{mark}.{}.clue", self.world.mark(culprit, mark))),
            Lore::Rumour => Cue::new("story.rumour").who(scapegoat),
            Lore::Frame => Cue::new("story.frame").who(scapegoat),
            Lore::Hint => Cue::new(format!("motive.{motive}.hint")),
            Lore::Proof => Cue::new(format!("motive.{motive}.proof")),
            Lore::Secret(person) => Cue::new(format!("person.{person}.secret")),
            Lore::Tale(person) => Cue::new(format!("person.{person}.tale")),
            Lore::Find(place) => Cue::new(format!("place.{place}.find")),
            Lore::Faction(faction) => Cue::new(format!("faction.{faction}.lore")),
        }
    }

    /// What would show an entry to be false.
    pub fn disproof(&self, lore: Lore) -> Option<Lore> {
        match lore {
            Lore::Rumour => Some(Lore::Frame),
            Lore::Tale(person) => self.plan().roles[person].disproved_at.map(Lore::Find),
            _ => None,
        }
    }

    pub(super) fn learn(&mut self, lore: Lore) {
        if self.knows(lore) {
            return;
        }
        self.lore.push(lore);
        self.changes.push(Change::Learned(lore));
        self.tell(self.entry(lore).part(1));
        for heard in self.lore.clone() {
            if self.disproof(heard).is_some_and(|disproof| self.knows(disproof)) {
                self.expose(heard);
            }
        }
    }

    /// A tale that the hero has heard and not yet tested. Any may be tested, so the offer gives none away.
    pub(super) fn doubtful(&self) -> Option<Lore> {
        self.lore
            .iter()
            .copied()
            .find(|&lore| matches!(lore, Lore::Tale(teller) if !self.people[teller].tested))
    }

    /// Settles whether something heard is true.
    pub(super) fn expose(&mut self, lore: Lore) {
        if self.exposed.contains(&lore) {
            return;
        }
        if let Lore::Tale(teller) = lore {
            self.people[teller].tested = true;
            let cue = match self.disproof(lore) {
                Some(_) => self.entry(lore).part(2),
                None => Cue::new("deed.holds").who(teller).joined(),
            };
            self.tell(cue);
        }
        if self.disproof(lore).is_some() {
            self.exposed.push(lore);
            self.changes.push(Change::Exposed(lore));
        }
    }

    /// The first mark shows at a glance, and the others in conversation.
    pub fn has_seen_mark(&self, suspect: usize, mark: usize) -> bool {
        if mark == 0 { self.people[suspect].met } else { self.people[suspect].talked }
    }

    /// `None` until both the clue and the suspect's mark are known.
    pub fn matches(&self, suspect: usize, mark: usize) -> Option<bool> {
        (self.knows(Lore::Clue(mark)) && self.has_seen_mark(suspect, mark))
            .then(|| self.world.mark(suspect, mark) == self.world.mark(self.world.culprit, mark))
    }

    pub fn fit(&self, suspect: usize) -> Fit {
        let was_framed = self.knows(Lore::Frame) && suspect == self.world.scapegoat;
        if was_framed || (0..MARKS).any(|mark| self.matches(suspect, mark) == Some(false)) {
            Fit::Cleared
        } else if self.people[suspect].talked && self.knows(Lore::Clue(0)) {
            Fit::Fits
        } else {
            Fit::Unknown
        }
    }

    pub(super) fn weigh_the_evidence(&mut self) {
        let with = |fit| (0..SUSPECTS).filter(|&suspect| self.fit(suspect) == fit).collect::<Vec<_>>();
        let (fitting, unknown) = (with(Fit::Fits), with(Fit::Unknown));
        let is_settled = !fitting.is_empty() && self.knows(Lore::Clue(MARKS - 1));
        self.tell(match fitting.len() {
            0 => Cue::new("weigh.none"),
            // The last step is the player's to take.
            _ if is_settled => Cue::new("weigh.settled"),
            1 => Cue::new("weigh.one").people(fitting),
            _ => Cue::new("weigh.some").people(fitting),
        });
        if !unknown.is_empty() && !is_settled {
            self.tell(Cue::new("weigh.unknown").people(unknown).joined());
        }
    }
}
