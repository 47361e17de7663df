//! Places the bombs. What the solver can and cannot do decides which layout a seed gives, so making
//! it cleverer needs a new rules version.

use parlor_engine::Rng;

use super::field::{Field, block_at};
use super::squares::Squares;

/// Every layout is as likely as any other.
pub fn any(side: usize, bombs: usize, rng: &mut Rng) -> Field {
    scatter(side, bombs, Squares::NONE, rng)
}

/// A layout, and a zero in it from which logic alone opens every safe square.
pub fn with_safe_start(side: usize, bombs: usize, rng: &mut Rng) -> (Field, usize) {
    let start = rng.below(side * side);
    loop {
        let field = scatter(side, bombs, block_at(side, start), rng);
        let open = field.spread(Squares::NONE, Squares::only(start));
        // On 5x5 the first dig often opens nearly everything, which is no game.
        if field.safe_left(open) >= bombs && yields_to_logic(&field, open) {
            return (field, start);
        }
    }
}

fn scatter(side: usize, bombs: usize, spared: Squares, rng: &mut Rng) -> Field {
    let mut free: Vec<usize> = (0..side * side).filter(|&square| !spared.has(square)).collect();
    Field { side, bombs: (0..bombs).map(|_| free.swap_remove(rng.below(free.len()))).collect() }
}

/// Exactly `bombs` of `squares` are bombs.
#[derive(Clone, Copy)]
struct Clue {
    squares: Squares,
    bombs: usize,
}

/// Reasons as a player does: from one number, from two that overlap, and from the count of bombs.
fn yields_to_logic(field: &Field, mut open: Squares) -> bool {
    let mut unknown = field.all() - open;
    let around: Vec<Squares> = field.all().iter().map(|square| field.around(square)).collect();
    while field.safe_left(open) > 0 {
        // A number less the bombs already found next to it, which is the bombs among the rest.
        let clue = |squares: Squares| Clue { squares, bombs: (squares & field.bombs).len() };
        let edges = open.iter().map(|square| around[square] & unknown).filter(|edge| !edge.is_empty());
        let clues: Vec<Clue> = edges.chain([unknown]).map(clue).collect();
        let alone = [clue(Squares::NONE)];
        let Some((bombs, safe)) = compare(&clues, &alone).or_else(|| compare(&clues, &clues)) else {
            return false;
        };
        open = field.spread(open, safe);
        unknown = unknown - bombs - open;
    }
    true
}

/// The bombs and safe squares that follow from pairs of clues, if any do.
///
/// Where one clue has as many more bombs than another as it has squares of its own, those squares
/// are bombs, and the other's own squares are safe. Against an empty clue that is plain counting.
fn compare(clues: &[Clue], others: &[Clue]) -> Option<(Squares, Squares)> {
    let (mut bombs, mut safe) = (Squares::NONE, Squares::NONE);
    for clue in clues {
        for other in others {
            for (more, fewer) in [(clue, other), (other, clue)] {
                let own = more.squares - fewer.squares;
                if more.bombs == fewer.bombs + own.len() {
                    bombs = bombs | own;
                    safe = safe | (fewer.squares - more.squares);
                }
            }
        }
    }
    (!(bombs | safe).is_empty()).then_some((bombs, safe))
}
