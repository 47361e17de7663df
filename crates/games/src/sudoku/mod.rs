//! Mini Sudoku: one player fills a 4x4 board so that each row, column and 2x2 box holds the digits
//! 1 to 4. There is exactly one solution. A digit that clashes is refused; one that is merely wrong
//! is not. The player's own digits can be erased or overwritten.
//!
//! A hint points out a wrong digit, and a second one erases it. With nothing wrong, a hint fills a
//! square and says why. Hints are counted. A player who leaves gives the game up.

mod board;
mod logic;
mod puzzle;
#[cfg(test)]
mod tests;
mod text;

use parlor_engine::{Context, Game, Info, Line, Message, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::board::{Board, CELLS, DIGITS, SIDE};
use self::logic::Step;
use crate::common::grid;

const PLAYER: Seat = 0;

#[derive(Clone, Debug, PartialEq)]
pub struct Sudoku {
    puzzle: Board,
    solution: Board,
    board: Board,
    wrong: Option<usize>,
    hints: usize,
    last: Option<Last>,
    abandoned: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// How many digits the puzzle starts with. Fewer is harder.
    #[schemars(range(min = 4, max = 10))]
    givens: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { givens: 6 }
    }
}

/// Rows and columns count from 0, and digits go from 1 to 4.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Place { row: usize, column: usize, digit: usize },
    Erase { row: usize, column: usize },
    Hint,
}

/// A square is named by its index: `row * 4 + column`.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// Row by row: each square's digit, and null for a blank.
    cells: [Option<usize>; CELLS],
    /// The squares that came with the puzzle, and cannot be changed.
    givens: Vec<usize>,
    /// A square whose digit a hint has found wrong.
    wrong: Option<usize>,
    /// How many hints were used.
    hints: usize,
    last: Option<Last>,
    /// Whether the viewer is the player, and the game goes on.
    your_turn: bool,
    solved: bool,
    /// Row by row. Null until the game is over.
    solution: Option<Vec<usize>>,
}

/// The latest move. The last three are what a hint did.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Last {
    Placed { cell: usize, digit: usize },
    Erased { cell: usize },
    FoundWrong { cell: usize, digit: usize },
    ErasedWrong { cell: usize, digit: usize },
    Explained(Step),
}

impl Sudoku {
    fn is_over(&self) -> bool {
        self.abandoned || self.board.is_full()
    }

    /// The index of a square that the player may change.
    fn own_cell(&self, row: usize, column: usize) -> Result<usize, Message> {
        if row >= SIDE || column >= SIDE {
            return Err(grid::no_such_cell(SIDE, SIDE));
        }
        let cell = row * SIDE + column;
        match self.puzzle.0[cell] {
            Some(_) => Err(msg!("sudoku-is-given", cell = text::name(cell))),
            None => Ok(cell),
        }
    }

    fn write(&mut self, cell: usize, digit: Option<usize>) {
        self.board = self.board.with(cell, digit);
        self.wrong = self.wrong.filter(|&wrong| wrong != cell);
    }

    fn place(&mut self, cell: usize, digit: usize) -> Result<Last, Message> {
        if !DIGITS.contains(&digit) {
            return Err(msg!("sudoku-no-such-digit"));
        }
        if self.board.0[cell] == Some(digit) {
            return Err(msg!("sudoku-is-there", cell = text::name(cell), digit = digit));
        }
        if let Some((group, other)) = self.board.clash(cell, digit) {
            let place = text::within(group);
            return Err(msg!("sudoku-clash", digit = digit, cell = text::name(other), where = place));
        }
        self.write(cell, Some(digit));
        Ok(Last::Placed { cell, digit })
    }

    fn erase(&mut self, cell: usize) -> Result<Last, Message> {
        if self.board.0[cell].is_none() {
            return Err(msg!("sudoku-is-blank", cell = text::name(cell)));
        }
        self.write(cell, None);
        Ok(Last::Erased { cell })
    }

    fn hint(&mut self) -> Last {
        self.hints += 1;
        let mistake_at = |cell: usize| {
            let digit = self.board.0[cell].filter(|&digit| Some(digit) != self.solution.0[cell])?;
            Some((cell, digit))
        };
        if let Some((cell, digit)) = self.wrong.and_then(mistake_at) {
            self.write(cell, None);
            return Last::ErasedWrong { cell, digit };
        }
        if let Some((cell, digit)) = (0..CELLS).find_map(mistake_at) {
            self.wrong = Some(cell);
            return Last::FoundWrong { cell, digit };
        }
        let step = logic::next_step(&self.board).expect("right digits keep a puzzle within reach of logic");
        self.write(step.cell, Some(step.digit));
        Last::Explained(step)
    }
}

impl Game for Sudoku {
    const INFO: Info = Info { minutes: 2, ..Info::solo("sudoku") };
    const PLAIN: &'static [(&'static str, &'static str)] = &[("□", ".")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        let solution = puzzle::solution(cx.rng);
        let puzzle = puzzle::carve(solution, settings.givens, cx.rng);
        Ok(Self { puzzle, solution, board: puzzle, wrong: None, hints: 0, last: None, abandoned: false })
    }

    fn act(&mut self, by: Viewer, action: Action, _cx: &mut Context) -> Result<(), Message> {
        if by != Viewer::Seat(PLAYER) {
            return Err(msg!("game-not-seated"));
        }
        self.last = Some(match action {
            Action::Place { row, column, digit } => self.place(self.own_cell(row, column)?, digit)?,
            Action::Erase { row, column } => self.erase(self.own_cell(row, column)?)?,
            Action::Hint => self.hint(),
        });
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        self.abandoned |= cx.roster.has_left(seat);
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.abandoned = true;
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            cells: self.board.0,
            givens: (0..CELLS).filter(|&cell| self.puzzle.0[cell].is_some()).collect(),
            wrong: self.wrong,
            hints: self.hints,
            last: self.last.clone(),
            your_turn: viewer == Viewer::Seat(PLAYER) && !self.is_over(),
            solved: self.board.is_full(),
            solution: self.is_over().then(|| self.solution.0.into_iter().flatten().collect()),
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        if self.is_over() { vec![] } else { vec![PLAYER] }
    }

    fn scores(&self) -> Vec<i64> {
        vec![i64::from(self.board.is_full())]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.is_over().then(|| if self.board.is_full() { vec![PLAYER] } else { vec![] })
    }

    fn offers(view: &View) -> Vec<Action> {
        if !view.your_turn {
            return vec![];
        }
        let board = Board(view.cells);
        let mut offers = vec![Action::Hint];
        for cell in (0..CELLS).filter(|cell| !view.givens.contains(cell)) {
            let (row, column) = (cell / SIDE, cell % SIDE);
            let fits = |&digit: &usize| board.0[cell] != Some(digit) && board.clash(cell, digit).is_none();
            offers.extend(DIGITS.into_iter().filter(fits).map(|digit| Action::Place { row, column, digit }));
            offers.extend(board.0[cell].map(|_| Action::Erase { row, column }));
        }
        offers
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        text::face(view)
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        text::parse(line)
    }
}
