//! `battleships [GAMES]`: the shots that each level needs to sink a uniformly random fleet.

use bench_classics::{deal, games_wanted, play, play_computer};
use parlor_engine::{Level, Match, Viewer};
use serde_json::{Value, json};

/// The most that hard may need, as a mean.
const TARGET: f64 = 46.8;

fn main() {
    let games = games_wanted(10_000);
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let shots: Vec<f64> = (0..games).map(|seed| f64::from(shots_to_sink(level, seed))).collect();
        let count = games as f64;
        let mean = shots.iter().sum::<f64>() / count;
        let variance = shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let error = (variance / count).sqrt();
        let target = if level == Level::Hard { format!("; the target is {TARGET}") } else { String::new() };
        println!("{level:?}: {mean:.2} shots, standard error {error:.2}, over {games} games{target}");
    }
}

/// Seat 0 is measured. Seat 1 fires at water first, so that it never ends a long game early.
fn shots_to_sink(level: Level, seed: u64) -> u32 {
    let mut game = deal("battleships", &json!({"opener": "player"}), &[level; 2], seed);
    for seat in 0..2 {
        play(&mut game, seat, json!({"type": "random"}));
        play(&mut game, seat, json!({"type": "ready"}));
    }
    let fleet = own_cells(&game);
    let mut answers: Vec<u64> = (0..100).collect();
    answers.sort_by_key(|cell| fleet.contains(cell));
    let mut shots = 0;
    for cell in answers {
        play_computer(&mut game, 0);
        shots += 1;
        if game.is_over() {
            break;
        }
        play(&mut game, 1, json!({"type": "fire", "row": cell / 10, "column": cell % 10}));
    }
    assert_eq!(game.outcome().map(|outcome| outcome.winners), Some(vec![0]));
    shots
}

fn own_cells(game: &Match) -> Vec<u64> {
    let view = game.view(Viewer::Seat(0));
    let cells = |ship: &Value| {
        let number = |field: &str| ship["berth"][field].as_u64().expect("a berth has this number");
        let step = if ship["berth"]["direction"] == "across" { 1 } else { 10 };
        let first = number("row") * 10 + number("column");
        (0..number("length")).map(move |index| first + index * step)
    };
    view["waters"][0]["ships"].as_array().expect("a fleet is a list").iter().flat_map(cells).collect()
}
