//! A question as a file has it, before its right answer is worked out.

use parlor_engine::{Message, msg};

use super::right::{Choice, Key};
use crate::heading::{letter_index, number_index};
use crate::vocabulary::Truth;
use crate::{MAX_ANSWERS, Question};

#[derive(Default)]
pub struct Draft {
    pub question: String,
    pub choices: Vec<Choice>,
    /// The right-answer cell or line. Without one, stars mark the right choices.
    pub right: String,
    /// With these, `right` is the right answer's text.
    pub wrong: Vec<String>,
    /// What `right` says, if it is true or false.
    pub truth: Option<Truth>,
    /// The file has a place for choices, so a bare "B" points at a missing one.
    pub expects_choices: bool,
    pub explanation: Option<String>,
    pub seconds: Option<u32>,
}

impl Draft {
    /// The choices, in order from A. Empty ones go, and leave their labels unused.
    pub fn choices<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<Choice> {
        let filled = texts.into_iter().enumerate().filter(|(_, text)| !text.is_empty());
        filled.take(MAX_ANSWERS + 1).map(|(label, text)| Choice { label, text: text.to_owned() }).collect()
    }

    pub fn settle(self, key: &Key) -> Result<Question, Message> {
        if self.question.is_empty() {
            return Err(msg!("pack-question-blank"));
        }
        let texts = || self.choices.iter().map(|choice| choice.text.clone()).collect::<Vec<_>>();
        let is_label =
            number_index(&self.right).or(letter_index(&self.right)).is_some_and(|at| at < MAX_ANSWERS);
        let (answers, correct) = match (self.choices.is_empty(), self.right.is_empty(), self.truth) {
            (true, true, _) if !self.wrong.is_empty() => return Err(msg!("pack-right-missing")),
            (_, true, _) => starred(texts()),
            (false, ..) => {
                let (bare, marked) = starred(texts());
                let correct = key.resolve(&self.right, &self.choices)?;
                // Stars that repeat the key are marks. Parlor's own numbers never come with marks.
                (if marked == correct && !key.is_declared() { bare } else { texts() }, correct)
            }
            (true, _, Some(truth)) if self.wrong.len() <= 1 => truth.answers(),
            _ if self.expects_choices && is_label => return Err(msg!("pack-answers-none")),
            _ => in_neutral_order(self.right, self.wrong),
        };
        let (question, explanation, seconds) = (self.question, self.explanation, self.seconds);
        Ok(Question { question, answers, correct, explanation, seconds, picture: None })
    }
}

/// The answers without their stars, and which had one. A lone answer is right without.
fn starred(answers: Vec<String>) -> (Vec<String>, Vec<usize>) {
    let trailing = answers.iter().any(|answer| without_star(answer, true).is_some());
    let bare: Vec<Option<&str>> = answers.iter().map(|answer| without_star(answer, trailing)).collect();
    let correct = (0..answers.len()).filter(|&at| bare[at].is_some() || answers.len() == 1).collect();
    (answers.iter().zip(&bare).map(|(answer, bare)| bare.unwrap_or(answer).to_owned()).collect(), correct)
}

/// A star by itself is an answer, as in "Which sign multiplies?".
pub fn without_star(answer: &str, trailing: bool) -> Option<&str> {
    let wrapped = |stars| answer.strip_prefix(stars)?.strip_suffix(stars).filter(|text| !text.is_empty());
    let bare = if trailing { answer.strip_suffix('*') } else { answer.strip_prefix('*') };
    wrapped("**").or(wrapped("*")).or(bare).map(str::trim).filter(|text| !text.is_empty())
}

/// Sorted, numbers by value, so that the right answer's position gives nothing away.
pub fn in_neutral_order(right: String, wrong: Vec<String>) -> (Vec<String>, Vec<usize>) {
    let mut answers = wrong;
    answers.push(right.clone());
    let number = |text: &str| text.parse::<f64>().unwrap_or(f64::INFINITY);
    answers.sort_by(|a, b| {
        number(a).total_cmp(&number(b)).then_with(|| a.to_lowercase().cmp(&b.to_lowercase())).then(a.cmp(b))
    });
    let correct = answers.iter().position(|answer| *answer == right);
    (answers, correct.into_iter().collect())
}
