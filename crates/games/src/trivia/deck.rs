//! The questions of each round.

use parlor_engine::{Message, Rng, msg};
use parlor_locales::Language;
use parlor_packs::{MAX_ANSWERS, Question};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Settings;
use crate::common::data::data_lines;
use crate::common::pile::{self, Pile, own_cards};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Round {
    Picture,
    Speed,
    Choice,
    Final,
}

/// The rounds that are played, in order.
pub type Deck = Vec<(Round, pile::Deck<Question>)>;

impl Round {
    pub const ALL: [Self; 4] = [Self::Picture, Self::Speed, Self::Choice, Self::Final];

    pub fn key(self) -> &'static str {
        match self {
            Self::Picture => "picture",
            Self::Speed => "speed",
            Self::Choice => "choice",
            Self::Final => "final",
        }
    }

    /// The host's own questions, and how many to ask.
    fn wanted(self, settings: &Settings) -> (&[Question], usize) {
        match self {
            Self::Picture => (&settings.picture_questions, settings.picture_questions.len()),
            Self::Speed => (&settings.speed_questions, settings.speed_count),
            Self::Choice => (&settings.choice_questions, settings.choice_count),
            Self::Final => (&settings.final_questions, settings.wager.into()),
        }
    }

    fn clean(self, question: &Question) -> Result<Question, Message> {
        // Anything but a room's own picture would have every screen fetch what a pack tells it to.
        let is_id =
            |picture: &String| picture.len() == 64 && picture.bytes().all(|byte| byte.is_ascii_hexdigit());
        if !question.picture.as_ref().is_none_or(is_id) {
            return Err(msg!("trivia-picture-not-uploaded"));
        } else if self == Self::Picture && question.picture.is_none() {
            return Err(msg!("trivia-picture-missing"));
        } else if question.correct.len() > MAX_ANSWERS {
            return Err(msg!("pack-answers-many", limit = MAX_ANSWERS));
        }
        question.clean(matches!(self, Self::Picture | Self::Final))
    }

    pub fn built_in(self, language: Language) -> Vec<Question> {
        let text = language.deck(&format!("trivia-{}", self.key())).unwrap_or_default();
        let question = |line: &str| {
            let fields: Vec<&str> = line.trim_start_matches("Q:").split('|').map(str::trim).collect();
            let (question, answers, right) = match fields[..] {
                [truth, statement, _] => {
                    let words = [msg!("trivia-true"), msg!("trivia-false")].map(|word| language.say(&word));
                    (statement, words.to_vec(), usize::from(truth == "false"))
                }
                [question, ref answers @ .., _] => {
                    let texts = answers.iter().map(|answer| answer.trim_end_matches('*').to_owned());
                    (question, texts.collect(), answers.iter().position(|answer| answer.ends_with('*'))?)
                }
                _ => return None,
            };
            let (question, explanation) = (question.to_owned(), fields.last().map(|&text| text.to_owned()));
            Some(Question {
                question,
                answers,
                correct: vec![right],
                explanation,
                seconds: None,
                picture: None,
            })
        };
        data_lines(text)
            .map(|line| question(line).unwrap_or_else(|| panic!("{line} is no question")))
            .collect()
    }
}

pub fn build(settings: &Settings, spent: &[String]) -> Result<Deck, Message> {
    let mut deck = Vec::new();
    for round in Round::ALL {
        let (own, count) = round.wanted(settings);
        let own = own_cards(own, |question| round.clean(question))?;
        if count > 0 {
            let questions = if own.is_empty() { round.built_in(settings.language.get()) } else { own };
            deck.push((round, pile::Deck::new(questions, spent)));
        }
    }
    if deck.is_empty() { Err(msg!("trivia-no-rounds")) } else { Ok(deck) }
}

/// Draws a round's questions. A short list is asked once.
pub fn draw(round: Round, pile: &mut Pile<Question>, settings: &Settings, rng: &mut Rng) -> Vec<Question> {
    let cards = pile.cards();
    // A host's order is kept ("all of the above"), unless it would give every answer away.
    let gives_away = round != Round::Speed && cards.iter().all(|card| card.correct == cards[0].correct);
    let count = round.wanted(settings).1.min(cards.len());
    let mut draw_one = || {
        let mut question = pile.draw(rng);
        if gives_away {
            let mut order: Vec<usize> = (0..question.answers.len()).collect();
            rng.shuffle(&mut order);
            question.answers = order.iter().map(|&from| question.answers[from].clone()).collect();
            question.correct = (0..order.len()).filter(|&to| question.correct.contains(&order[to])).collect();
        }
        question
    };
    (0..count).map(|_| draw_one()).collect()
}
