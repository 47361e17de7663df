//! What bots see, draw and think with. A bot reaches its room only through a [`chair::Chair`].

pub mod artist;
pub mod bot;
pub mod budget;
pub mod chair;
pub mod cores;
pub mod doodles;
pub mod library;
pub mod models;
pub mod narrator;
pub mod recognizer;
pub mod relay;
mod reply;
pub mod sketch;
#[cfg(test)]
mod testing;

use bot::Player;

/// The bot for a game that is played in real time. Turn-based games have theirs in their rules.
pub fn player_for(game: &str) -> Option<&'static dyn Player> {
    match game {
        "sketch" => Some(&sketch::SketchPlayer),
        "relay" => Some(&relay::RelayPlayer),
        _ => None,
    }
}
