//! Checkers Lite: draughts on a 4x4 board, with two men each on the dark squares of the back rows.
//! Seat 0 plays black from D1 and D3, and seat 1 white from A2 and A4.
//!
//! - A man steps one square diagonally forward, or captures by jumping forward over a piece of the
//!   other side to the empty square behind it. The board has no room for a second jump.
//! - A side that can capture must.
//! - A man that reaches the far row becomes a king, which also steps and jumps backward.
//! - A side with no legal move, for want of pieces or of room, has lost.
//! - Otherwise, 16 moves in a row with no capture and no move by a man draw the game.
//!
//! A player who leaves gives the game up.

mod board;
mod bot;
mod judge;
#[cfg(test)]
mod tests;
mod text;

use parlor_engine::{BotInput, Context, Game, Info, Line, Message, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::board::{Board, CELLS, Move, Piece, SIDE};
use crate::common::grid;
use crate::common::opener::Opener;

#[derive(Clone, Debug, PartialEq)]
pub struct Checkers {
    board: Board,
    last: Option<Played>,
    gave_up: Option<Seat>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Who moves first. `computer` is a coin toss where no computer plays.
    opener: Opener,
}

impl Default for Settings {
    fn default() -> Self {
        Self { opener: Opener::Player }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// A step or a jump.
    Move { from: Square, to: Square },
}

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Square {
    row: usize,
    column: usize,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// Row by row, four to a row. Seat 0's men move towards row 0, and seat 1's away from it.
    cells: Vec<Option<Piece>>,
    you: Option<Seat>,
    /// Null once the game is over.
    turn: Option<Seat>,
    /// The legal moves of the seat to move. If one is a capture, all are.
    moves: Vec<Move>,
    /// The game is drawn when this reaches 0. A capture, or a move by a man, puts it back to 16.
    moves_to_draw: u8,
    last: Option<Played>,
    winner: Option<Seat>,
    ending: Option<Ending>,
}

/// A move that has been made. Its cells count row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Played {
    seat: Seat,
    from: usize,
    to: usize,
    /// The piece that stood half way.
    taken: Option<Piece>,
    /// The move made a king.
    crowned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    NoPieces,
    Blocked,
    NoProgress,
    GaveUp,
}

impl Checkers {
    fn ending(&self) -> Option<Ending> {
        if self.gave_up.is_some() {
            Some(Ending::GaveUp)
        } else if self.board.material(self.board.turn) == 0 {
            Some(Ending::NoPieces)
        } else if self.board.moves().is_empty() {
            Some(Ending::Blocked)
        } else {
            (self.board.moves_to_draw == 0).then_some(Ending::NoProgress)
        }
    }

    fn winner(&self) -> Option<Seat> {
        let loser = self.gave_up.unwrap_or(self.board.turn);
        self.ending().filter(|&ending| ending != Ending::NoProgress).map(|_| 1 - loser)
    }

    fn to_move(&self) -> Option<Seat> {
        self.ending().is_none().then_some(self.board.turn)
    }
}

impl Square {
    fn of(cell: usize) -> Self {
        Self { row: cell / SIDE, column: cell % SIDE }
    }

    /// `None` off the board.
    fn cell(self) -> Option<usize> {
        (self.row < SIDE && self.column < SIDE).then(|| self.row * SIDE + self.column)
    }

    fn name(self) -> String {
        grid::cell_name(self.row, self.column)
    }
}

impl Action {
    fn of(legal: &Move) -> Self {
        Self::Move { from: Square::of(legal.from), to: Square::of(legal.to) }
    }
}

impl View {
    /// The board, if it is the viewer's move.
    fn to_play(&self) -> Option<Board> {
        let seat = self.you.filter(|&seat| self.turn == Some(seat))?;
        let pieces = self.cells.iter().enumerate().filter_map(|(cell, &piece)| Some((cell, piece?)));
        Some(Board::of(pieces, seat, self.moves_to_draw))
    }
}

impl Game for Checkers {
    const INFO: Info = Info { minutes: 2, ..Info::duel("checkers") };
    const PLAIN: &'static [(&'static str, &'static str)] = &[("⚫", "bb"), ("⚪", "ww"), ("⬜", ". ")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        Ok(Self { board: Board::start(settings.opener.seat(cx)), last: None, gave_up: None })
    }

    fn act(
        &mut self,
        by: Viewer,
        Action::Move { from, to }: Action,
        _cx: &mut Context,
    ) -> Result<(), Message> {
        let seat = self.board.turn;
        if by != Viewer::Seat(seat) {
            return Err(msg!("game-not-your-turn"));
        }
        let legal @ Move { from, to, takes } = judge::legal_move(self.board, from, to)?;
        let taken = takes.and_then(|cell| self.board.at(cell));
        let crowned = self.board.at(from).is_some_and(|piece| piece.is_crowned_on(to));
        self.last = Some(Played { seat, from, to, taken, crowned });
        self.board = self.board.after(legal);
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.gave_up = Some(seat);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        let turn = self.to_move();
        View {
            cells: (0..CELLS).map(|cell| self.board.at(cell)).collect(),
            you: viewer.seat(),
            turn,
            moves: turn.map(|_| self.board.moves()).unwrap_or_default(),
            moves_to_draw: self.board.moves_to_draw,
            last: self.last,
            winner: self.winner(),
            ending: self.ending(),
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        self.to_move().into_iter().collect()
    }

    fn scores(&self) -> Vec<i64> {
        (0..2).map(|seat| i64::from(self.winner() == Some(seat))).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.ending().map(|_| self.winner().into_iter().collect())
    }

    fn offers(view: &View) -> Vec<Action> {
        view.to_play().map(|_| view.moves.iter().map(Action::of).collect()).unwrap_or_default()
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        text::parse(view, line)
    }

    fn bot(mut input: BotInput<View>) -> Option<Action> {
        let moves = bot::candidates(input.view.to_play()?, input.level, &mut bot::Solver::default());
        input.rng.pick(&moves).map(Action::of)
    }
}
