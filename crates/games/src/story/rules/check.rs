//! A check is a skill plus a hidden d20 against a difficulty.

use parlor_engine::{Level, Rng};
use serde::Serialize;
use ts_rs::TS;

use super::{Band, Change, Cue, Deed, Focus, Skill, Tale, word};

const BASE_DIFFICULTY: i32 = 36;
/// For a way through a scene that the scene did not offer.
const IMPROVISING: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Disaster,
    Failure,
    Narrow,
    Success,
    Triumph,
}

impl Grade {
    pub fn of(margin: i32) -> Self {
        match margin {
            ..=-7 => Self::Disaster,
            -6..=-1 => Self::Failure,
            0..=2 => Self::Narrow,
            3..=13 => Self::Success,
            _ => Self::Triumph,
        }
    }

    pub fn passes(self) -> bool {
        self >= Self::Narrow
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Odds {
    Poor,
    Even,
    Good,
}

impl Tale {
    /// The skill that a deed tests, and the least roll that passes.
    fn target(&self, deed: Deed) -> Option<(Skill, i32)> {
        let (skill, extra) = match deed {
            Deed::Try(skill) => (skill, if self.approach(skill).is_some() { 0 } else { IMPROVISING }),
            Deed::Search => (Skill::Insight, -2 - 4 * self.places[self.at].searches),
            Deed::Press(_) => (Skill::Charm, 2),
            Deed::Rob(_) => (Skill::Stealth, 2),
            Deed::Threaten(_) => (Skill::Might, 2),
            _ => return None,
        };
        let level = 4 * (self.level as i32 - Level::Normal as i32);
        let welcome = Band::of(self.standing[self.places[self.at].holder]) as i32 - Band::Neutral as i32;
        let backing = if self.focus == Focus::Showdown { 2 * self.allies().count() as i32 } else { 0 };
        let difficulty = BASE_DIFFICULTY + 2 * self.chapter() as i32 + extra + level + self.curfew();
        Some((skill, difficulty - 2 * welcome - backing - self.hero.strength(skill)))
    }

    pub fn odds(&self, deed: Deed) -> Option<(Skill, Odds)> {
        self.target(deed).map(|(skill, least)| match least {
            ..=6 => (skill, Odds::Good),
            7..=12 => (skill, Odds::Even),
            _ => (skill, Odds::Poor),
        })
    }

    /// Rolls for a deed, tells the cue that `telling` gives for a pass or a failure, and applies what
    /// the grade brings.
    pub(super) fn check(&mut self, deed: Deed, rng: &mut Rng, telling: impl FnOnce(bool) -> Cue) -> bool {
        let (skill, least) = self.target(deed).expect("the deed is one that is rolled for");
        let grade = Grade::of(1 + rng.below(20) as i32 - least);
        self.changes.push(Change::Checked(skill, grade));
        self.checks.push(grade);
        self.tell(telling(grade.passes()));
        if matches!(deed, Deed::Try(_)) {
            self.reap(skill, grade);
        }
        self.practise(skill, i32::from(grade == Grade::Triumph));
        grade.passes()
    }

    fn reap(&mut self, skill: Skill, grade: Grade) {
        let severity = if grade == Grade::Disaster { 2 } else { 1 };
        match grade {
            Grade::Success => return,
            Grade::Triumph => self.heal(1),
            Grade::Narrow if skill.is_physical() => self.heal(-1),
            Grade::Narrow => self.tick += 1,
            _ if skill.is_physical() => self.heal(-severity - self.level as i32),
            _ => self.shift_standing(self.places[self.at].holder, -5 * severity),
        }
        let kind = if skill.is_physical() { "body" } else { "mind" };
        self.tell(Cue::new(format!("grade.{}.{kind}", word(grade))).joined().optional());
    }

    pub(super) fn practise(&mut self, skill: Skill, extra: i32) {
        let had_knack = self.hero.has_knack(skill);
        let gain = extra + if had_knack { 1 } else { 3 };
        let value = &mut self.hero.skills[skill as usize];
        *value = (*value + gain).min(100);
        self.changes.push(Change::Skill(skill, *value));
        if !had_knack && self.hero.has_knack(skill) {
            self.changes.push(Change::Knack(skill));
        }
    }
}
