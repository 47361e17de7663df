//! 2048: every move slides all tiles of a 4x4 board one way, and equal tiles that meet merge into
//! their sum, which is scored. A tile merges once a move, the one nearer the edge first. The game
//! starts with two tiles, and each move adds a 2 (90%) or a 4 on a random empty cell. A move that
//! changes nothing is refused.
//!
//! A 2048 tile wins. Play may go on, and the win stands however the game then ends. Before that, a
//! board with no move left loses.

mod board;
mod hint;
#[cfg(test)]
mod tests;
mod text;

use parlor_engine::{BotInput, Context, Game, Info, Line, Message, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::board::{Board, Travel};
use crate::common::direction::Direction;

const GOAL: u32 = 2048;
const PLAYER: Seat = 0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TwentyFortyEight {
    board: Board,
    score: u32,
    moves: u32,
    last: Option<Move>,
    thinking: bool,
    hint: Option<Direction>,
    over: bool,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct Settings {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Slide {
        direction: Direction,
    },
    /// Asks for a hint, which comes into the view a moment later.
    Hint,
    /// The computer's answer to `hint`.
    Suggest {
        direction: Direction,
    },
    /// Ends a game that has been won.
    Finish,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Move {
    direction: Direction,
    /// One for each tile that was on the board, whether or not it moved.
    travels: Vec<Travel>,
    points: u32,
    /// The cell of the new tile.
    added: usize,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// Row by row: each tile's number, or 0.
    cells: [u32; 16],
    score: u32,
    moves: u32,
    last: Option<Move>,
    /// The slides that you can make now: those that change the board. Empty for a watcher.
    open: Vec<Direction>,
    /// A hint has been asked for and is yet to come.
    thinking: bool,
    /// The suggested slide, until the next move.
    hint: Option<Direction>,
    /// 2048 has been made.
    won: bool,
    /// No slide changes the board.
    stuck: bool,
    over: bool,
}

impl TwentyFortyEight {
    fn is_won(&self) -> bool {
        self.board.values().iter().any(|&value| value >= GOAL)
    }

    fn end(&mut self) {
        (self.over, self.thinking, self.hint) = (true, false, None);
    }
}

impl Game for TwentyFortyEight {
    const INFO: Info = Info { minutes: 15, ..Info::solo("2048") };
    const PLAIN: &'static [(&'static str, &'static str)] = &[("·", ".")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, _: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        let mut game = Self::default();
        game.board.add_tile(cx.rng);
        game.board.add_tile(cx.rng);
        Ok(game)
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        if by != Viewer::Seat(PLAYER) {
            return Err(msg!("game-not-seated"));
        }
        let board = self.board;
        let slide = |direction: Direction| {
            board.slide(direction).ok_or_else(|| msg!("game-2048-blocked", direction = direction.name()))
        };
        match action {
            Action::Slide { direction } => {
                let mut slid = slide(direction)?;
                let added = slid.board.add_tile(cx.rng);
                *self = Self {
                    board: slid.board,
                    score: self.score + slid.points,
                    moves: self.moves + 1,
                    last: Some(Move { direction, travels: slid.travels, points: slid.points, added }),
                    thinking: false,
                    hint: None,
                    over: slid.board.open_directions().is_empty(),
                };
            }
            Action::Hint => self.thinking = self.hint.is_none(),
            Action::Suggest { .. } if !self.thinking => return Err(msg!("game-2048-not-asked")),
            Action::Suggest { direction } => {
                slide(direction)?;
                (self.thinking, self.hint) = (false, Some(direction));
            }
            Action::Finish if !self.is_won() => return Err(msg!("game-2048-not-won")),
            Action::Finish => self.end(),
        }
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.end();
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.end();
    }

    fn view(&self, viewer: Viewer) -> View {
        let open = self.board.open_directions();
        View {
            cells: self.board.values(),
            score: self.score,
            moves: self.moves,
            last: self.last.clone(),
            stuck: open.is_empty(),
            open: if viewer == Viewer::Seat(PLAYER) && !self.over { open } else { Vec::new() },
            thinking: self.thinking,
            hint: self.hint,
            won: self.is_won(),
            over: self.over,
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        if self.over { Vec::new() } else { vec![PLAYER] }
    }

    fn scores(&self) -> Vec<i64> {
        vec![self.score.into()]
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.over.then(|| if self.is_won() { vec![PLAYER] } else { Vec::new() })
    }

    fn offers(view: &View) -> Vec<Action> {
        let mut offers: Vec<_> = view.open.iter().map(|&direction| Action::Slide { direction }).collect();
        if !offers.is_empty() {
            offers.extend((!view.thinking && view.hint.is_none()).then_some(Action::Hint));
            offers.extend(view.won.then_some(Action::Finish));
        }
        offers
    }

    fn text(view: &View, _roster: &Roster) -> Vec<Line> {
        text::face(view)
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        text::parse(line)
    }

    fn consults(&self) -> Option<Seat> {
        self.thinking.then_some(PLAYER)
    }

    fn bot(input: BotInput<View>) -> Option<Action> {
        hint::suggest(Board::of_values(input.view.cells)).map(|direction| Action::Suggest { direction })
    }
}
