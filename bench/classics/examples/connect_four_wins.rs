//! `connect_four_wins [GAMES]`: hard opens against six kinds of opponent in turn, and must always win.

use std::process::ExitCode;
use std::time::Duration;

use bench_classics::{deal, games_wanted, play, play_computer};
use parlor_engine::{Level, Rng, Viewer};
use parlor_games::connect_four::{Position, Solver};
use serde_json::json;

const RESISTANCE_NODES: u64 = 1_000_000;

#[derive(Clone, Copy, Debug)]
enum Opponent {
    Random,
    Computer(Level),
    /// Puts the end off for as long as it can.
    Stubborn,
    /// Random, normal or stubborn, drawn anew for each move.
    Mixed,
}

const OPPONENTS: [Opponent; 6] = [
    Opponent::Random,
    Opponent::Computer(Level::Easy),
    Opponent::Computer(Level::Normal),
    Opponent::Computer(Level::Hard),
    Opponent::Stubborn,
    Opponent::Mixed,
];

struct Played {
    won: bool,
    discs: usize,
    slowest: Duration,
}

fn main() -> ExitCode {
    let games = games_wanted(200);
    let mut wins = 0;
    for (first, opponent) in (0..).zip(OPPONENTS) {
        let played: Vec<_> =
            (first..games).step_by(OPPONENTS.len()).map(|seed| duel(opponent, seed)).collect();
        let won = played.iter().filter(|game| game.won).count();
        let longest = played.iter().map(|game| game.discs).max().unwrap_or(0);
        let slowest = played.iter().map(|game| game.slowest).max().unwrap_or_default();
        let count = played.len();
        println!(
            "{opponent:?}: won {won} of {count}; longest game {longest} discs; slowest move {slowest:.0?}"
        );
        wins += won as u64;
    }
    println!("hard won {wins} of {games}");
    if wins == games { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn duel(opponent: Opponent, seed: u64) -> Played {
    let mut rng = Rng::from_number(seed);
    let level = if let Opponent::Computer(level) = opponent { level } else { Level::Normal };
    let mut game = deal("connect-four", &json!({"opener": "player"}), &[Level::Hard, level], seed);
    let (mut position, mut slowest) = (Position::default(), Duration::ZERO);
    while let Some(&seat) = game.waiting_on().first() {
        let style = match opponent {
            Opponent::Mixed => {
                [Opponent::Random, Opponent::Computer(level), Opponent::Stubborn][rng.below(3)]
            }
            _ => opponent,
        };
        let mut moves: Vec<_> = position.moves().collect();
        rng.shuffle(&mut moves);
        match style {
            _ if seat == 0 => slowest = slowest.max(play_computer(&mut game, seat)),
            Opponent::Random => play(&mut game, seat, json!({"type": "drop", "column": moves[0].0})),
            Opponent::Stubborn => {
                play(&mut game, seat, json!({"type": "drop", "column": resist(&position, &moves)}));
            }
            _ => _ = play_computer(&mut game, seat),
        }
        let last = game.view(Viewer::Public)["last"].as_u64().expect("a disc has landed");
        position = position.after(last as usize % 7).expect("the move was legal");
    }
    let won = game.outcome().expect("nobody is left to move").winners == [0];
    Played { won, discs: position.played(), slowest }
}

/// The reply that loses latest, as far as the solver can tell within its allowance.
fn resist(position: &Position, moves: &[(usize, Position)]) -> usize {
    let mut solver = Solver::default();
    solver.allow(RESISTANCE_NODES);
    let mut left = moves.to_vec();
    for score in (1..=(43 - position.played() as i8) / 2).rev() {
        let lasts = |(_, next): &(usize, Position)| solver.reaches(next, score) != Some(true);
        let lasting: Vec<_> = left.iter().copied().filter(lasts).collect();
        if lasting.is_empty() {
            break;
        }
        left = lasting;
    }
    left[0].0
}
