//! Connect Four: two players take turns to drop a disc into one of seven columns, six high, and four
//! in a row wins. A full board is a draw. Seat 0 plays red and seat 1 yellow. A player who leaves
//! gives the game up.

mod bits;
pub mod book;
mod bot;
pub mod lookahead;
mod ordering;
mod pairing;
mod position;
pub mod proof;
#[cfg(test)]
mod search_tests;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod text;

use parlor_engine::{BotInput, Context, Game, Info, Line, Message, Roster, Seat, Viewer, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::bits::{CELLS, COLUMNS};
pub use self::position::Position;
pub use self::solver::Solver;
pub use crate::common::opener::Settings;

#[derive(Clone, Debug, PartialEq)]
pub struct ConnectFour {
    position: Position,
    turn: Seat,
    /// The last disc's bit, or 0.
    last: u64,
    gave_up: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Columns count from 0, on the left.
    Drop { column: usize },
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// Six rows of seven, from the top: the seat whose disc is in each cell.
    cells: Vec<Option<Seat>>,
    you: Option<Seat>,
    /// Null once the game is over.
    turn: Option<Seat>,
    winner: Option<Seat>,
    /// The cell where the last disc landed.
    last: Option<usize>,
    /// Every four in a row, as its cells in order. The last disc may make several.
    lines: Vec<[usize; 4]>,
}

impl ConnectFour {
    fn winner(&self) -> Option<Seat> {
        self.position.is_lost().then_some(self.turn).or(self.gave_up).map(|loser| 1 - loser)
    }

    fn to_move(&self) -> Option<Seat> {
        (self.gave_up.is_none() && !self.position.is_over()).then_some(self.turn)
    }

    fn owner(&self, cell: usize) -> Option<Seat> {
        [(self.position.mine, self.turn), (self.position.theirs, 1 - self.turn)]
            .into_iter()
            .find_map(|(discs, seat)| (discs & bits::from_index(cell) != 0).then_some(seat))
    }
}

impl View {
    /// The position, if it is the viewer's move.
    fn to_play(&self) -> Option<Position> {
        let you = self.you.filter(|&seat| self.turn == Some(seat))?;
        let discs =
            |seat| (0..CELLS).filter(|&cell| self.cells[cell] == Some(seat)).map(bits::from_index).sum();
        Some(Position::from_discs(discs(you), discs(1 - you)))
    }
}

impl Game for ConnectFour {
    const INFO: Info = Info { minutes: 4, ..Info::duel("connect-four") };
    const PLAIN: &'static [(&'static str, &'static str)] = &[("🔴", "X "), ("🟡", "O "), ("⚪", ". ")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        Ok(Self { position: Position::default(), turn: settings.opener.seat(cx), last: 0, gave_up: None })
    }

    fn act(&mut self, by: Viewer, Action::Drop { column }: Action, _cx: &mut Context) -> Result<(), Message> {
        if by != Viewer::Seat(self.turn) {
            return Err(msg!("game-not-your-turn"));
        }
        if column >= COLUMNS {
            return Err(msg!("connect-four-no-such-column"));
        }
        let next = self
            .position
            .after(column)
            .ok_or_else(|| msg!("connect-four-column-full", column = column + 1))?;
        self.last = next.theirs ^ self.position.mine;
        self.position = next;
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
            cells: (0..CELLS).map(|cell| self.owner(cell)).collect(),
            you: viewer.seat(),
            turn: self.to_move(),
            winner: self.winner(),
            last: (self.last != 0).then(|| bits::to_index(self.last)),
            lines: bits::fours(self.position.theirs).map(|four| four.map(bits::to_index)).collect(),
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
        view.to_play()
            .into_iter()
            .flat_map(Position::moves)
            .map(|(column, _)| Action::Drop { column })
            .collect()
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        match line.trim().parse() {
            Ok(number @ 1..=COLUMNS) => Ok(Action::Drop { column: number - 1 }),
            _ => Err(msg!("connect-four-no-such-column")),
        }
    }

    fn bot(mut input: BotInput<View>) -> Option<Action> {
        bot::choose(&input.view.to_play()?, input.level, &mut input.rng).map(|column| Action::Drop { column })
    }
}
