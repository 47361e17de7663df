use parlor_engine::{Line, Message, msg};

use super::board::SIDE;
use super::{Action, View};
use crate::common::direction::Direction;
use crate::common::{grid, keyword};

pub fn face(view: &View) -> Vec<Line> {
    // As wide as 2048 from the start, so that the columns stay where they are.
    let symbol = |&value: &u32| if value == 0 { format!("{:4}", "·") } else { format!("{value:<4}") };
    let mut lines = grid::draw(SIDE, view.cells.iter().map(symbol));
    let last = view.last.as_ref().map(|last| {
        msg!(
            "game-2048-slid",
            direction = last.direction.name(),
            points = last.points,
            tile = view.cells[last.added],
            cell = grid::cell_name(last.added / SIDE, last.added % SIDE),
        )
    });
    let score = msg!("game-2048-standing", score = view.score, moves = view.moves);
    let hint = view.hint.map(|direction| msg!("game-2048-suggestion", direction = direction.name()));
    lines.extend([last, Some(score), hint, Some(prompt(view))].into_iter().flatten().map(Line::Message));
    lines
}

fn prompt(view: &View) -> Message {
    match (view.over, view.won) {
        (true, true) => msg!("game-2048-won", score = view.score),
        (true, false) if view.stuck => msg!("game-2048-lost", score = view.score),
        (true, false) => msg!("game-2048-stopped", score = view.score),
        (false, _) if view.thinking => msg!("game-2048-thinking"),
        (false, true) => msg!("game-2048-prompt-won"),
        (false, false) => msg!("game-2048-prompt"),
    }
}

pub fn parse(line: &str) -> Result<Action, Message> {
    match Direction::read(line) {
        Some(direction) => Ok(Action::Slide { direction }),
        None if keyword::is(line, &msg!("game-2048-word-hint")) => Ok(Action::Hint),
        None if keyword::is(line, &msg!("game-2048-word-finish")) => Ok(Action::Finish),
        None => Err(msg!("game-2048-prompt")),
    }
}
