//! One question, what the teams said to it, and what that is worth.

use std::collections::BTreeMap;

use parlor_packs::{Question, Verdict, judge};

use super::{Round, Team};

pub const POINTS: i64 = 10;
/// For beating the right answer to the buzzer with a wrong one, so that a blind tap does not pay.
const HASTE_PENALTY: i64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Asked {
    pub round: Round,
    pub question: Question,
    /// In the order that they came.
    pub replies: Vec<(Team, Reply)>,
    pub wagers: BTreeMap<Team, i64>,
    pub points: BTreeMap<Team, i64>,
    /// Who has the points of a speed question.
    pub first: Option<Team>,
    pub is_revealed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Choice(usize),
    Text(String),
}

impl Asked {
    pub fn new(round: Round, question: Question) -> Self {
        let (wagers, points) = Default::default();
        Self { round, question, replies: Vec::new(), wagers, points, first: None, is_revealed: false }
    }

    /// Its one answer is the right one, so it cannot be shown.
    pub fn is_open(&self) -> bool {
        self.question.answers.len() < 2
    }

    pub fn reply_of(&self, team: Team) -> Option<&Reply> {
        self.replies.iter().find(|(by, _)| *by == team).map(|(_, reply)| reply)
    }

    pub fn points_of(&self, team: Team) -> i64 {
        self.points.get(&team).copied().unwrap_or(0)
    }

    pub fn text_of(&self, reply: &Reply) -> String {
        match reply {
            Reply::Choice(choice) => self.question.answers[*choice].clone(),
            Reply::Text(text) => text.clone(),
        }
    }

    pub fn right_answers(&self) -> Vec<String> {
        self.question.correct.iter().filter_map(|&place| self.question.answers.get(place)).cloned().collect()
    }

    /// A near miss is left to the host: "Austria" is one for "Australia".
    pub fn is_right(&self, reply: &Reply) -> bool {
        match reply {
            Reply::Choice(choice) => self.question.correct.contains(choice),
            Reply::Text(text) => {
                judge(text, self.question.answers.iter().map(String::as_str)) == Verdict::Right
            }
        }
    }

    /// Marks the teams that could answer by phone.
    pub fn reveal(&mut self, with_phones: &[Team]) {
        self.is_revealed = true;
        let is_right = |team| self.reply_of(team).is_some_and(|reply| self.is_right(reply));
        let replied = self.replies.iter().map(|&(team, _)| team);
        match self.round {
            Round::Picture | Round::Choice => {
                self.points = replied.filter(|&team| is_right(team)).map(|team| (team, POINTS)).collect();
            }
            Round::Speed => {
                let first = replied.clone().find(|&team| is_right(team));
                self.points = replied
                    .take_while(|&team| Some(team) != first)
                    .map(|team| (team, -HASTE_PENALTY))
                    .collect();
                self.give_to(first);
            }
            Round::Final => {
                let marks: Vec<_> =
                    replied.chain(with_phones.iter().copied()).map(|team| (team, is_right(team))).collect();
                marks.into_iter().for_each(|(team, won)| self.mark(team, won));
            }
        }
    }

    pub fn mark(&mut self, team: Team, up: bool) {
        let sign = if up { 1 } else { -1 };
        let points = match self.round {
            Round::Final => sign * self.wagers.get(&team).copied().unwrap_or(0),
            _ => self.points_of(team) + sign * POINTS,
        };
        self.points.insert(team, points);
    }

    pub fn give_to(&mut self, first: Option<Team>) {
        if let Some(earlier) = std::mem::replace(&mut self.first, first) {
            self.mark(earlier, false);
        }
        first.into_iter().for_each(|team| self.mark(team, true));
    }
}
