//! `levels [GAMES [GAME]]`: each level against the one below, with seats and first move alternating.

use std::time::Duration;

use bench_classics::{deal, games_wanted, play_computer};
use parlor_engine::{Level, Rules};
use serde_json::json;

fn main() {
    let (games, only) = (games_wanted(100), std::env::args().nth(2));
    let is_wanted = |rules: &&Rules| rules.info.levels && only.as_ref().is_none_or(|id| id == rules.info.id);
    for rules in parlor_games::catalogue().iter().filter(is_wanted) {
        for pair in [[Level::Normal, Level::Easy], [Level::Hard, Level::Normal]] {
            compare(rules, pair, games);
        }
    }
}

fn compare(rules: &Rules, [upper, lower]: [Level; 2], games: u64) {
    let settings = if rules.schema()["properties"]["opener"].is_null() {
        json!({})
    } else {
        json!({"opener": "player"})
    };
    let (mut won, mut lost, mut slowest) = (0, 0, Duration::ZERO);
    for seed in 0..games {
        let levels = if seed % 2 == 0 { [upper, lower] } else { [lower, upper] };
        let mut game = deal(rules.info.id, &settings, &levels, seed);
        while let Some(&seat) = game.waiting_on().first() {
            slowest = slowest.max(play_computer(&mut game, seat));
        }
        let winners = game.outcome().expect("nobody is left to move").winners;
        won += winners.iter().filter(|&&seat| levels[seat] == upper).count() as u64;
        lost += winners.iter().filter(|&&seat| levels[seat] == lower).count() as u64;
    }
    let (id, drawn) = (rules.info.id, games - won - lost);
    println!(
        "{id}: {upper:?} against {lower:?} won {won}, drew {drawn}, lost {lost}; slowest move {slowest:.0?}"
    );
}
