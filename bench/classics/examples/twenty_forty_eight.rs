//! `twenty_forty_eight [GAMES]`: how often following every hint makes 2048, and how long a hint takes.

use std::process::ExitCode;
use std::time::Duration;

use bench_classics::{deal, games_wanted, play, play_computer};
use parlor_engine::{Level, Viewer};
use serde_json::json;

const TARGET_PERCENT: u64 = 90;

fn main() -> ExitCode {
    let games = games_wanted(100);
    let (mut won, mut times) = (0, Vec::new());
    for seed in 0..games {
        let mut game = deal("2048", &json!({}), &[Level::Normal], seed);
        while !game.is_over() && game.view(Viewer::Public)["won"] == false {
            play(&mut game, 0, json!({"type": "hint"}));
            times.push(play_computer(&mut game, 0));
            let slide = json!({"type": "slide", "direction": game.view(Viewer::Public)["hint"]});
            play(&mut game, 0, slide);
        }
        won += u64::from(game.view(Viewer::Public)["won"] == true);
    }
    let first = *times.first().expect("at least one game is played");
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let (nearly_all, slowest) = (times[times.len() * 99 / 100], times[times.len() - 1]);
    println!("made 2048 in {won} of {games} games, with {} hints", times.len());
    println!("a hint takes {mean:.2?} on average, 99% within {nearly_all:.2?}, the slowest {slowest:.2?}");
    println!("the first, which builds the tables, took {first:.2?}");
    if won * 100 >= games * TARGET_PERCENT { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
