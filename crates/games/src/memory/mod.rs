//! Memory Match: sixteen cards, two of each face, lie face down on a 4x4 table. A try turns two of
//! them. A pair stays up, scores, and earns another try. Any other two stay up until the next pick,
//! and the turn passes. With one to four players, the most pairs win; where all are level it is a draw.
//!
//! A player who leaves gives up and is skipped, and the last one of several to remain wins.

#[cfg(test)]
mod tests;
mod text;
mod view;

use parlor_engine::{Context, Game, Info, Line, Message, Roster, Seat, Sharing, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::view::{Card, Face, Try, View};
use crate::common::grid;

const SIDE: usize = 4;
const CARDS: usize = SIDE * SIDE;

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    faces: [Face; CARDS],
    owners: [Option<Seat>; CARDS],
    /// The first card of a try that is under way.
    open: Option<usize>,
    last: Option<Try>,
    tries: u32,
    turn: Seat,
    /// By seat.
    gave_up: Vec<bool>,
    stopped: bool,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Who picks first: the `player` in the first seat, or a `random` one.
    opener: Opener,
}

// The duels' opener does not fit: no computer plays, and there are up to four seats.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Opener {
    #[default]
    Player,
    Random,
}

/// Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Flip {
        row: usize,
        column: usize,
    },
    /// A whole try at once.
    FlipTwo {
        first: Place,
        second: Place,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Place {
    row: usize,
    column: usize,
}

impl Action {
    fn flip(cell: usize) -> Self {
        Self::Flip { row: cell / SIDE, column: cell % SIDE }
    }
}

fn name_of(cell: usize) -> String {
    grid::cell_name(cell / SIDE, cell % SIDE)
}

impl Memory {
    /// The card at a place, if it may be turned.
    fn pickable(&self, Place { row, column }: Place) -> Result<usize, Message> {
        if row >= SIDE || column >= SIDE {
            return Err(grid::no_such_cell(SIDE, SIDE));
        }
        match row * SIDE + column {
            cell if self.owners[cell].is_some() => Err(msg!("memory-already-paired", cell = name_of(cell))),
            cell if self.open == Some(cell) => Err(msg!("memory-already-up", cell = name_of(cell))),
            cell => Ok(cell),
        }
    }

    fn flip(&mut self, cell: usize) {
        let Some(first) = self.open.take() else {
            (self.open, self.last) = (Some(cell), None);
            return;
        };
        let paired = self.faces[first] == self.faces[cell];
        self.last = Some(Try { seat: self.turn, cells: [first, cell], paired });
        self.tries = self.tries.saturating_add(1);
        if paired {
            (self.owners[first], self.owners[cell]) = (Some(self.turn), Some(self.turn));
        } else {
            self.pass_turn();
        }
    }

    fn remaining(&self) -> impl Iterator<Item = Seat> + '_ {
        (0..self.gave_up.len()).filter(|&seat| !self.gave_up[seat])
    }

    fn pass_turn(&mut self) {
        let next = self.remaining().find(|&seat| seat > self.turn).or_else(|| self.remaining().next());
        self.turn = next.unwrap_or(self.turn);
    }

    fn pairs_of(&self, seat: Seat) -> usize {
        self.owners.iter().filter(|&&owner| owner == Some(seat)).count() / 2
    }

    fn pairs_left(&self) -> usize {
        self.owners.iter().filter(|owner| owner.is_none()).count() / 2
    }

    fn is_over(&self) -> bool {
        self.stopped || self.winners().is_some()
    }

    fn is_up(&self, cell: usize) -> bool {
        let is_picked = self.open == Some(cell) || self.last.is_some_and(|last| last.cells.contains(&cell));
        is_picked || self.owners[cell].is_some()
    }
}

impl Game for Memory {
    const INFO: Info = Info {
        minutes: 3,
        max_players: 4,
        default_max_players: 4,
        sharing: Sharing::Open,
        ..Info::solo("memory")
    };
    const PLAIN: &'static [(&'static str, &'static str)] = &text::SYMBOLS;

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        let mut faces = std::array::from_fn(|cell| Face::ALL[cell / 2]);
        cx.rng.shuffle(&mut faces);
        let seats = cx.roster.seats().len();
        let turn = match settings.opener {
            Opener::Player => 0,
            Opener::Random => cx.rng.below(seats),
        };
        let (owners, gave_up) = ([None; CARDS], vec![false; seats]);
        Ok(Self { faces, owners, open: None, last: None, tries: 0, turn, gave_up, stopped: false })
    }

    fn act(&mut self, by: Viewer, action: Action, _cx: &mut Context) -> Result<(), Message> {
        if by != Viewer::Seat(self.turn) {
            return Err(msg!("game-not-your-turn"));
        }
        match (action, self.open) {
            (Action::Flip { row, column }, _) => self.flip(self.pickable(Place { row, column })?),
            (Action::FlipTwo { .. }, Some(open)) => {
                return Err(msg!("memory-one-more", cell = name_of(open)));
            }
            (Action::FlipTwo { first, second }, None) => {
                let (first, second) = (self.pickable(first)?, self.pickable(second)?);
                if first == second {
                    return Err(msg!("memory-same-card"));
                }
                self.flip(first);
                self.flip(second);
            }
        }
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.gave_up[seat] = true;
            if seat == self.turn {
                self.open = None;
                self.pass_turn();
            }
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.stopped = true;
    }

    fn view(&self, viewer: Viewer) -> View {
        let is_over = self.is_over();
        let card = |cell| Card {
            face: (is_over || self.is_up(cell)).then_some(self.faces[cell]),
            owner: self.owners[cell],
        };
        View {
            cards: (0..CARDS).map(card).collect(),
            open: self.open,
            last: self.last,
            pairs: (0..self.gave_up.len()).map(|seat| self.pairs_of(seat)).collect(),
            pairs_left: self.pairs_left(),
            tries: self.tries,
            you: viewer.seat(),
            turn: (!is_over).then_some(self.turn),
            winners: self.winners(),
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        if self.is_over() { Vec::new() } else { vec![self.turn] }
    }

    fn scores(&self) -> Vec<i64> {
        (0..self.gave_up.len()).map(|seat| self.pairs_of(seat) as i64).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let remaining = self.remaining().count();
        if self.pairs_left() > 0 && remaining >= self.gave_up.len().min(2) {
            return None;
        }
        let most = self.remaining().map(|seat| self.pairs_of(seat)).max();
        let best: Vec<Seat> = self.remaining().filter(|&seat| Some(self.pairs_of(seat)) == most).collect();
        Some(if remaining > 1 && best.len() == remaining { Vec::new() } else { best })
    }

    fn offers(view: &View) -> Vec<Action> {
        let is_to_move = view.turn.is_some() && view.turn == view.you;
        let is_free = |&cell: &usize| view.cards[cell].owner.is_none() && view.open != Some(cell);
        (0..CARDS).filter(|cell| is_to_move && is_free(cell)).map(Action::flip).collect()
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        text::parse(line)
    }
}
