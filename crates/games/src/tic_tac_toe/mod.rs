//! Tic-Tac-Toe: two players take turns to mark a 3x3 board, and three in a row wins. Seat 0 plays
//! crosses and seat 1 noughts. A player who leaves gives the game up.

mod board;
mod bot;
#[cfg(test)]
mod tests;
mod text;

use parlor_engine::{BotInput, Context, Game, Info, Line, Message, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::board::{Board, SIDE};
use crate::common::grid;
use crate::common::opener::Opener;

#[derive(Clone, Debug, PartialEq)]
pub struct TicTacToe {
    board: Board,
    turn: Seat,
    last: Option<usize>,
    gave_up: Option<Seat>,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Who moves first. `computer` is a coin toss where no computer plays.
    opener: Opener,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Both count from 0.
    Place { row: usize, column: usize },
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// Row by row: the seat that marked each cell.
    cells: Vec<Option<Seat>>,
    you: Option<Seat>,
    /// Null once the game is over.
    turn: Option<Seat>,
    winner: Option<Seat>,
    /// The cell that was marked last.
    last: Option<usize>,
    /// The three cells that won.
    line: Option<[usize; SIDE]>,
}

impl TicTacToe {
    fn winner(&self) -> Option<Seat> {
        self.board.winner().or(self.gave_up.map(|seat| 1 - seat))
    }

    fn to_move(&self) -> Option<Seat> {
        (self.winner().is_none() && !self.board.is_full()).then_some(self.turn)
    }
}

impl Action {
    fn at(cell: usize) -> Self {
        Self::Place { row: cell / SIDE, column: cell % SIDE }
    }
}

impl View {
    /// The board and the viewer's seat, if it is their move.
    fn to_play(&self) -> Option<(Board, Seat)> {
        let seat = self.you.filter(|&seat| self.turn == Some(seat))?;
        Some((Board(self.cells.as_slice().try_into().ok()?), seat))
    }
}

impl Game for TicTacToe {
    const INFO: Info = Info { minutes: 1, ..Info::duel("tic-tac-toe") };
    const PLAIN: &'static [(&'static str, &'static str)] = &[("❌", "X "), ("⭕", "O "), ("⬜", ". ")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        Ok(Self { board: Board::default(), turn: settings.opener.seat(cx), last: None, gave_up: None })
    }

    fn act(
        &mut self,
        by: Viewer,
        Action::Place { row, column }: Action,
        _cx: &mut Context,
    ) -> Result<(), Message> {
        if by != Viewer::Seat(self.turn) {
            return Err(msg!("game-not-your-turn"));
        }
        if row >= SIDE || column >= SIDE {
            return Err(grid::no_such_cell(SIDE, SIDE));
        }
        let cell = row * SIDE + column;
        if self.board.0[cell].is_some() {
            return Err(msg!("game-cell-taken", cell = grid::cell_name(row, column)));
        }
        self.board = self.board.with(cell, self.turn);
        self.last = Some(cell);
        self.turn = 1 - self.turn;
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.gave_up = Some(seat);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            cells: self.board.0.to_vec(),
            you: viewer.seat(),
            turn: self.to_move(),
            winner: self.winner(),
            last: self.last,
            line: self.board.winning_line(),
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        self.to_move().into_iter().collect()
    }

    fn scores(&self) -> Vec<i64> {
        (0..2).map(|seat| i64::from(self.winner() == Some(seat))).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.to_move().is_none().then(|| self.winner().into_iter().collect())
    }

    fn offers(view: &View) -> Vec<Action> {
        view.to_play().map(|(board, _)| board.free().map(Action::at).collect()).unwrap_or_default()
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        grid::parse_cell(line, SIDE, SIDE).map(|(row, column)| Action::Place { row, column })
    }

    fn bot(mut input: BotInput<View>) -> Option<Action> {
        let (board, seat) = input.view.to_play()?;
        input.rng.pick(&bot::candidates(board, seat, input.level)).copied().map(Action::at)
    }
}
