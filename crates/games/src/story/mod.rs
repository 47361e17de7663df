//! Story Engine: a role-playing mystery whose state the engine keeps, so that it cannot forget or
//! contradict itself. The design follows Andraž Đurič's Story Engine (CC BY 4.0).
//!
//! [`rules`] plays the story in numbers, and [`prose`] puts each turn into English from the genre's book.
//! A language model, if there is one, retells that page and reads what the [`reader`] could not. Neither
//! the prose nor the retelling ever flows back into the rules.

mod action;
mod board;
mod glossary;
mod model;
mod prose;
mod reader;
mod rules;
mod setup;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::sync::Arc;

use parlor_engine::{Context, Game, Info, Line, Message, Prompt, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::action::Action;
use self::board::Page;
use self::glossary::Glossary;
use self::model::Request;
use self::prose::{Scene, Teller};
use self::rules::{Ending, Level, Tale, World};
use self::setup::Wishes;
use self::view::View;
use crate::common::language::LanguageCode;

const PLAYER: Seat = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    language: String,
    world: World,
    wishes: Wishes,
    level: Level,
    /// `None` during the opening questions.
    now: Option<Arc<Moment>>,
    save_point: Option<Arc<Moment>>,
    /// Whether the player set the save point. Until then it follows the main missions.
    is_pinned: bool,
    rewinds: u32,
    /// Counts the pages shown, so that a screen can tell a new one.
    step: u32,
    page: Option<Page>,
    /// Remarks about the last action that are no part of the story.
    asides: Vec<Message>,
    request: Option<Request>,
    glossary: Arc<Glossary>,
    closure: Option<Closure>,
}

/// All that a rewind brings back.
#[derive(Clone, Debug, PartialEq)]
struct Moment {
    tale: Tale,
    teller: Teller,
    scene: Scene,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Closure {
    Won,
    /// After a defeat, the player chose to read what they had missed.
    Revealed,
    Stopped,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// The language that a model narrates in. Without one the story is told in English.
    language: LanguageCode,
}

impl Story {
    fn tale(&self) -> Option<&Tale> {
        self.now.as_ref().map(|now| &now.tale)
    }

    fn defeat(&self) -> Option<Ending> {
        self.tale()?.ending.filter(|ending| ending.is_defeat())
    }

    fn close(&mut self, closure: Closure) {
        (self.closure, self.page, self.request) = (self.closure.or(Some(closure)), None, None);
    }
}

impl Game for Story {
    const INFO: Info = Info { minutes: 5, ..Info::solo("story") };

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        let world = World::draw(cx.rng);
        Ok(Self {
            language: settings.language.0,
            wishes: Wishes::new(world.genre, cx.roster.name(PLAYER)),
            world,
            level: Level::default(),
            now: None,
            save_point: None,
            is_pinned: false,
            rewinds: 0,
            step: 0,
            page: None,
            asides: Vec::new(),
            request: None,
            glossary: Arc::default(),
            closure: None,
        })
    }

    fn prepare(view: &View, action: Action) -> Result<Action, Message> {
        let Action::Say { text, .. } = action else { return Ok(action) };
        action::check_length(&text)?;
        Ok(Action::Say { read: reader::read(view, &text), text })
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        if by != Viewer::Seat(PLAYER) {
            return Err(msg!("game-not-seated"));
        }
        let mut next = Self { asides: Vec::new(), page: None, ..self.clone() };
        if action == Action::Return && self.page.is_none() {
            return Err(msg!("story-board-closed"));
        }
        next.apply(action, cx.rng)?;
        *self = next;
        Ok(())
    }

    fn prompt(&self) -> Option<Prompt> {
        model::prompt(self)
    }

    fn awaits_reply(&self) -> bool {
        self.request.is_some()
    }

    fn on_reply(&mut self, reply: Option<&str>, cx: &mut Context) {
        self.take_reply(reply, cx.rng);
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.close(Closure::Stopped);
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.close(Closure::Stopped);
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer == Viewer::Seat(PLAYER))
    }

    fn waiting_on(&self) -> Vec<Seat> {
        if self.closure.is_some() { Vec::new() } else { vec![PLAYER] }
    }

    /// The lore found.
    fn scores(&self) -> Vec<i64> {
        vec![self.tale().map_or(0, |tale| tale.lore.len() as i64)]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.closure.map(|closure| if closure == Closure::Won { vec![PLAYER] } else { Vec::new() })
    }

    fn offers(view: &View) -> Vec<Action> {
        view.offers()
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        text::face(view).into_iter().map(Line::Message).collect()
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        Ok(text::parse(view, line))
    }
}
