use parlor_engine::{Seat, Viewer};
use serde::Serialize;
use ts_rs::TS;

use super::query::Answer;
use super::reader::Reader;
use super::{TwentyQuestions, ideas};

/// A question that counted.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Exchange {
    /// As it was typed.
    pub question: String,
    /// How it was understood. Null where a language model answered.
    pub reading: Option<String>,
    pub answer: Answer,
}

/// A question that cost nothing.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Aside {
    pub question: String,
    /// The place in `asked` of the same question. Null if it could not be answered.
    pub repeats: Option<usize>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub you: Option<Seat>,
    /// Questions are read and shown in this language.
    pub language: String,
    /// At 0, one last guess is left.
    pub questions_left: usize,
    pub asked: Vec<Exchange>,
    /// The latest question, if it is not in `asked`.
    pub aside: Option<Aside>,
    /// How many questions have been put, free ones included.
    pub turns: usize,
    /// The question that a language model is answering.
    pub thinking: Option<String>,
    /// How many things fit the table's answers so far.
    pub candidates: usize,
    /// Questions that can be answered. They follow from the answers so far, and not from the secret.
    pub suggestions: Vec<String>,
    /// Likewise, once few things fit.
    pub guesses: Vec<String>,
    /// Null until the game is over.
    pub secret: Option<String>,
    pub found: bool,
}

impl TwentyQuestions {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let (suggestions, guesses) = if self.is_over() { Default::default() } else { self.suggest() };
        View {
            you: viewer.seat(),
            language: self.language.clone(),
            questions_left: self.questions_left(),
            asked: self.asked.clone(),
            aside: self.aside.clone(),
            turns: self.turns,
            thinking: self.thinking.clone(),
            candidates: self.candidates.len(),
            suggestions,
            guesses,
            secret: self.is_over().then(|| self.secret().name()),
            found: self.found,
        }
    }

    fn suggest(&self) -> (Vec<String>, Vec<String>) {
        let reader = Reader::of(&self.language);
        let is_last = self.questions_left() == 0;
        let guesses = ideas::guesses(&self.candidates, is_last);
        let guesses =
            guesses.iter().filter_map(|&thing| reader.guess(&self.table.things[thing].id)).collect();
        if is_last {
            return (Vec::new(), guesses);
        }
        let unread = self.aside.iter().filter(|aside| aside.repeats.is_none());
        let mut questions: Vec<&str> = unread.flat_map(|aside| reader.near(&aside.question)).collect();
        for question in self.ideas.iter().filter_map(|&idea| reader.question(&self.table.properties[idea])) {
            if !questions.contains(&question) {
                questions.push(question);
            }
        }
        (questions.into_iter().map(String::from).collect(), guesses)
    }
}
