//! Battleships: each of two players hides ships of 4, 3, 3, 2 and 2 squares on a 10x10 board. Ships
//! are straight, and may touch but not overlap. Both place at the same time, and then take one shot
//! each in turn, hit or miss. Whoever sinks the other's whole fleet wins; a player who leaves gives up.
//!
//! A shot makes public whether it hit. A sinking makes public which ship it was and where it lay, so
//! that any other hit is known to be on a ship still afloat. Both fleets are shown at the end.

mod bot;
mod fleet;
mod input;
mod side;
#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{
    BotInput, Context, Game, Info, Line, Message, PlayerKind, Roster, Seat, Sharing, Viewer, msg,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::fleet::{Berth, Direction, LENGTHS, SIDE, cells_of};
use self::side::Side;
use self::view::{Stage, View};
use crate::common::grid;
use crate::common::opener::Opener;

#[derive(Clone, Debug, PartialEq)]
pub struct Battleships {
    sides: [Side; 2],
    turn: Seat,
    last: Option<Seat>,
    winner: Option<Seat>,
    stopped: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Who fires first. `computer` is a coin toss where no computer plays.
    opener: Opener,
}

impl Default for Settings {
    fn default() -> Self {
        Self { opener: Opener::Player }
    }
}

/// Ships, rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Places the next ship, or moves one that is placed, by its top or left end.
    Place {
        ship: usize,
        row: usize,
        column: usize,
        direction: Direction,
    },
    /// Places the remaining ships at random, or all of them anew if none remains.
    Random,
    /// Takes back the last ship.
    Undo,
    /// Confirms a whole fleet, for good.
    Ready,
    Fire {
        row: usize,
        column: usize,
    },
}

impl Action {
    fn place(ship: usize, Berth { row, column, direction, .. }: Berth) -> Self {
        Self::Place { ship, row, column, direction }
    }

    fn fire(cell: usize) -> Self {
        Self::Fire { row: cell / SIDE, column: cell % SIDE }
    }
}

fn cell_at(row: usize, column: usize) -> Result<usize, Message> {
    if row < SIDE && column < SIDE { Ok(row * SIDE + column) } else { Err(grid::no_such_cell(SIDE, SIDE)) }
}

impl Battleships {
    fn stage(&self) -> Stage {
        if self.winner.is_some() || self.stopped {
            Stage::Over
        } else if self.sides.iter().all(|side| side.ready) {
            Stage::Firing
        } else {
            Stage::Placing
        }
    }

    fn unconfirmed(&mut self, seat: Seat) -> Result<&mut Side, Message> {
        Some(&mut self.sides[seat]).filter(|side| !side.ready).ok_or_else(|| msg!("battleships-fleet-fixed"))
    }

    fn fire(&mut self, seat: Seat, cell: usize) -> Result<(), Message> {
        if self.stage() == Stage::Placing {
            return Err(msg!("battleships-too-early"));
        }
        if seat != self.turn {
            return Err(msg!("game-not-your-turn"));
        }
        let target = &mut self.sides[1 - seat];
        target.take_shot(cell)?;
        self.winner = (target.losses() == LENGTHS.len()).then_some(seat);
        self.last = Some(seat);
        self.turn = 1 - seat;
        Ok(())
    }
}

impl Game for Battleships {
    const INFO: Info =
        Info { minutes: 10, sharing: Sharing::Passed, banner: true, ..Info::duel("battleships") };
    const PLAIN: &'static [(&'static str, &'static str)] =
        &[("🌊", "~ "), ("🚢", "# "), ("💥", "* "), ("❌", "x ")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        let turn = settings.opener.seat(cx);
        let sides = [0, 1].map(|seat| match cx.roster.player(seat).kind {
            PlayerKind::Bot => Side { fleet: fleet::complete(&[], cx.rng), ready: true, shots: Vec::new() },
            PlayerKind::Human | PlayerKind::Agent => Side::default(),
        });
        Ok(Self { sides, turn, last: None, winner: None, stopped: false })
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        let seat = by.seat().filter(|&seat| seat < 2).ok_or_else(|| msg!("game-not-seated"))?;
        match action {
            Action::Place { ship, row, column, direction } => {
                self.unconfirmed(seat)?.place(ship, cell_at(row, column)?, direction)
            }
            Action::Random => self.unconfirmed(seat).map(|side| side.place_at_random(cx.rng)),
            Action::Undo => self.unconfirmed(seat)?.undo(),
            Action::Ready => self.unconfirmed(seat)?.confirm(),
            Action::Fire { row, column } => self.fire(seat, cell_at(row, column)?),
        }
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.winner = Some(1 - seat);
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.stopped = true;
    }

    fn view(&self, viewer: Viewer) -> View {
        let (stage, you) = (self.stage(), viewer.seat());
        View {
            stage,
            waters: [0, 1].map(|seat| self.sides[seat].view(stage == Stage::Over || you == Some(seat))),
            you,
            turn: (stage == Stage::Firing).then_some(self.turn),
            last: self.last,
            winner: self.winner,
        }
    }

    fn phase(&self) -> &'static str {
        if self.stage() == Stage::Placing { "placing" } else { "playing" }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        match self.stage() {
            Stage::Placing => (0..2).filter(|&seat| !self.sides[seat].ready).collect(),
            Stage::Firing => vec![self.turn],
            Stage::Over => Vec::new(),
        }
    }

    /// The ships that each seat has sunk.
    fn scores(&self) -> Vec<i64> {
        self.sides.iter().rev().map(|other| other.losses() as i64).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.winner.map(|seat| vec![seat])
    }

    fn offers(view: &View) -> Vec<Action> {
        let Some(own) = view.to_place() else {
            let untried = view.to_fire_at().map_or(0, |waters| waters.untried());
            return cells_of(untried).map(Action::fire).collect();
        };
        let (ship, taken) = (own.ships.len(), own.known_ships());
        let mut offers = vec![Action::Random];
        offers.extend((ship > 0).then_some(Action::Undo));
        match LENGTHS.get(ship) {
            Some(&length) => {
                let free = Berth::all(length).filter(|berth| berth.area() & taken == 0);
                offers.extend(free.map(|berth| Action::place(ship, berth)));
            }
            None => offers.push(Action::Ready),
        }
        offers
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        input::parse(view, line)
    }

    fn bot(mut input: BotInput<View>) -> Option<Action> {
        match input.view.to_place() {
            Some(own) if own.ships.len() < LENGTHS.len() => Some(Action::Random),
            Some(_) => Some(Action::Ready),
            None => bot::shot(input.view.to_fire_at()?, input.level, &mut input.rng).map(Action::fire),
        }
    }
}
