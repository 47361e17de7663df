//! What a pack holds, and the rules that an entry meets wherever it comes from.

use std::ops::RangeInclusive;

use parlor_engine::{Message, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::{Unusable, clean_line};
use crate::vocabulary::truth;

pub const MAX_QUESTION_LENGTH: usize = 300;
/// Also for each side of a dilemma.
pub const MAX_ANSWER_LENGTH: usize = 120;
pub const MAX_EXPLANATION_LENGTH: usize = 500;
pub const MAX_ANSWERS: usize = 8;
pub const QUESTION_SECONDS: RangeInclusive<u32> = 5..=300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PackKind {
    Words,
    Questions,
    /// Questions that may have just their right answer, with none to choose from.
    OpenQuestions,
    Dilemmas,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Question {
    pub question: String,
    pub answers: Vec<String>,
    /// Indexes into `answers`, from 0.
    pub correct: Vec<usize>,
    #[serde(default)]
    pub explanation: Option<String>,
    #[serde(default)]
    pub seconds: Option<u32>,
    /// A `data:` URI in a file; a room's picture id in a game's settings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<String>,
}

/// The two options of a Would You Rather question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Dilemma {
    pub a: String,
    pub b: String,
}

impl Question {
    /// The question as it is played, or why it cannot be. An `open` one may have a single answer.
    pub fn clean(&self, open: bool) -> Result<Self, Message> {
        let question = clean_line(&self.question, MAX_QUESTION_LENGTH).map_err(|why| match why {
            Unusable::Blank => msg!("pack-question-blank"),
            Unusable::TooLong => msg!("pack-question-long", limit = MAX_QUESTION_LENGTH),
        })?;
        let answers = clean_answers(&self.answers, open)?;
        let mut correct = self.correct.clone();
        correct.sort_unstable();
        correct.dedup();
        let last = *correct.last().ok_or_else(|| msg!("pack-right-missing"))?;
        if last >= answers.len() {
            return Err(msg!("pack-right-unknown", value = last.saturating_add(1).to_string()));
        }
        let explanation = match clean_line(self.explanation.as_deref().unwrap_or(""), MAX_EXPLANATION_LENGTH)
        {
            Ok(text) => Some(text),
            Err(Unusable::Blank) => None,
            Err(Unusable::TooLong) => {
                return Err(msg!("pack-explanation-long", limit = MAX_EXPLANATION_LENGTH));
            }
        };
        if let Some(seconds) = self.seconds.filter(|seconds| !QUESTION_SECONDS.contains(seconds)) {
            return Err(bad_seconds(&seconds.to_string()));
        }
        let picture = self.picture.clone().filter(|picture| !picture.is_empty());
        Ok(Self { question, answers, correct, explanation, seconds: self.seconds, picture })
    }

    /// For a true-or-false question, in any language, whether it is true.
    pub fn truth(&self) -> Option<bool> {
        let ([first, second], [right]) = (&self.answers[..], &self.correct[..]) else { return None };
        let values = [truth(first)?.value, truth(second)?.value];
        values.get(*right).copied().filter(|_| values[0] != values[1])
    }
}

pub(crate) fn bad_seconds(value: &str) -> Message {
    msg!("pack-seconds", value = value, min = *QUESTION_SECONDS.start(), max = *QUESTION_SECONDS.end())
}

fn clean_answers(written: &[String], open: bool) -> Result<Vec<String>, Message> {
    match written.len() {
        0 => return Err(msg!("pack-answers-none")),
        1 if !open => return Err(msg!("pack-answers-one")),
        count if count > MAX_ANSWERS => return Err(msg!("pack-answers-many", limit = MAX_ANSWERS)),
        _ => {}
    }
    let mut answers = Vec::new();
    for (number, answer) in (1_usize..).zip(written) {
        let answer = clean_line(answer, MAX_ANSWER_LENGTH).map_err(|why| match why {
            Unusable::Blank => msg!("pack-answer-blank", number = number),
            Unusable::TooLong => msg!("pack-answer-long", number = number, limit = MAX_ANSWER_LENGTH),
        })?;
        // Case and accents count: a spelling question turns on them.
        if answers.contains(&answer) {
            return Err(msg!("pack-answer-twice", value = answer));
        }
        answers.push(answer);
    }
    Ok(answers)
}

impl Dilemma {
    /// The dilemma as it is played, or why it cannot be.
    pub fn clean(&self) -> Result<Self, Message> {
        let option = |text| {
            clean_line(text, MAX_ANSWER_LENGTH).map_err(|why| match why {
                Unusable::Blank => msg!("pack-option-blank"),
                Unusable::TooLong => msg!("pack-option-long", limit = MAX_ANSWER_LENGTH),
            })
        };
        let (a, b) = (option(&self.a)?, option(&self.b)?);
        if a.to_lowercase() == b.to_lowercase() { Err(msg!("pack-options-same")) } else { Ok(Self { a, b }) }
    }
}
