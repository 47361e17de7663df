use parlor_engine::{Message, msg};

use super::Action;
use super::fleet::{Direction, LENGTHS, SIDE};
use super::view::View;
use crate::common::{grid, keyword};

type Place = (usize, usize);

pub fn parse(view: &View, line: &str) -> Result<Action, Message> {
    let Some(own) = view.to_place() else {
        return grid::parse_cell(line, SIDE, SIDE).map(|(row, column)| Action::Fire { row, column });
    };
    let (line, ship) = (line.trim(), own.ships.len());
    if let Some(((row, column), direction)) = end_and_direction(line) {
        return Ok(Action::Place { ship, row, column, direction });
    }
    let words = [
        (msg!("battleships-word-random"), Action::Random),
        (msg!("battleships-word-undo"), Action::Undo),
        (msg!("battleships-word-ready"), Action::Ready),
    ];
    if let Some((_, action)) = words.into_iter().find(|(word, _)| keyword::is(line, word)) {
        return Ok(action);
    }
    let &length = LENGTHS.get(ship).ok_or_else(|| msg!("battleships-all-placed"))?;
    let [from, to] = both_ends(line).ok_or_else(|| msg!("battleships-how-to-place", length = length))?;
    let (direction, span) = match (from.0.abs_diff(to.0), from.1.abs_diff(to.1)) {
        (0, apart) => (Direction::Across, apart + 1),
        (apart, 0) => (Direction::Down, apart + 1),
        _ => return Err(msg!("battleships-not-straight")),
    };
    if span != length {
        return Err(msg!("battleships-wrong-length", ship = ship, length = length, span = span));
    }
    let (row, column) = from.min(to);
    Ok(Action::Place { ship, row, column, direction })
}

fn place(text: &str) -> Option<Place> {
    grid::parse_cell(text, SIDE, SIDE).ok()
}

/// Each way to cut a line in two at a gap. A cell may have a gap in it too, as in `b 2`.
fn halves(line: &str) -> impl Iterator<Item = (&str, &str)> {
    const MOST_GAPS: usize = 16;
    let gaps = line.match_indices(|c: char| c.is_whitespace() || matches!(c, ',' | '-' | '–'));
    gaps.take(MOST_GAPS).map(|(at, gap)| (&line[..at], &line[at + gap.len()..]))
}

/// `B2 across`, or `across B2`.
fn end_and_direction(line: &str) -> Option<(Place, Direction)> {
    let direction = |word: &str| {
        let across = keyword::is(word, &msg!("battleships-word-across")).then_some(Direction::Across);
        across.or_else(|| keyword::is(word, &msg!("battleships-word-down")).then_some(Direction::Down))
    };
    let read = |end: &str, word: &str| Some((place(end)?, direction(word)?));
    halves(line).find_map(|(first, second)| read(first, second).or_else(|| read(second, first)))
}

/// `B2 B5`, or `B2-B5`.
fn both_ends(line: &str) -> Option<[Place; 2]> {
    halves(line).find_map(|(first, second)| Some([place(first)?, place(second)?]))
}
