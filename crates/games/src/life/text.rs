use parlor_engine::{Line, Message, msg};

use super::pattern::Pattern;
use super::run::Fate;
use super::{Action, MOST_STEPS, Place, View};
use crate::common::{grid, keyword};

const ALIVE: &str = "⬛";
const DEAD: &str = "⬜";
/// The side of the largest board whose squares have names.
const LETTERS: usize = 26;

pub fn face(view: &View) -> Vec<Line> {
    let counts =
        msg!("life-counts", generation = view.generation, alive = view.alive, longest = view.longest);
    let fate = view.fate.map(|fate| match fate {
        Fate::Died { generation } => msg!("life-died", generation = generation),
        Fate::Settled { since } => msg!("life-settled", since = since),
        Fate::Repeats { period, .. } => msg!("life-repeats", period = period),
    });
    let next = if view.finished {
        msg!("life-finished", longest = view.longest)
    } else if view.can_step() {
        msg!("life-prompt-step")
    } else {
        msg!("life-prompt-sow", patterns = pattern_words(view))
    };
    let marks = view.rows.iter().flat_map(|row| row.bytes());
    let mut lines = grid::draw(view.rows.len(), marks.map(|mark| if mark == b'#' { ALIVE } else { DEAD }));
    lines.extend([Some(counts), fate, Some(next)].into_iter().flatten().map(Line::Message));
    lines
}

fn pattern_words(view: &View) -> Message {
    let words = view.patterns.iter().map(|shape| shape.name.word());
    words.reduce(|list, item| msg!("life-list", list = list, item = item)).expect("a block fits any board")
}

pub fn parse(view: &View, line: &str) -> Result<Action, Message> {
    let side = view.rows.len();
    let set = |text, alive| {
        let cells = parse_cells(text, side).ok_or_else(|| grid::no_such_cell(side, side))?;
        Ok(Action::Set { cells, alive })
    };
    if let Some(cells) = parse_cells(line, side) {
        let alive = cells.iter().any(|place| view.rows[place.row].as_bytes()[place.column] != b'#');
        Ok(Action::Set { cells, alive })
    } else if line.trim().is_empty() {
        Ok(Action::Step { count: 1 })
    } else if let Some(rest) = keyword::after(line, &msg!("life-word-step")) {
        let count = if rest.is_empty() { Ok(1) } else { rest.parse() };
        count.map(|count| Action::Step { count }).map_err(|_| msg!("life-step-range", most = MOST_STEPS))
    } else if keyword::is(line, &msg!("life-word-clear")) {
        Ok(Action::Clear)
    } else if keyword::is(line, &msg!("life-word-random")) {
        Ok(Action::Random)
    } else if let Some(name) = Pattern::ALL.into_iter().find(|name| keyword::is(line, &name.word())) {
        Ok(Action::Pattern { name })
    } else if let Some(rest) = keyword::after(line, &msg!("life-word-on")) {
        set(rest, true)
    } else if let Some(rest) = keyword::after(line, &msg!("life-word-off")) {
        set(rest, false)
    } else if parse_cells(line, LETTERS).is_some() {
        Err(grid::no_such_cell(side, side))
    } else {
        Err(msg!("life-unreadable", patterns = pattern_words(view)))
    }
}

/// One square or more, each either way round: `B2 B3`, `b2,b3`, `b 2 3b`.
fn parse_cells(line: &str, side: usize) -> Option<Vec<Place>> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',');
    let halves: Vec<&[u8]> = words
        .flat_map(|word| word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()))
        .collect();
    let place = |pair: &[&[u8]]| {
        let (row, column) = grid::parse_cell(&String::from_utf8_lossy(&pair.concat()), side, side).ok()?;
        Some(Place { row, column })
    };
    halves.chunks(2).map(place).collect::<Option<Vec<_>>>().filter(|cells| !cells.is_empty())
}
