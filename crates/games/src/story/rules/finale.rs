//! The accusation, the showdown and the endings.

use super::missions::FINALE;
use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Justice,
    Mercy,
    Vengeance,
    /// Needs a hold over the culprit: their secret.
    Bargain,
    /// Needs the goodwill of both sides in the war.
    Peace,
    Wrong,
    Late,
    Fallen,
}

impl Ending {
    pub const ALL: [Self; 8] = [
        Self::Justice,
        Self::Mercy,
        Self::Vengeance,
        Self::Bargain,
        Self::Peace,
        Self::Wrong,
        Self::Late,
        Self::Fallen,
    ];

    pub fn is_defeat(self) -> bool {
        self >= Self::Wrong
    }
}

impl Tale {
    /// Those who will stand by the hero against the culprit.
    pub(super) fn allies(&self) -> impl Iterator<Item = usize> {
        (0..PEOPLE).filter(|&person| {
            person != self.world.culprit && !self.people[person].dead && self.people[person].trust >= 2
        })
    }

    pub(super) fn summon(&mut self) {
        self.focus = Focus::Accusing;
        let was_seen = std::mem::replace(&mut self.missions[FINALE].seen, true);
        self.tell(if was_seen { Cue::new("finale.again") } else { self.line(FINALE, "gathering") });
        let clues = (0..MARKS).map(Lore::Clue).filter(|&clue| self.knows(clue));
        for (count, clue) in clues.collect::<Vec<_>>().into_iter().enumerate() {
            self.tell(Cue { joins: count > 0, ..self.entry(clue).part(2) });
        }
    }

    pub(super) fn accuse(&mut self, suspect: usize) {
        if suspect != self.world.culprit {
            return self.end(Ending::Wrong, Some(suspect));
        }
        self.focus = Focus::Showdown;
        self.tell(Cue::new(format!("person.{suspect}.unmasked")));
        self.tell(self.stage(FINALE).0.who(suspect));
        let allies: Vec<usize> = self.allies().collect();
        self.tell(Cue::new(if allies.is_empty() { "finale.alone" } else { "finale.allies" }).people(allies));
    }

    pub(super) fn finish_showdown(&mut self, skill: Skill, passed: bool) {
        let culprit = self.world.culprit;
        if !passed {
            self.heal(-2);
            self.missions[FINALE].spent.push(skill);
            if self.hero.health == 0 || self.missions[FINALE].spent.len() < 2 {
                return;
            }
            self.tell(self.line(FINALE, "dearly").who(culprit));
        }
        self.focus = Focus::Verdict;
        self.tell(Cue::new(format!("motive.{}.confession", self.world.motive)).who(culprit));
        self.tell(Cue::new("finale.verdict").who(culprit));
    }

    pub(super) fn verdicts(&self) -> impl Iterator<Item = Ending> {
        Ending::ALL.into_iter().filter(|ending| match ending {
            Ending::Bargain => self.knows(Lore::Secret(self.world.culprit)),
            Ending::Peace => {
                self.is_at_war() && self.world.warring.iter().all(|&side| self.standing[side] > 0)
            }
            other => !other.is_defeat(),
        })
    }

    /// Its title, and as parts 1 and 2 its text and the choice that leads to it.
    pub fn ending_line(&self, ending: Ending) -> Cue {
        Cue::new(format!("ending.{}", word(ending))).factions(&self.world.warring)
    }

    /// `named` is whom the hero accused. A defeat gives nothing away, since the world can be played again.
    pub(super) fn end(&mut self, ending: Ending, named: Option<usize>) {
        self.ending = Some(ending);
        self.tell(Cue { who: named, ..self.ending_line(ending).part(1) });
        if ending.is_defeat() {
            return;
        }
        self.missions[FINALE].stand = Stand::Done;
        let decided =
            self.missions.iter().enumerate().filter_map(|(mission, state)| Some((mission, state.side?)));
        for (count, (mission, side)) in decided.take(4).collect::<Vec<_>>().into_iter().enumerate() {
            let cue = Cue::new("finale.deed").quoting(self.decision(mission, side).part(2));
            self.tell(Cue { joins: count > 0, ..cue });
        }
        let dead: Vec<usize> = (0..PEOPLE).filter(|&person| self.people[person].dead).collect();
        if !dead.is_empty() {
            self.tell(Cue::new("finale.mourning").people(dead));
        }
        self.tell(Cue::new("theme.ending"));
        self.tell(Cue::new(format!("tone.{}.ending", word(self.tone))).joined());
    }
}
