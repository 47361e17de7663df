//! `connect_four_book FILE`: makes Connect Four's book, or finishes one that was interrupted.
//! `connect_four_book FILE --check`: proves, with no use of the solver, that the book is complete.
//!
//! Both walk every reply to every book move, and stop only where the computer finds a win unaided.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::time::Instant;

use parlor_games::connect_four::book::Book;
use parlor_games::connect_four::{Position, Solver, lookahead, proof};

const SOLVER_BYTES: usize = 1 << 30;
/// The nodes in which the solver first tries to prove each move.
const FIRST_TRY: u64 = 1_000_000;
const CENTRE_FIRST: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];
/// The share of the computer's budget that is spent on judging one reply to a candidate move.
const GLANCE: usize = proof::BUDGET / 4;

fn main() {
    let path = std::env::args().nth(1).expect("give the book's file");
    let only_checks = std::env::args().nth(2).is_some_and(|flag| flag == "--check");
    let file = (!only_checks)
        .then(|| File::options().create(true).append(true).open(&path).expect("the book can be written"));
    let read = || fs::read_to_string(&path).expect("the book can be read");
    let mut walk = Walk {
        book: Book::parse(&read()).expect("each line is a list of moves"),
        file,
        solver: Solver::with_memory(SOLVER_BYTES),
        won: HashSet::new(),
        booked: 0,
        costliest: 0,
    };
    let start = Instant::now();
    walk.secure(&Position::default(), "");
    if !only_checks {
        let text = read();
        let mut lines: Vec<_> = text.lines().collect();
        lines.sort_unstable();
        fs::write(&path, lines.join("\n") + "\n").expect("the book can be written");
    }
    let Walk { booked, costliest, .. } = walk;
    println!("{booked} book moves lead to {} positions that are won unaided", walk.won.len() - booked);
    println!("the costliest takes {costliest} of {} nodes; {:.0?} in all", proof::BUDGET, start.elapsed());
}

struct Walk {
    book: Book,
    /// Where new moves go, unless the book is only being checked.
    file: Option<File>,
    solver: Solver,
    /// The positions from which the computer is known to win.
    won: HashSet<u64>,
    booked: usize,
    costliest: usize,
}

impl Walk {
    /// Makes sure that the computer wins from `position`, which `line` leads to.
    fn secure(&mut self, position: &Position, line: &str) {
        if self.won.contains(&position.key()) {
            return;
        }
        let known = self.book.column(position);
        // A move is written once all that follows it is secure, so a resumed run need not look again.
        if known.is_some() && self.file.is_some() || known.is_none() && self.wins(position, proof::BUDGET) {
            return;
        }
        assert!(known.is_some() || self.file.is_some(), "the book has no move after {line}");
        let column = known.unwrap_or_else(|| self.choose(position));
        let line = format!("{line}{}", column + 1);
        for (reply, next) in position.after(column).expect("the column has room").moves() {
            assert!(!next.is_over(), "{line} does not win");
            self.secure(&next, &format!("{line}{}", reply + 1));
        }
        if let Some(file) = &mut self.file {
            file.write_all(format!("{line}\n").as_bytes()).expect("the book can be written");
            self.book.insert(position, column);
        }
        self.won.insert(position.key());
        self.booked += 1;
    }

    /// Whether the computer finds a win with no book, in `budget` nodes.
    fn wins(&mut self, position: &Position, budget: usize) -> bool {
        let cost = match lookahead::quick_win(position) {
            Some(_) => Some(0),
            None => proof::prove(position, budget).map(|proof| proof.cost),
        };
        if let Some(cost) = cost {
            self.costliest = self.costliest.max(cost);
            self.won.insert(position.key());
        }
        cost.is_some()
    }

    /// Of the wins that the solver finds soonest, the one that leaves the fewest hard replies.
    fn choose(&mut self, position: &Position) -> usize {
        let moves = CENTRE_FIRST.into_iter().filter_map(|column| Some((column, position.after(column)?)));
        let mut wins = self.wins_among(moves.clone(), FIRST_TRY);
        let mut nodes = FIRST_TRY;
        while wins.is_empty() {
            nodes = nodes.checked_mul(2).expect("every position on the walk is won");
            // The centre is most often right, so each column gets half the nodes of the one before.
            wins = (moves.clone().zip(0..))
                .map(|(candidate, place)| self.wins_among([candidate], nodes >> place))
                .find(|wins| !wins.is_empty())
                .unwrap_or_default();
        }
        if let [(column, _)] = wins[..] {
            return column;
        }
        wins.into_iter().min_by_key(|(_, next)| self.hard_replies(next)).expect("a move wins").0
    }

    fn wins_among(
        &mut self,
        moves: impl IntoIterator<Item = (usize, Position)>,
        nodes_each: u64,
    ) -> Vec<(usize, Position)> {
        let wins = |(_, next): &(usize, Position)| {
            self.solver.allow(nodes_each);
            self.solver.reaches(next, 0) == Some(false)
        };
        moves.into_iter().filter(wins).collect()
    }

    fn hard_replies(&mut self, position: &Position) -> usize {
        let is_hard = |(_, next): &(usize, Position)| {
            !self.won.contains(&next.key()) && self.book.column(next).is_none() && !self.wins(next, GLANCE)
        };
        position.moves().filter(is_hard).count()
    }
}
