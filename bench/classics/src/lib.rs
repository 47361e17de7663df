//! Games dealt and played through the engine, as a room does it.

use std::time::{Duration, Instant};

use parlor_engine::{Event, Hash, Level, Match, Player, PlayerKind, Seat, Seed, Terms, Viewer};
use serde_json::Value;

/// Deals to a seat for each of `levels`. They count as agents, so either may be moved by any means.
pub fn deal(game: &str, settings: &Value, levels: &[Level], seed: u64) -> Match {
    let catalogue = parlor_games::catalogue();
    let rules = catalogue.get(game).expect("the game is in the catalogue");
    let settings =
        rules.settings(settings.as_object().expect("settings are an object")).expect("settings fit");
    let player = |&level| Player { name: format!("{level:?}"), kind: PlayerKind::Agent, level: Some(level) };
    let terms = Terms {
        game: game.to_owned(),
        rules: rules.info.rules,
        deck: rules.deck(&settings, &[]).expect("the settings give a deck"),
        settings,
        players: levels.iter().map(player).collect(),
        nonces: Vec::new(),
    };
    Match::deal(rules, terms, Seed(Hash::of(&[&seed.to_le_bytes()]).0)).expect("the game can be dealt")
}

pub fn play(game: &mut Match, seat: Seat, action: Value) {
    game.apply(0, Event::Action { by: Viewer::Seat(seat), action }).expect("the move is legal");
}

/// Plays the computer's move for `seat`, and returns how long it thought.
pub fn play_computer(game: &mut Match, seat: Seat) -> Duration {
    let start = Instant::now();
    let action = game.bot_job(seat, |_| Vec::new())().expect("the computer has a move");
    let thought = start.elapsed();
    play(game, seat, action);
    thought
}

/// The command's first argument, as a number of games.
pub fn games_wanted(default: u64) -> u64 {
    std::env::args().nth(1).map_or(default, |count| count.parse().expect("give a number of games"))
}
