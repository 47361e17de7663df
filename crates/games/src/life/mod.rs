//! Life, by John Conway's rules: a live cell with two or three live neighbours lives on, a dead one
//! with three comes alive, and all others are dead in the next generation.
//!
//! One player sets cells, or takes a named or a random pattern, and steps. The game says when the
//! board dies, settles or repeats. None of these ends it: an edit starts a new run at generation 0,
//! and play goes on until it is stopped. The score is the longest run, which counts the generations
//! that brought a new board.

mod board;
mod pattern;
mod run;
#[cfg(test)]
mod tests;
mod text;

use parlor_engine::{Context, Game, Info, Line, Message, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::board::Board;
use self::pattern::Pattern;
use self::run::{Fate, Run};
use crate::common::grid;

const PLAYER: Seat = 0;
/// In one action, which must stay cheap.
const MOST_STEPS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Life {
    run: Run,
    longest: usize,
    finished: bool,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// A larger board has room for more patterns.
    size: Size,
    /// Opposite edges touch. Otherwise all beyond the edge is dead.
    wrap: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
enum Size {
    #[default]
    #[serde(rename = "5x5")]
    Small,
    #[serde(rename = "10x10")]
    Medium,
    #[serde(rename = "20x20")]
    Large,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Set {
        cells: Vec<Place>,
        alive: bool,
    },
    /// Replaces all that is on the board, as `random` and `clear` do.
    Pattern {
        name: Pattern,
    },
    Random,
    Clear,
    /// From 1 to 100 generations. It stops early where the board dies, settles or first repeats.
    Step {
        count: usize,
    },
}

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Place {
    row: usize,
    column: usize,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// The board, with `#` for a live cell and `.` for a dead one.
    rows: Vec<String>,
    /// Whether opposite edges touch.
    wrap: bool,
    /// Steps since the last edit.
    generation: usize,
    /// How many cells are alive.
    alive: u32,
    /// Null until the board has died, settled or repeated since the last edit.
    fate: Option<Fate>,
    /// The most generations in a row that each brought a new board. It is the score.
    longest: usize,
    /// Those that fit this board.
    patterns: Vec<Shape>,
    /// Whether the viewer is the player, and the game goes on.
    your_turn: bool,
    finished: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct Shape {
    name: Pattern,
    rows: &'static [&'static str],
}

impl View {
    fn can_step(&self) -> bool {
        self.alive > 0 && !matches!(self.fate, Some(Fate::Settled { .. }))
    }
}

impl Life {
    fn step(&mut self, count: usize) -> Result<(), Message> {
        if !(1..=MOST_STEPS).contains(&count) {
            return Err(msg!("life-step-range", most = MOST_STEPS));
        }
        if self.run.board.population() == 0 {
            return Err(msg!("life-nothing-alive"));
        }
        if matches!(self.run.fate, Some(Fate::Settled { .. })) {
            return Err(msg!("life-nothing-changes"));
        }
        self.run.advance(count);
        self.longest = self.longest.max(self.run.length());
        Ok(())
    }
}

fn with_cells(mut board: Board, cells: &[Place], alive: bool) -> Result<Board, Message> {
    let side = board.side;
    if !(1..=side * side).contains(&cells.len()) {
        return Err(msg!("life-cell-count", most = side * side));
    }
    for &Place { row, column } in cells {
        if row >= side || column >= side {
            return Err(grid::no_such_cell(side, side));
        }
        board.set(row, column, alive);
    }
    Ok(board)
}

impl Game for Life {
    const INFO: Info = Info { minutes: 3, ..Info::solo("life") };
    const PLAIN: &'static [(&'static str, &'static str)] = &[("⬜", ". "), ("⬛", "# ")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), _cx: &mut Context) -> Result<Self, Message> {
        let side = match settings.size {
            Size::Small => 5,
            Size::Medium => 10,
            Size::Large => 20,
        };
        Ok(Self { run: Run::starting_with(Board::empty(side, settings.wrap)), longest: 0, finished: false })
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        if by != Viewer::Seat(PLAYER) {
            return Err(msg!("game-not-seated"));
        }
        let board = self.run.board;
        self.run = Run::starting_with(match action {
            Action::Step { count } => return self.step(count),
            Action::Set { cells, alive } => with_cells(board, &cells, alive)?,
            Action::Pattern { name } if name.side_needed() > board.side => {
                return Err(msg!("life-too-big", pattern = name.word(), side = name.side_needed()));
            }
            Action::Pattern { name } => name.on(&board),
            // Much fuller, and nearly all die of crowding at once.
            Action::Random => board.filled(|_, _| cx.rng.chance(3, 8)),
            Action::Clear => Board::empty(board.side, board.wrap),
        });
        Ok(())
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.finished = true;
    }

    fn view(&self, viewer: Viewer) -> View {
        let board = &self.run.board;
        let mark = |row, column| if board.is_alive(row, column) { '#' } else { '.' };
        let fitting = Pattern::ALL.into_iter().filter(|name| name.side_needed() <= board.side);
        View {
            rows: (0..board.side)
                .map(|row| (0..board.side).map(|column| mark(row, column)).collect())
                .collect(),
            wrap: board.wrap,
            generation: self.run.generation,
            alive: board.population(),
            fate: self.run.fate,
            longest: self.longest,
            patterns: fitting.map(|name| Shape { name, rows: name.rows() }).collect(),
            your_turn: viewer == Viewer::Seat(PLAYER) && !self.finished,
            finished: self.finished,
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        vec![PLAYER]
    }

    fn scores(&self) -> Vec<i64> {
        vec![self.longest as i64]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        None
    }

    /// What suits the moment. Sets of cells are too many to list.
    fn offers(view: &View) -> Vec<Action> {
        if !view.your_turn {
            vec![]
        } else if view.can_step() {
            vec![Action::Step { count: 1 }, Action::Step { count: 10 }, Action::Clear]
        } else {
            let named = view.patterns.iter().map(|shape| Action::Pattern { name: shape.name });
            named.chain([Action::Random]).collect()
        }
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        text::face(view)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        text::parse(view, line)
    }
}
