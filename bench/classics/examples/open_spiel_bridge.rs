//! Lets `open_spiel_peer.py` play any two-player game in the catalogue with typed moves. Each line
//! in is a command, and each line out describes the game after it, as JSON.
//!
//! - `new GAME SEED MOVE...` deals, with seat 0 to open. The moves are all that may ever be typed.
//! - `play MOVE` plays for the seat to move.
//! - `computer` plays hard's move for that seat.

use std::collections::HashSet;
use std::io::stdin;
use std::time::Instant;

use bench_classics::{deal, play};
use parlor_engine::{Event, Level, Match, Seat, Viewer};
use serde_json::{Value, json};

struct Table {
    game: Match,
    moves: Vec<String>,
}

fn main() {
    let mut table = None;
    for line in stdin().lines() {
        let line = line.expect("commands are text");
        let words: Vec<&str> = line.split_whitespace().collect();
        let reply = match (words.as_slice(), table.as_mut()) {
            (["new", id, seed, moves @ ..], _) => {
                let seed = seed.parse().expect("the seed is a number");
                let game = deal(id, &json!({"opener": "player"}), &[Level::Hard; 2], seed);
                table
                    .insert(Table { game, moves: moves.iter().map(|&typed| typed.into()).collect() })
                    .report()
            }
            (["play", typed], Some(table)) => table.play(typed),
            (["computer"], Some(table)) => table.play_computer(),
            _ => panic!("cannot follow: {line}"),
        };
        println!("{reply}");
    }
}

impl Table {
    fn seat(&self) -> Seat {
        self.game.waiting_on().first().copied().unwrap_or(0)
    }

    fn read(&self, typed: &str) -> Option<Value> {
        self.game.parse(Viewer::Seat(self.seat()), typed).ok()
    }

    fn play(&mut self, typed: &str) -> Value {
        let (seat, action) = (self.seat(), self.read(typed).expect("the move can be read"));
        play(&mut self.game, seat, action);
        self.report()
    }

    fn play_computer(&mut self) -> Value {
        let start = Instant::now();
        let action = self.game.bot_job(self.seat(), |_| Vec::new())();
        let seconds = start.elapsed().as_secs_f64();
        let typed = self.moves.iter().find(|typed| action.is_some() && self.read(typed) == action);
        let typed = typed.expect("the computer's move can be typed").clone();
        let mut report = self.play(&typed);
        (report["played"], report["seconds"]) = (typed.into(), seconds.into());
        report
    }

    /// Also tries every move that is not on offer, and lists any that is accepted.
    fn report(&mut self) -> Value {
        let by = Viewer::Seat(self.seat());
        let (turn, winners) = (self.game.waiting_on(), self.game.outcome().map(|outcome| outcome.winners));
        let offers: HashSet<Value> = self.game.offers(by).into_iter().collect();
        let (mut offered, mut not_refused) = (Vec::new(), Vec::new());
        for typed in &self.moves {
            let Some(action) = self.read(typed) else { continue };
            if offers.contains(&action) {
                offered.push(typed);
            } else if self.game.apply(0, Event::Action { by, action }).is_ok() {
                not_refused.push(typed);
            }
        }
        json!({
            "turn": turn,
            "winners": winners,
            "offers": offers.len(),
            "offered": offered,
            "not_refused": not_refused,
        })
    }
}
