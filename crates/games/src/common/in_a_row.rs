//! The rules that Tic-Tac-Toe and Gomoku share: two players take turns to mark a square board, until one has a
//! line or it is full. Seat 0 plays crosses and seat 1 noughts. A player who leaves gives the game up.

use std::fmt::Debug;

use parlor_engine::{BotInput, Context, Game, Info, Level, Line, Message, Rng, Roster, Seat, Viewer, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::grid;
pub use super::opener::Settings;

const MARKS: [&str; 2] = ["❌", "⭕"];
const EMPTY: &str = "⬜";

/// What sets one such game apart. Cells are counted row by row.
pub trait Squares: Copy + Debug + Default + PartialEq + Send + Sync + 'static {
    const INFO: Info;
    const SIDE: usize;

    #[must_use]
    fn with(self, cell: usize, seat: Seat) -> Self;
    fn owner(self, cell: usize) -> Option<Seat>;
    /// From end to end.
    fn winning_line(self, seat: Seat) -> Option<Vec<usize>>;
    /// The computer's move.
    fn choose(self, seat: Seat, level: Level, rng: &mut Rng) -> Option<usize>;

    /// For the text face of a board on which a line is hard to spot.
    fn point_out(_line: &[usize]) -> Option<Message> {
        None
    }

    fn name_of(cell: usize) -> String {
        grid::cell_name(cell / Self::SIDE, cell % Self::SIDE)
    }

    fn action_at(cell: usize) -> Action {
        Action::Place { row: cell / Self::SIDE, column: cell % Self::SIDE }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct InARow<B> {
    pub(crate) board: B,
    turn: Seat,
    last: Option<usize>,
    winner: Option<Seat>,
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
    pub(crate) cells: Vec<Option<Seat>>,
    you: Option<Seat>,
    /// Null once the game is over.
    pub(crate) turn: Option<Seat>,
    pub(crate) winner: Option<Seat>,
    /// The cell that was marked last.
    last: Option<usize>,
    /// The cells that won, from end to end.
    pub(crate) line: Option<Vec<usize>>,
}

impl<B: Squares> InARow<B> {
    fn cells(&self) -> impl Iterator<Item = Option<Seat>> {
        (0..B::SIDE * B::SIDE).map(|cell| self.board.owner(cell))
    }

    fn to_move(&self) -> Option<Seat> {
        (self.winner.is_none() && self.cells().any(|owner| owner.is_none())).then_some(self.turn)
    }
}

impl View {
    /// The viewer's seat, if it is their move.
    fn to_play(&self) -> Option<Seat> {
        self.you.filter(|&seat| self.turn == Some(seat))
    }
}

impl<B: Squares> Game for InARow<B> {
    const INFO: Info = B::INFO;
    const PLAIN: &'static [(&'static str, &'static str)] = &[("❌", "X "), ("⭕", "O "), ("⬜", ". ")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        Ok(Self { board: B::default(), turn: settings.opener.seat(cx), last: None, winner: None })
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
        if row >= B::SIDE || column >= B::SIDE {
            return Err(grid::no_such_cell(B::SIDE, B::SIDE));
        }
        let cell = row * B::SIDE + column;
        if self.board.owner(cell).is_some() {
            return Err(msg!("game-cell-taken", cell = B::name_of(cell)));
        }
        self.board = self.board.with(cell, self.turn);
        self.winner = self.board.winning_line(self.turn).map(|_| self.turn);
        self.last = Some(cell);
        self.turn = 1 - self.turn;
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.winner = Some(1 - seat);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            cells: self.cells().collect(),
            you: viewer.seat(),
            turn: self.to_move(),
            winner: self.winner,
            last: self.last,
            line: self.winner.and_then(|seat| self.board.winning_line(seat)),
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        self.to_move().into_iter().collect()
    }

    fn scores(&self) -> Vec<i64> {
        (0..2).map(|seat| i64::from(self.winner == Some(seat))).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.to_move().is_none().then(|| self.winner.into_iter().collect())
    }

    fn offers(view: &View) -> Vec<Action> {
        let is_open = |&cell: &usize| view.to_play().is_some() && view.cells[cell].is_none();
        (0..view.cells.len()).filter(is_open).map(B::action_at).collect()
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        let played = view.last.and_then(|cell| {
            Some(msg!("game-played", name = roster.name(view.cells[cell]?), place = B::name_of(cell)))
        });
        let status = match (view.turn, view.winner) {
            (Some(seat), _) => msg!("game-to-move", name = roster.name(seat), mark = MARKS[seat]),
            (None, Some(seat)) => msg!("game-won", name = roster.name(seat)),
            (None, None) => msg!("game-drawn"),
        };
        let said = played.into_iter().chain(view.line.as_deref().and_then(B::point_out)).chain([status]);
        let board = grid::draw(B::SIDE, view.cells.iter().map(|cell| cell.map_or(EMPTY, |seat| MARKS[seat])));
        board.into_iter().chain(said.map(Line::Message)).collect()
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        grid::parse_cell(line, B::SIDE, B::SIDE).map(|(row, column)| Action::Place { row, column })
    }

    fn bot(mut input: BotInput<View>) -> Option<Action> {
        let marks = input.view.cells.iter().enumerate().filter_map(|(cell, &owner)| Some((cell, owner?)));
        let board = marks.fold(B::default(), |board, (cell, owner)| board.with(cell, owner));
        board.choose(input.view.to_play()?, input.level, &mut input.rng).map(B::action_at)
    }
}

#[cfg(test)]
impl<B: Squares> parlor_engine::kit::Conformance for InARow<B> {
    fn with_other_secrets(&self, _viewer: Viewer, _rng: &mut Rng) -> Option<Self> {
        None
    }

    fn spell(&Action::Place { row, column }: &Action) -> String {
        grid::cell_name(row, column)
    }

    fn attempts(&self, rng: &mut Rng) -> Vec<Action> {
        vec![Action::Place { row: rng.below(B::SIDE + 1), column: rng.below(B::SIDE + 1) }]
    }
}
