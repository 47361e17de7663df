//! The steps that a hint teaches.

use serde::Serialize;
use ts_rs::TS;

use super::board::{Board, DIGITS, Group};

/// A digit that must go in a blank square.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Step {
    pub cell: usize,
    pub digit: usize,
    pub reason: Reason,
    /// The filled squares that the reason rests on.
    pub because: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reason {
    /// The group's other squares are filled.
    LastBlank { group: Group },
    /// The digit fits in no other blank of the group.
    OnlyPlace { group: Group },
    /// The square's row, column and box hold the other three digits.
    OnlyDigit,
}

/// The step that is easiest to see. Every digit on `board` must be right.
pub fn next_step(board: &Board) -> Option<Step> {
    let rules: [fn(&Board, usize) -> Option<Step>; 3] = [last_blank, only_place, only_digit];
    rules.into_iter().find_map(|rule| board.blanks().find_map(|cell| rule(board, cell)))
}

/// Whether steps alone fill the board. Each is forced, so it then has exactly one solution.
pub fn yields_to_logic(mut board: Board) -> bool {
    while let Some(step) = next_step(&board) {
        board = board.with(step.cell, Some(step.digit));
    }
    board.is_full()
}

fn fitting(board: &Board, cell: usize) -> impl Iterator<Item = usize> {
    DIGITS.into_iter().filter(move |&digit| board.clash(cell, digit).is_none())
}

fn others(group: Group, cell: usize) -> impl Iterator<Item = usize> {
    group.cells().into_iter().filter(move |&other| other != cell)
}

fn last_blank(board: &Board, cell: usize) -> Option<Step> {
    let is_filled = |&group: &Group| others(group, cell).all(|other| board.0[other].is_some());
    let group = Group::all_with(cell).into_iter().find(is_filled)?;
    let digit = fitting(board, cell).next()?;
    Some(Step { cell, digit, reason: Reason::LastBlank { group }, because: others(group, cell).collect() })
}

fn only_place(board: &Board, cell: usize) -> Option<Step> {
    fitting(board, cell).find_map(|digit| {
        Group::all_with(cell).into_iter().find_map(|group| {
            let blanks = others(group, cell).filter(|&other| board.0[other].is_none());
            let mut because: Vec<usize> =
                blanks.map(|blank| Some(board.clash(blank, digit)?.1)).collect::<Option<_>>()?;
            because.sort_unstable();
            because.dedup();
            Some(Step { cell, digit, reason: Reason::OnlyPlace { group }, because })
        })
    })
}

pub fn only_digit(board: &Board, cell: usize) -> Option<Step> {
    let because: Vec<usize> = DIGITS.iter().filter_map(|&digit| Some(board.clash(cell, digit)?.1)).collect();
    let digit = fitting(board, cell).next().filter(|_| because.len() == DIGITS.len() - 1)?;
    Some(Step { cell, digit, reason: Reason::OnlyDigit, because })
}
