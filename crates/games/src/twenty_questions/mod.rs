//! 20 Questions: a thing is drawn from the table at the deal, and the player asks up to 20 questions
//! that are answered yes, no or maybe. A guess is a question, and one more guess follows the twentieth.
//! A question that cannot be answered, or was asked before, costs nothing.
//!
//! Words are read in [`Game::prepare`] and their meaning is logged. The answer comes from the deck, or
//! from a language model where the words could not be read.

mod amount;
mod facts;
mod ideas;
mod oracle;
mod query;
mod reader;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::sync::Arc;

use parlor_engine::{Context, Game, Info, Line, Message, Prompt, Roster, Seat, Viewer, msg};
use parlor_packs::text::{Unusable, clean_line};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::query::{Answer, Query, Reading};
use self::reader::{Reader, Unread};
use self::table::{Deck, Table, Thing};
use self::view::{Aside, Exchange, View};
use crate::common::keyword;
use crate::common::language::LanguageCode;

const QUESTIONS: usize = 20;
const MOST_CHARACTERS: usize = 160;
/// Free questions are logged too, and may each cost a call to a model.
const MOST_FREE_TURNS: usize = 300;
/// A room does not meet a secret again within this many games.
const RESTING: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct TwentyQuestions {
    language: String,
    table: Arc<Table>,
    secret: usize,
    asked: Vec<Exchange>,
    /// What each of `asked` meant, unless a model answered it.
    queries: Vec<Option<Query>>,
    aside: Option<Aside>,
    turns: usize,
    thinking: Option<String>,
    /// The things that would have got the same answers from the table.
    candidates: Vec<usize>,
    /// The properties that split them best.
    ideas: Vec<usize>,
    found: bool,
    gave_up: bool,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// The language of the questions and of the secret's name.
    language: LanguageCode,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// A yes-or-no question, or a guess.
    Ask {
        text: String,
        /// Filled in by the game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(skip)]
        reading: Option<Reading>,
    },
    GiveUp,
}

impl Action {
    fn ask(text: &str) -> Self {
        Self::Ask { text: text.to_owned(), reading: None }
    }
}

impl TwentyQuestions {
    fn secret(&self) -> &Thing {
        &self.table.things[self.secret]
    }

    fn questions_left(&self) -> usize {
        QUESTIONS.saturating_sub(self.asked.len())
    }

    fn is_over(&self) -> bool {
        self.found || self.gave_up || self.asked.len() > QUESTIONS
    }

    fn ask(&mut self, question: String, reading: Option<Reading>) -> Result<(), Message> {
        let is_last = self.questions_left() == 0;
        if is_last && !reading.as_ref().is_some_and(Reading::is_guess) {
            return Err(msg!("twenty-questions-guess-only"));
        }
        let names = reading.as_ref().and_then(|reading| reading.names.as_ref());
        let is_right = names == Some(&self.secret().id);
        let query = reading.as_ref().map(|reading| &reading.query);
        let answers = query.and_then(|query| query.answers(&self.table, &self.candidates));
        let repeats = self.queries.iter().position(|earlier| query.is_some() && earlier.as_ref() == query);
        // A name may rule a thing out even where the question is an old one.
        let is_new_name = self.candidates.iter().any(|&thing| names == Some(&self.table.things[thing].id));
        let repeats = repeats.filter(|_| !is_new_name);
        let is_free = answers.is_none() || repeats.is_some();
        if is_free && self.turns - self.asked.len() >= MOST_FREE_TURNS {
            return Err(msg!("twenty-questions-too-many"));
        }

        self.turns += 1;
        self.aside = None;
        match reading.zip(answers) {
            Some(_) if repeats.is_some() => self.aside = Some(Aside { question, repeats }),
            Some((reading, answers)) => {
                self.found = is_right;
                self.answer(question, reading, &answers);
            }
            None => self.thinking = Some(question),
        }
        Ok(())
    }

    /// `answers` are those of the candidates, of which the secret is always one.
    fn answer(&mut self, question: String, Reading { query, shown, names }: Reading, answers: &[Answer]) {
        let is_named = |thing: usize| names.as_ref() == Some(&self.table.things[thing].id);
        let outcomes = || self.candidates.iter().zip(answers).map(|(&thing, &answer)| (thing, answer));
        let answer = outcomes().find(|&(thing, _)| thing == self.secret).map_or(Answer::No, |(_, own)| own);
        let fits = |&(thing, own): &(usize, Answer)| own == answer && is_named(thing) == self.found;
        self.candidates = outcomes().filter(fits).map(|(thing, _)| thing).collect();
        self.ideas = ideas::questions(&self.table, &self.candidates);
        let answer = if self.found { Answer::Yes } else { answer };
        self.asked.push(Exchange { question, reading: Some(shown), answer });
        self.queries.push(Some(query));
    }
}

