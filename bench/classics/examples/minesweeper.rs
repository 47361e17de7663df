//! `minesweeper [DEALS]`: how long it takes to deal a board that needs no guess.

use std::time::{Duration, Instant};

use bench_classics::{deal, games_wanted};
use parlor_engine::Level;
use serde_json::json;

fn main() {
    for size in ["5x5", "9x9", "16x16"] {
        let time = |seed| {
            let start = Instant::now();
            deal("minesweeper", &json!({"size": size}), &[Level::Normal], seed);
            start.elapsed()
        };
        let mut times: Vec<Duration> = (0..games_wanted(2000).max(1)).map(time).collect();
        times.sort();
        let [median, slow, slowest] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!("{size}: median {median:.2?}, 99th percentile {slow:.2?}, slowest {slowest:.2?}");
    }
}
