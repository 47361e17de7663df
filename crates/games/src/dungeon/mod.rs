//! Dungeon Crawl: a hero walks a 5x5 floor in four directions, seeing one step ahead, to gather gold
//! and find the door. Every square can be reached. Each step burns the torch, and once it is out each
//! costs health. Gold counts only if the hero gets out.
//!
//! A step at a monster starts a fight. It shows its next blow, and the hero attacks with a die, flees
//! or drinks a potion. The blow lands unless the attack ends the monster or the flight is clean.
//!
//! On the hardest level the monsters are wraiths, which hide and kill at a touch. Each visited square
//! tells how many are one step away, and those warnings always prove a way to the door.
//!
//! The door ends the game. With `deeper` there are five floors, each harder and richer, and at each
//! door the hero may leave or go down.

mod cells;
mod floor;
mod play;
#[cfg(test)]
mod tests;
mod text;
mod things;
mod view;

use parlor_engine::{Context, Game, Info, Line, Message, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::floor::Floor;
use self::things::{Difficulty, Hero};
use self::view::{Ending, Fight, Happening, View};
use crate::common::direction::Direction;

const DEEPEST: usize = 5;
const PLAYER: Seat = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Dungeon {
    difficulty: Difficulty,
    floors: Vec<Floor>,
    /// Counts from 1.
    depth: usize,
    hero: Hero,
    fight: Option<Fight>,
    turn: u32,
    last: Vec<Happening>,
    ending: Option<Ending>,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// `easy` gives more health and light. On `hard`, monsters hide and mean death.
    difficulty: Difficulty,
    /// Whether the door leads on down, through five floors.
    deeper: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// A step, or the start of a fight with the monster that stands there.
    Move {
        direction: Direction,
    },
    Attack,
    Flee,
    Drink,
    /// At the door: on to the next floor.
    Descend,
    /// At the door: out, with the gold.
    Leave,
}

impl Dungeon {
    fn floor(&self) -> &Floor {
        &self.floors[self.depth - 1]
    }

    fn end(&mut self, ending: Ending) {
        (self.ending, self.fight) = (Some(ending), None);
    }
}

impl Game for Dungeon {
    const INFO: Info = Info { minutes: 3, ..Info::solo("dungeon") };
    const PLAIN: &'static [(&'static str, &'static str)] = text::PLAIN;

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        let Settings { difficulty, deeper } = settings;
        let depths = 1..=if deeper { DEEPEST } else { 1 };
        let floors: Vec<_> = depths.map(|depth| Floor::lay_out(difficulty, depth, cx.rng)).collect();
        let hero = Hero::new(difficulty, floors[0].start);
        Ok(Self { difficulty, floors, depth: 1, hero, fight: None, turn: 0, last: Vec::new(), ending: None })
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        if by != Viewer::Seat(PLAYER) {
            return Err(msg!("game-not-seated"));
        }
        let old_news = self.last.len();
        self.play(&action, cx.rng)?;
        self.last.drain(..old_news);
        self.turn += 1;
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.end(Ending::GaveUp);
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.end(Ending::GaveUp);
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer == Viewer::Seat(PLAYER))
    }

    fn waiting_on(&self) -> Vec<Seat> {
        if self.ending.is_some() { Vec::new() } else { vec![PLAYER] }
    }

    fn scores(&self) -> Vec<i64> {
        let keeps_gold = matches!(self.ending, None | Some(Ending::Escaped));
        vec![if keeps_gold { self.hero.gold.into() } else { 0 }]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.ending.map(|ending| if ending == Ending::Escaped { vec![PLAYER] } else { Vec::new() })
    }

    fn offers(view: &View) -> Vec<Action> {
        view.offers()
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        text::face(view)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        text::parse(view, line)
    }
}