impl Game for TwentyQuestions {
    const INFO: Info = Info { minutes: 3, ..Info::solo("twenty-questions") };

    type Settings = Settings;
    type Deck = Deck;
    type Action = Action;
    type View = View;

    fn deck(settings: &Settings, spent: &[String]) -> Result<Deck, Message> {
        Ok(Deck { resting: spent.to_vec(), ..Reader::of(&settings.language.0).deck().clone() })
    }

    fn spent(&self, before: &[String]) -> Vec<String> {
        let recent = &before[before.len().saturating_sub(RESTING - 1)..];
        recent.iter().chain([&self.secret().id]).cloned().collect()
    }

    fn deal(_rules: u32, settings: Settings, deck: Deck, cx: &mut Context) -> Result<Self, Message> {
        let table = deck.unpack().ok_or_else(|| msg!("twenty-questions-bad-deck"))?;
        let candidates: Vec<usize> = (0..table.things.len()).collect();
        let mut fresh = candidates.clone();
        fresh.retain(|&thing| !deck.resting.contains(&table.things[thing].id));
        Ok(Self {
            language: settings.language.0,
            secret: *cx.rng.pick(&fresh).ok_or_else(|| msg!("twenty-questions-bad-deck"))?,
            asked: Vec::new(),
            queries: Vec::new(),
            aside: None,
            turns: 0,
            thinking: None,
            ideas: ideas::questions(&table, &candidates),
            candidates,
            table: Arc::new(table),
            found: false,
            gave_up: false,
        })
    }

    fn prepare(view: &View, action: Action) -> Result<Action, Message> {
        let Action::Ask { text, .. } = action else { return Ok(action) };
        let text = clean_line(&text, MOST_CHARACTERS).map_err(|fault| match fault {
            Unusable::Blank => msg!("twenty-questions-not-a-question"),
            Unusable::TooLong => msg!("twenty-questions-too-long", most = MOST_CHARACTERS),
        })?;
        match Reader::of(&view.language).read(&text, view.questions_left == 0) {
            Ok(reading) => Ok(Action::Ask { text, reading: Some(reading) }),
            Err(Unread::Unknown) => Ok(Action::Ask { text, reading: None }),
            Err(Unread::NotYesOrNo) => Err(msg!("twenty-questions-yes-or-no", ideas = text::ideas(view))),
            Err(Unread::Noise) => Err(msg!("twenty-questions-not-a-question")),
        }
    }

    fn act(&mut self, by: Viewer, action: Action, _cx: &mut Context) -> Result<(), Message> {
        by.seated()?;
        match action {
            Action::Ask { text, reading } => return self.ask(text, reading),
            Action::GiveUp => (self.gave_up, self.aside) = (true, None),
        }
        Ok(())
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(oracle::prompt(self.secret(), &self.language, &self.asked, self.thinking.as_ref()?))
    }

    fn on_reply(&mut self, reply: Option<&str>, _cx: &mut Context) {
        let Some(question) = self.thinking.take() else { return };
        let Some(answer) = reply.and_then(oracle::answer) else {
            self.aside = Some(Aside { question, repeats: None });
            return;
        };
        self.asked.push(Exchange { question, reading: None, answer });
        self.queries.push(None);
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.on_stop(cx);
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        (self.gave_up, self.thinking, self.aside) = (true, None, None);
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn waiting_on(&self) -> Vec<Seat> {
        if self.is_over() { Vec::new() } else { vec![0] }
    }

    fn scores(&self) -> Vec<i64> {
        vec![self.found.into()]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.is_over().then(|| self.found.then_some(0).into_iter().collect())
    }

    fn offers(view: &View) -> Vec<Action> {
        if view.you.is_none() || view.secret.is_some() || view.thinking.is_some() {
            return Vec::new();
        }
        view.suggestions
            .iter()
            .chain(&view.guesses)
            .map(|text| Action::ask(text))
            .chain([Action::GiveUp])
            .collect()
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        text::face(view)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        if keyword::is(line, &msg!("twenty-questions-word-hint")) {
            return Err(text::ideas(view));
        }
        let gives_up = keyword::is(line, &msg!("twenty-questions-word-give-up"));
        Ok(if gives_up { Action::GiveUp } else { Action::ask(line.trim()) })
    }
}
