//! `connect_four FOLDER [MEDIUM [HARD]]`: the solver against connect-four-ai on Pascal Pons's test
//! positions. The two slow sets are sampled: the first `MEDIUM` of `begin-medium`, and the first `HARD` of
//! `begin-hard`.
//!
//! Neither has a book. Each starts a set with an empty table of at most 64 MB, and they take turns at
//! each position. The peer's table is made before the clock starts; Parlor's grows on the clock.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use parlor_games::connect_four::{Position, Solver};

const SETS: [&str; 6] =
    ["end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium", "begin-hard"];

#[derive(Default)]
struct Tally {
    exact: usize,
    time: Duration,
}

impl Tally {
    fn add(&mut self, expected: i8, solve: impl FnOnce() -> i8) {
        let start = Instant::now();
        self.exact += usize::from(solve() == expected);
        self.time += start.elapsed();
    }
}

fn main() -> ExitCode {
    let folder = PathBuf::from(std::env::args().nth(1).expect("give the folder of test positions"));
    let sample = |argument, default| {
        std::env::args().nth(argument).map_or(default, |count| count.parse().expect("give a number"))
    };
    println!("set           positions  exact     Parlor  exact       peer  speed-up");
    let mut passes = true;
    for set in SETS {
        let text = std::fs::read_to_string(folder.join(format!("{set}.txt"))).expect("the set can be read");
        let mut lines: Vec<_> = text.lines().collect();
        match set {
            "begin-medium" => lines.truncate(sample(2, 60)),
            "begin-hard" => lines.truncate(sample(3, 20)),
            _ => {}
        }
        let [ours, peer] = race(&lines);
        let (count, ratio) = (lines.len(), peer.time.as_secs_f64() / ours.time.as_secs_f64());
        println!(
            "{set:13} {count:9} {:6} {:>10.2?} {:6} {:>10.2?} {ratio:8.2}x",
            ours.exact, ours.time, peer.exact, peer.time
        );
        passes &= ours.exact == count && ours.time <= peer.time;
    }
    if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn race(lines: &[&str]) -> [Tally; 2] {
    let (mut solver, mut peer_solver) = (Solver::default(), connect_four_ai::Solver::empty());
    let (mut ours, mut peer) = (Tally::default(), Tally::default());
    for line in lines {
        let (columns, score) = line.split_once(' ').expect("a line is columns and a score");
        let score = score.parse().expect("a score is a number");
        let position = Position::from_columns(columns).expect("the moves are legal");
        ours.add(score, || solver.score(&position));
        let position = connect_four_ai::Position::from_moves(columns).expect("the moves are legal");
        peer.add(score, || peer_solver.solve(&position));
    }
    [ours, peer]
}
