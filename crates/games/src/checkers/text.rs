use parlor_engine::{Line, Message, Roster, msg};

use super::board::{Piece, QUIET_MOVES, SIDE};
use super::{Action, Ending, Played, Square, View, judge};
use crate::common::{grid, keyword};

const MARKS: [&str; 2] = ["⚫", "⚪"];
const EMPTY: &str = "⬜";
const KING: &str = "K";
const MUST_TAKE: &str = "!";

pub fn face(view: &View, roster: &Roster) -> Vec<Line> {
    let symbol = |(cell, piece): (usize, &Option<Piece>)| {
        let Some(piece) = piece else { return EMPTY.to_owned() };
        let must_take = view.moves.iter().any(|legal| legal.from == cell && legal.takes.is_some());
        [MARKS[piece.seat], if piece.king { KING } else { "" }, if must_take { MUST_TAKE } else { "" }]
            .concat()
    };
    let mut lines = grid::draw(SIDE, view.cells.iter().enumerate().map(symbol));
    let mut said = view.last.map(|last| tell(last, roster)).unwrap_or_default();
    let left = |seat| view.cells.iter().flatten().filter(|piece| piece.seat == seat).count();
    said.push(msg!("checkers-pieces", black = left(0), white = left(1)));
    said.extend(standing(view, roster));
    lines.extend(said.into_iter().map(Line::Message));
    lines
}

fn tell(Played { seat, from, to, taken, crowned }: Played, roster: &Roster) -> Vec<Message> {
    let name = |cell| Square::of(cell).name();
    let moved = match taken {
        Some(_) => msg!("checkers-took", over = name((from + to) / 2)),
        None => msg!("checkers-moved"),
    };
    let moved = moved.with("name", roster.name(seat)).with("from", name(from)).with("to", name(to));
    [moved].into_iter().chain(crowned.then(|| msg!("checkers-crowned", cell = name(to)))).collect()
}

/// Whose move it is and what binds them, or how the game ended.
fn standing(view: &View, roster: &Roster) -> Vec<Message> {
    match (view.turn, view.winner) {
        (Some(seat), _) => {
            let is_draw_near = view.moves_to_draw <= QUIET_MOVES / 2;
            let warning =
                is_draw_near.then(|| msg!("checkers-draw-in", count = u32::from(view.moves_to_draw)));
            let turn = msg!("game-to-move", name = roster.name(seat), mark = MARKS[seat]);
            warning.into_iter().chain([turn]).chain(judge::must_take(&view.moves)).collect()
        }
        (None, Some(seat)) => {
            let blocked = view.ending == Some(Ending::Blocked);
            let reason = blocked.then(|| msg!("checkers-blocked", name = roster.name(1 - seat)));
            reason.into_iter().chain([msg!("game-won", name = roster.name(seat))]).collect()
        }
        (None, None) => {
            vec![msg!("checkers-no-progress", count = u32::from(QUIET_MOVES)), msg!("game-drawn")]
        }
    }
}

/// Reads `D1 C2`, `d1-c2`, `d1xb3` or `D1 to C2`; or `C2` alone, where one legal move ends there.
pub fn parse(view: &View, line: &str) -> Result<Action, Message> {
    let to = msg!("checkers-word-to");
    let letters = |text: &str| -> Vec<char> {
        text.chars().filter(|c| c.is_alphanumeric() && !c.eq_ignore_ascii_case(&'x')).collect()
    };
    let mut typed = Vec::new();
    let mut words = line.split_whitespace().map(letters).peekable();
    while let Some(word) = words.next() {
        // Spanish and French say "a" for "to", and A is also a row.
        let is_row = word.len() == 1
            && (typed.len() % 2 == 1
                || words.peek().is_some_and(|next| next.len() == 1 && next[0].is_ascii_digit()));
        if is_row || !keyword::is(&String::from_iter(&word), &to) {
            typed.extend(word);
        }
    }
    let square = |name: &[char]| {
        grid::parse_cell(&String::from_iter(name), SIDE, SIDE).map(|(row, column)| Square { row, column })
    };
    let digits = typed.iter().filter(|c| c.is_ascii_digit()).count();
    match (typed.len(), digits) {
        (4, 2) => Ok(Action::Move { from: square(&typed[..2])?, to: square(&typed[2..])? }),
        (2, 1) => {
            let end = square(&typed)?.cell();
            match view.moves.iter().filter(|legal| Some(legal.to) == end).collect::<Vec<_>>()[..] {
                [only] => Ok(Action::of(only)),
                _ => Err(msg!("checkers-type-a-move")),
            }
        }
        _ => Err(msg!("checkers-type-a-move")),
    }
}
