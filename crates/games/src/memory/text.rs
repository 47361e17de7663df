use parlor_engine::{Line, Message, Roster, msg};

use super::view::View;
use super::{Action, Place, SIDE, name_of};
use crate::common::grid;

/// Each face in the order of `Face`, and then a card's back, with their plain twins.
pub const SYMBOLS: [(&str, &str); 9] = [
    ("🍎", "@@"),
    ("🌵", "##"),
    ("🐱", "^^"),
    ("🐟", "<>"),
    ("🌙", "(("),
    ("🚀", "!!"),
    ("⭐", "**"),
    ("☔", "%%"),
    ("⬜", ". "),
];
const BACK: usize = SYMBOLS.len() - 1;

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let symbols = view.cards.iter().map(|card| SYMBOLS[card.face.map_or(BACK, |face| face as usize)].0);
    let mut notes = Vec::new();
    notes.extend(view.last.map(|last| {
        let result = if last.paired { msg!("memory-paired") } else { msg!("memory-missed") };
        let [first, second] = last.cells.map(name_of);
        result.with("name", roster.name(last.seat)).with("first", first).with("second", second)
    }));
    let scores = view.pairs.iter().enumerate();
    notes.extend(scores.map(|(seat, &count)| msg!("memory-score", name = roster.name(seat), count = count)));
    notes.push(msg!("memory-progress", left = view.pairs_left, tries = view.tries));
    notes.push(prompt(view, roster));
    grid::draw(SIDE, symbols).into_iter().chain(notes.into_iter().map(Line::Message)).collect()
}

fn prompt(view: &View, roster: &Roster) -> Message {
    match (view.turn, view.open, view.winners.as_deref()) {
        (Some(seat), None, _) => msg!("memory-to-pick", name = roster.name(seat)),
        (Some(seat), Some(cell), _) => {
            msg!("memory-to-pick-second", name = roster.name(seat), cell = name_of(cell))
        }
        (None, _, None) => msg!("memory-stopped"),
        (None, ..) if view.pairs.len() == 1 && view.pairs_left > 0 => msg!("memory-stopped"),
        (None, ..) if view.pairs.len() == 1 => msg!("memory-cleared", tries = view.tries),
        (None, _, Some([])) => msg!("game-drawn"),
        (None, _, Some(&[seat])) => msg!("game-won", name = roster.name(seat)),
        (None, _, Some(seats)) => {
            let names: Vec<&str> = seats.iter().map(|&seat| roster.name(seat)).collect();
            msg!("memory-shared-win", names = names.join(", "))
        }
    }
}

/// One card or two: `A1`, `A1 B2`, `a1b2`, `a 1, 2b`.
pub fn parse(line: &str) -> Result<Action, Message> {
    // On so small a table a card is always two characters.
    let typed: Vec<char> = line.chars().filter(|&c| !c.is_whitespace() && c != ',' && c != '-').collect();
    let place = |card: &[char]| {
        let (row, column) = grid::parse_cell(&String::from_iter(card), SIDE, SIDE).ok()?;
        Some(Place { row, column })
    };
    match typed.chunks(2).take(3).map(place).collect::<Vec<_>>()[..] {
        [Some(Place { row, column })] => Ok(Action::Flip { row, column }),
        [Some(first), Some(second)] => Ok(Action::FlipTwo { first, second }),
        _ => Err(msg!("memory-input")),
    }
}
