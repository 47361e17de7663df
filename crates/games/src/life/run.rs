use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

use super::board::Board;

/// The generations that are kept to notice a repeat, and so the longest period that is noticed.
pub const REMEMBERED: usize = 512;

/// What became of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Fate {
    Died {
        generation: usize,
    },
    /// No step has changed it since that generation.
    Settled {
        since: usize,
    },
    /// Generation `since` comes back every `period` generations.
    Repeats {
        since: usize,
        period: usize,
    },
}

/// A board's life since it was last edited.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub board: Board,
    pub generation: usize,
    pub fate: Option<Fate>,
    /// Latest first. Emptied once the fate is known.
    pub past: VecDeque<Board>,
}

impl Run {
    pub fn starting_with(board: Board) -> Self {
        Self { board, generation: 0, fate: None, past: VecDeque::new() }
    }

    /// How many generations have brought a board that was not seen before.
    pub fn length(&self) -> usize {
        match self.fate {
            None | Some(Fate::Died { .. }) => self.generation,
            Some(Fate::Settled { since }) => since,
            Some(Fate::Repeats { since, period }) => since + period - 1,
        }
    }

    /// Steps `count` times, but stops at the generation that shows its fate.
    pub fn advance(&mut self, count: usize) {
        for _ in 0..count {
            let before = self.board;
            self.board = before.next();
            self.generation += 1;
            if self.fate.is_none() {
                self.past.truncate(REMEMBERED - 1);
                self.past.push_front(before);
                self.fate = self.foretell();
                if self.fate.is_some() {
                    self.past = VecDeque::new();
                    return;
                }
            }
        }
    }

    fn foretell(&self) -> Option<Fate> {
        if self.board.population() == 0 {
            return Some(Fate::Died { generation: self.generation });
        }
        let period = self.past.iter().position(|board| *board == self.board)? + 1;
        let since = self.generation - period;
        Some(if period == 1 { Fate::Settled { since } } else { Fate::Repeats { since, period } })
    }
}
