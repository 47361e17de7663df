//! What a room keeps from game to game: points, drawings, and what to play next. A stored format.

use std::collections::{BTreeMap, VecDeque};

use parlor_engine::{CanvasId, Outcome};
use serde::{Deserialize, Serialize};

use super::record::Base64;
use crate::ids::{DeviceId, PlayerId};

/// Games score on scales of their own, so a night counts places: a win, and the two best scores after it.
const POINTS: (u32, [u32; 2]) = (5, [3, 2]);
const POINTS_FOR_PLAYING: u32 = 1;
/// Past each of these, the oldest or the lowest go.
const GAMES_KEPT: usize = 100;
const PLAYERS_KEPT: usize = 100;
const DRAWINGS_KEPT: usize = 200;
const DRAWING_BYTES_KEPT: usize = 3 * 1024 * 1024;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Night {
    /// The last table that has been counted.
    pub counted: u32,
    pub games: VecDeque<Played>,
    /// From the most points down.
    pub tallies: Vec<Tally>,
    pub drawings: VecDeque<(Keepsake, Base64)>,
    pub plan: Plan,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub queue: Vec<String>,
    /// The games to vote on; none while there is no vote.
    pub poll: Vec<String>,
    pub ballots: BTreeMap<DeviceId, String>,
    /// The game that the room plays round one screen. It runs in a page, so the host says who won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arcade: Option<String>,
    /// The podium is showing.
    pub is_over: bool,
}

impl Plan {
    /// With nothing on but the queue.
    pub fn cleared(&self) -> Self {
        Self { queue: self.queue.clone(), ..Self::default() }
    }

    /// Once `game` has begun.
    pub fn after_start_of(&self, game: &str) -> Self {
        let is_first = self.queue.first().is_some_and(|first| first == game);
        Self { queue: self.queue[usize::from(is_first)..].to_vec(), ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub game: String,
    pub winners: Vec<PlayerId>,
}

impl Played {
    /// `gains` are the tallies of that game alone.
    pub fn of(game: &str, gains: &[Tally]) -> Self {
        let winners = gains.iter().filter(|gain| gain.wins > 0).map(|gain| gain.player.clone());
        Self { game: game.to_owned(), winners: winners.collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub player: PlayerId,
    pub name: String,
    pub points: u32,
    pub wins: u32,
    /// Of the points, those from the last game.
    pub gained: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keepsake {
    pub table: u32,
    pub canvas: CanvasId,
    pub artist: PlayerId,
    pub caption: String,
}

impl Night {
    /// `gains` are the tallies of that game alone. `played` is `None` for one that does not count.
    pub fn count(&mut self, played: Option<Played>, gains: Vec<Tally>) {
        self.tallies.iter_mut().for_each(|tally| tally.gained = 0);
        let Some(played) = played else { return };
        for gain in gains {
            match self.tallies.iter_mut().find(|tally| tally.player == gain.player) {
                Some(tally) => {
                    *tally =
                        Tally { points: tally.points + gain.points, wins: tally.wins + gain.wins, ..gain }
                }
                None => self.tallies.push(gain),
            }
        }
        self.tallies.sort_by_key(|tally| std::cmp::Reverse(tally.points));
        self.tallies.truncate(PLAYERS_KEPT);
        if self.games.len() == GAMES_KEPT {
            self.games.pop_front();
        }
        self.games.push_back(played);
    }

    pub fn keep(&mut self, keepsake: Keepsake, ops: &[u8]) {
        self.drawings.push_back((keepsake, Base64(ops.to_vec())));
        while self.drawings.len() > DRAWINGS_KEPT
            || self.drawings.iter().map(|(_, ops)| ops.0.len()).sum::<usize>() > DRAWING_BYTES_KEPT
        {
            self.drawings.pop_front();
        }
    }

    pub fn name_of(&self, player: &PlayerId) -> Option<&str> {
        self.tallies.iter().find(|tally| tally.player == *player).map(|tally| tally.name.as_str())
    }
}

/// By seat. The last place counts only as playing, and so does a score of nothing.
pub fn points_for(outcome: &Outcome) -> Vec<u32> {
    let seats = || outcome.scores.iter().enumerate();
    let mut scores: Vec<i64> =
        seats().filter(|(seat, _)| !outcome.winners.contains(seat)).map(|(_, &score)| score).collect();
    scores.sort_by(|a, b| b.cmp(a));
    scores.dedup();
    scores.pop();
    let points =
        |(seat, &score): (usize, &i64)| match scores.iter().position(|&other| other == score && score > 0) {
            _ if outcome.winners.contains(&seat) => POINTS.0,
            place => *place.and_then(|place| POINTS.1.get(place)).unwrap_or(&POINTS_FOR_PLAYING),
        };
    seats().map(points).collect()
}

#[cfg(test)]
#[test]
fn places_give_points_whatever_the_scores() {
    let points = |scores: &[i64], winners: &[usize]| {
        points_for(&Outcome { scores: scores.into(), winners: winners.into(), stopped: false })
    };
    assert_eq!(points(&[900, 10, 500, 500, 20, 15], &[0]), [5, 1, 3, 3, 2, 1]);
    assert_eq!(points(&[7, 5], &[0]), [5, 1]);
    assert_eq!(points(&[4, 4, 2, 2], &[0, 1]), [5, 5, 1, 1]);
    assert_eq!(points(&[0, 0, -10], &[]), [1, 1, 1]);
}
