//! Alpha-beta to a fixed depth, with a rule of thumb where it stops.

use super::Position;
use super::bits::{self, CELLS, EVEN_ROWS, ODD_ROWS};
use super::ordering::Successors;

/// Ratings from here up are forced wins; a sooner one rates higher.
pub const WIN: i32 = 10_000;

/// Each move with its rating for the mover, `depth` discs further on.
pub fn rate_moves(position: &Position, depth: u32) -> Vec<(usize, i32)> {
    let rating = |next: &Position| match next {
        _ if next.is_lost() => win_with(next.played()),
        _ if next.wins_at_once() != 0 => -win_with(next.played() + 1),
        _ => -rate(next, depth, -2 * WIN, 2 * WIN),
    };
    position.moves().map(|(column, next)| (column, rating(&next))).collect()
}

/// The move that forces a win soonest, if one does within five of the mover's discs.
pub fn quick_win(position: &Position) -> Option<usize> {
    if position.wins_at_once() != 0 {
        return Some(bits::column_of(position.wins_at_once()));
    }
    let successors = Successors::new(position, position.safe_cells());
    let wins_at = |depth| successors.best_first().find(|next| rate(next, depth, -WIN, 1 - WIN) <= -WIN);
    [0, 2, 4, 6].into_iter().find_map(wins_at).map(|next| position.column_to(next))
}

fn win_with(disc: usize) -> i32 {
    WIN + (CELLS - disc) as i32
}

/// For the side to move, which cannot win at once.
fn rate(position: &Position, depth: u32, mut floor: i32, ceiling: i32) -> i32 {
    if position.played() + 1 >= CELLS {
        return 0;
    }
    let cells = position.safe_cells();
    if cells == 0 {
        return -win_with(position.played() + 2);
    }
    if depth == 0 {
        let (my_rows, their_rows) =
            if position.opener_is_to_move() { (ODD_ROWS, EVEN_ROWS) } else { (EVEN_ROWS, ODD_ROWS) };
        let empty = position.empty();
        return prospects(position.mine, empty, my_rows) - prospects(position.theirs, empty, their_rows);
    }
    for next in Successors::new(position, cells).best_first() {
        floor = floor.max(-rate(next, depth - 1, -ceiling, -floor));
        if floor >= ceiling {
            break;
        }
    }
    floor
}

/// Counts the lines that are still open to a side, and its threats: most of all those in the rows that
/// fall to it when the board fills up.
fn prospects(discs: u64, empty: u64, own_rows: u64) -> i32 {
    let open_lines = bits::STEPS.map(|step| bits::starts_of_fours(discs | empty, step).count_ones());
    let threats = bits::completions(discs) & empty;
    (open_lines.iter().sum::<u32>() + 2 * threats.count_ones() + 6 * (threats & own_rows).count_ones()) as i32
}
