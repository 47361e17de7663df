//! Characters: what they say, and what they remember.

use parlor_engine::Rng;

use super::*;

pub const GIFT: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Band {
    Hostile,
    Wary,
    Neutral,
    Friendly,
    Allied,
}

impl Band {
    pub fn of(standing: i32) -> Self {
        match standing {
            ..=-60 => Self::Hostile,
            -59..=-20 => Self::Wary,
            -19..=19 => Self::Neutral,
            20..=59 => Self::Friendly,
            _ => Self::Allied,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    Friendship,
    Quarrel,
    Favoured(usize),
    Crossed(usize),
    LetDown(usize),
    Prying,
    Threat,
    Theft,
    Gift,
    Amends,
    Rescue,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub met: bool,
    pub talked: bool,
    pub dead: bool,
    pub robbed: bool,
    /// Whether the hero has checked this local's tale.
    pub tested: bool,
    /// Whether their grudge has been acted on.
    pub avenged: bool,
    pub trust: i32,
    pub memories: Vec<Memory>,
    /// How many of those they have brought up.
    pub voiced: usize,
}

impl Person {
    pub fn recalls(&self, memory: Memory) -> bool {
        self.memories.contains(&memory)
    }
}

impl Tale {
    pub fn home(&self, person: usize) -> usize {
        self.plan().roles[person].home
    }

    pub fn present(&self) -> impl Iterator<Item = usize> {
        (0..PEOPLE).filter(|&person| self.home(person) == self.at && !self.people[person].dead)
    }

    /// Whether the hero has met them or heard their name.
    pub fn is_known(&self, person: usize) -> bool {
        let state = &self.people[person];
        let is_named = person < SUSPECTS && self.chapter() > 0;
        is_named || state.met || state.dead || !state.memories.is_empty() || self.is_in_danger(person)
    }

    pub(super) fn band_of(&self, person: usize) -> Band {
        Band::of(self.standing[self.plan().roles[person].faction])
    }

    pub(super) fn tie(&mut self) {
        let World { friend, rival, .. } = self.world;
        self.tell(Cue::new("story.friend").who(friend));
        self.tell(Cue::new("story.rival").who(rival).joined());
        self.impress(friend, Memory::Friendship, 2, 20);
        self.impress(rival, Memory::Quarrel, -1, -10);
        self.changes.clear();
    }

    /// Gives a person something to remember, which their faction hears of too.
    pub(super) fn impress(&mut self, person: usize, memory: Memory, trust: i32, standing: i32) {
        self.people[person].trust += trust;
        self.people[person].memories.push(memory);
        self.changes.push(Change::Remembers(person));
        self.shift_standing(self.plan().roles[person].faction, standing);
    }

    /// A clause that says what the hero did.
    pub fn recollection(&self, person: usize, memory: Memory) -> Cue {
        match memory {
            Memory::Favoured(mission) | Memory::Crossed(mission) => {
                self.decision(mission, self.missions[mission].side.unwrap_or_default()).part(2)
            }
            Memory::LetDown(_) => Cue::new("memory.let-down").who(person),
            plain => Cue::new(format!("memory.{}", word(plain))).who(person),
        }
    }

    pub(super) fn greet(&mut self, person: usize) {
        if !std::mem::replace(&mut self.people[person].met, true) {
            self.tell(Cue::new(format!("person.{person}.meet")));
            if person < SUSPECTS {
                self.notice(person, 0, true);
            }
        } else if self.people[person].voiced < self.people[person].memories.len() {
            self.tell(Cue::new("greet.here").who(person));
        }
        self.bring_up_the_past(person);
    }

    fn bring_up_the_past(&mut self, person: usize) {
        let state = &mut self.people[person];
        let Some(&memory) = state.memories[state.voiced..].last() else { return };
        state.voiced = state.memories.len();
        let feeling = match memory {
            Memory::Friendship => "friend",
            Memory::Quarrel => "rival",
            Memory::Favoured(_) | Memory::Gift | Memory::Amends | Memory::Rescue => "warm",
            _ => "sore",
        };
        let cue = Cue::new(format!("greet.{feeling}")).who(person);
        self.tell(cue.quoting(self.recollection(person, memory)).joined());
    }

    fn notice(&mut self, suspect: usize, mark: usize, joins: bool) {
        let cue = Cue::new(format!("mark.{mark}.{}.seen", self.world.mark(suspect, mark))).who(suspect);
        self.tell(Cue { joins, ..cue });
    }

    pub(super) fn has_news(&self, person: usize) -> bool {
        !self.people[person].talked || self.given_by(person, Stand::Unknown).next().is_some()
    }

    pub(super) fn talk(&mut self, person: usize) {
        let (band, faction) = (self.band_of(person), self.plan().roles[person].faction);
        let is_first = !std::mem::replace(&mut self.people[person].talked, true);
        if band < Band::Neutral {
            self.tell(Cue::new("talk.cold").who(person).factions(&[faction]));
        }
        if is_first && person < SUSPECTS {
            self.tell(Cue::new(format!("person.{person}.talk")));
            self.notice(person, 1, false);
            self.notice(person, 2, true);
            if self.knows(Lore::Clue(0)) && !(self.knows(Lore::Frame) && person == self.world.scapegoat) {
                self.tell(Cue::new(format!("talk.{}", word(self.fit(person)))).who(person).joined());
            }
        } else if is_first {
            self.learn(Lore::Tale(person));
        } else if band > Band::Neutral && !self.knows(Lore::Faction(faction)) && !self.has_news(person) {
            self.tell(Cue::new("talk.inside").who(person).factions(&[faction]));
            self.learn(Lore::Faction(faction));
        } else if band >= Band::Neutral && !self.has_news(person) {
            self.tell(Cue::new("talk.idle").who(person));
            self.bring_up_the_past(person);
        } else if band >= Band::Neutral {
            self.tell(Cue::new("talk.aside").who(person));
        }
        let offer = self.given_by(person, Stand::Unknown).next();
        if let Some(mission) = offer {
            self.missions[mission].stand = Stand::Offered;
            self.tell(Cue { joins: !is_first, ..self.line(mission, "offer") });
        }
    }

    pub(super) fn pry(&mut self, deed: Deed, suspect: usize, rng: &mut Rng) {
        let cue = |name: &str| Cue::new(format!("pry.{name}")).who(suspect);
        match deed {
            Deed::Confide(_) => self.tell(cue("confide")),
            Deed::Shadow(_) => self.tell(cue("shadow")),
            Deed::Force(_) => {
                self.tell(cue("force"));
                self.impress(suspect, Memory::Threat, -2, -15);
            }
            _ if self.check(deed, rng, |passed| cue(if passed { "press" } else { "rebuffed" })) => {}
            _ => return self.impress(suspect, Memory::Prying, -1, -5),
        }
        self.learn(Lore::Secret(suspect));
    }

    pub(super) fn make_amends(&mut self, person: usize) {
        self.tell(Cue::new("deed.amend").who(person));
        self.impress(person, Memory::Amends, 1 - self.people[person].trust, 15);
    }

    pub(super) fn give(&mut self, person: usize) {
        self.tell(Cue::new("deed.give").who(person));
        self.earn(-GIFT);
        self.impress(person, Memory::Gift, 1, 10);
    }

    pub(super) fn rob(&mut self, person: usize, rng: &mut Rng) {
        self.people[person].robbed = true;
        let telling = |unseen| Cue::new(if unseen { "deed.rob" } else { "deed.caught" }).who(person);
        if self.check(Deed::Rob(person), rng, telling) {
            self.earn(10);
        } else {
            self.impress(person, Memory::Theft, -3, -25);
        }
    }

    pub(super) fn threaten(&mut self, person: usize, rng: &mut Rng) {
        let telling = |cowed| Cue::new(if cowed { "deed.cow" } else { "deed.thrown-out" }).who(person);
        let cowed = self.check(Deed::Threaten(person), rng, telling);
        self.impress(person, Memory::Threat, -3, -25);
        match cowed {
            true if person < SUSPECTS && !self.knows(Lore::Secret(person)) => {
                self.learn(Lore::Secret(person))
            }
            true => self.earn(5),
            false => self.heal(-3),
        }
    }
}
