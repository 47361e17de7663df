//! Sentence Builder: the computer sets a scene, and then a player and the computer add one sentence
//! each, with the pen going round the table. Nobody loses. The writer whose turn it is may end the
//! tale, and the computer then closes it.
//!
//! The grammar's answer is logged inside the player's action, so a replay never runs the grammar. It
//! is held back while a model is asked, and used if no usable sentence comes.

mod grammar;
mod model;
mod openings;
mod sentence;
mod survey;
#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{Context, Game, Info, Line, Message, Prompt, Roster, Seat, Sharing, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::openings::Openings;
use self::survey::Survey;
use self::view::View;
use crate::common::language::LanguageCode;

/// The computer closes a tale at this length, which bounds a view and a transcript.
const MOST_SENTENCES: usize = 201;

#[derive(Clone, Debug, PartialEq)]
pub struct SentenceBuilder {
    language: String,
    /// Seeds the grammar's choices.
    spark: u32,
    tale: Vec<Sentence>,
    survey: Survey,
    /// The grammar's next sentence, while a model is asked for a better one.
    standby: Option<String>,
    turn: Seat,
    seats: usize,
    /// Those who have not left for good, and those of them who are here.
    remaining: Vec<Seat>,
    here: Vec<Seat>,
    is_ending: bool,
    /// Set by a request to read it all, until the next action.
    is_reading: bool,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// The language that a model writes in. With no model, the computer writes English.
    language: LanguageCode,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Adds one sentence. The game fills in `answer`, whatever is sent.
    Write {
        text: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        answer: Option<String>,
    },
    /// Has the computer close the tale. The game fills in `answer`, whatever is sent.
    End {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        answer: Option<String>,
    },
    /// Hands the pen to the next writer.
    Pass,
    /// Has the text face show the whole tale. It costs no turn.
    Read,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Grammar,
    Model,
    Seat(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Sentence {
    by: Author,
    text: String,
}

impl SentenceBuilder {
    fn is_over(&self) -> bool {
        self.is_ending && self.standby.is_none()
    }

    fn append(&mut self, sentence: Sentence) {
        self.tale.push(sentence);
        self.survey = Survey::default();
    }

    fn take_register(&mut self, roster: &Roster) {
        self.seats = roster.seats().len();
        self.remaining = roster.remaining().collect();
        self.here = roster.here().collect();
        if !self.here.contains(&self.turn) {
            self.hand_on();
        }
    }

    fn hand_on(&mut self) {
        let next = self.here.iter().find(|&&seat| seat > self.turn).or(self.here.first());
        self.turn = next.copied().unwrap_or(self.turn);
    }
}

fn is_last_turn(tale: &[Sentence]) -> bool {
    tale.len() + 2 >= MOST_SENTENCES
}

fn required(answer: Option<String>) -> Result<String, Message> {
    answer.filter(|text| sentence::is_printable(text)).ok_or_else(|| msg!("event-not-possible"))
}

impl Game for SentenceBuilder {
    const INFO: Info = Info {
        minutes: 5,
        max_players: 12,
        default_max_players: 12,
        sharing: Sharing::Open,
        late_join: true,
        ..Info::solo("sentence-builder")
    };

    type Settings = Settings;
    type Deck = Openings;
    type Action = Action;
    type View = View;

    fn deck(_settings: &Settings, _spent: &[String]) -> Result<Openings, Message> {
        Ok(Openings::built_in())
    }

    fn deal(_rules: u32, settings: Settings, deck: Openings, cx: &mut Context) -> Result<Self, Message> {
        let mut game = Self {
            language: settings.language.0,
            standby: Some(required(deck.draw(cx.rng))?),
            spark: cx.rng.below(1 << 30) as u32,
            tale: Vec::new(),
            survey: Survey::default(),
            turn: 0,
            seats: 0,
            remaining: Vec::new(),
            here: Vec::new(),
            is_ending: false,
            is_reading: false,
        };
        game.take_register(cx.roster);
        Ok(game)
    }

    fn prepare(view: &View, action: Action) -> Result<Action, Message> {
        Ok(match action {
            Action::Write { text, .. } => {
                let written = sentence::tidy(&text)?;
                if sentence::is_several(&written) {
                    return Err(msg!("sentence-builder-one-sentence"));
                }
                let mut tale = view.tale.clone();
                tale.push(Sentence { by: Author::Seat(view.you.unwrap_or_default()), text: written });
                let write = if is_last_turn(&view.tale) { grammar::close } else { grammar::answer };
                Action::Write { text, answer: Some(write(&tale, view.spark)) }
            }
            Action::End { .. } => Action::End { answer: Some(grammar::close(&view.tale, view.spark)) },
            Action::Pass | Action::Read => action,
        })
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        let seat = by.seated()?;
        if seat != self.turn {
            return Err(msg!("sentence-builder-not-your-turn", name = cx.roster.name(self.turn)));
        }
        let is_reading = action == Action::Read;
        match action {
            Action::Write { text, answer } => {
                let text = sentence::tidy(&text)?;
                self.standby = Some(required(answer)?);
                self.is_ending = is_last_turn(&self.tale);
                self.append(Sentence { by: Author::Seat(seat), text });
                self.hand_on();
            }
            Action::End { .. } if self.tale.len() < 2 => return Err(msg!("sentence-builder-not-begun")),
            Action::End { answer } => {
                self.standby = Some(required(answer)?);
                self.is_ending = true;
            }
            Action::Pass if self.here.len() < 2 => return Err(msg!("sentence-builder-nobody-to-pass-to")),
            Action::Pass => self.hand_on(),
            Action::Read => {}
        }
        self.is_reading = is_reading;
        Ok(())
    }

    fn prompt(&self) -> Option<Prompt> {
        self.standby.as_deref().map(|standby| model::prompt(self, standby))
    }

    fn on_reply(&mut self, reply: Option<&str>, _cx: &mut Context) {
        let Some(standby) = self.standby.take() else { return };
        self.append(match reply.and_then(|reply| model::sentence_of(reply, &self.tale)) {
            Some(text) => Sentence { by: Author::Model, text },
            None => Sentence { by: Author::Grammar, text: standby },
        });
    }

    fn on_join(&mut self, _seat: Seat, cx: &mut Context) {
        self.take_register(cx.roster);
    }

    fn on_presence(&mut self, _seat: Seat, cx: &mut Context) {
        self.take_register(cx.roster);
    }

    fn on_stop(&mut self, cx: &mut Context) {
        self.on_reply(None, cx);
        self.is_ending = true;
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn waiting_on(&self) -> Vec<Seat> {
        if self.is_ending { Vec::new() } else { vec![self.turn] }
    }

    /// The same for all: writing more is not winning.
    fn scores(&self) -> Vec<i64> {
        vec![self.is_over().into(); self.seats]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.is_over().then(|| self.remaining.clone())
    }

    fn offers(view: &View) -> Vec<Action> {
        let open = [(view.may_end, Action::End { answer: None }), (view.may_pass, Action::Pass)];
        open.into_iter().filter_map(|(is_open, action)| is_open.then_some(action)).collect()
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        Ok(text::parse(line))
    }
}
