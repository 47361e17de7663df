use parlor_engine::{Game, Millis, Seat, Viewer};
use serde::Serialize;
use ts_rs::TS;

use super::{Spy, Stage};

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    /// The game ends on `result`.
    #[ts(type = r#""cards" | "talk" | "vote" | "guess" | "result""#)]
    pub phase: &'static str,
    pub seat: Option<Seat>,
    #[serde(skip)]
    pub is_moderator: bool,
    pub step: u32,
    pub round: u32,
    pub rounds: u32,
    /// This seat's own.
    pub card: Option<Card>,
    /// The place is one of these.
    pub places: Vec<String>,
    /// By seat.
    pub names: Vec<String>,
    /// Those who have not left.
    pub suspects: Vec<Seat>,
    pub crossed_places: Vec<usize>,
    pub crossed_suspects: Vec<Seat>,
    pub first_asker: Seat,
    /// When the talk ends, in room time.
    pub ends_at: Option<Millis>,
    pub talk_time: Millis,
    /// Those who are to look at their card, to vote or to guess.
    pub waiting: Vec<Seat>,
    /// Those who want to vote now.
    pub callers: Vec<Seat>,
    /// This seat's own.
    pub vote: Option<Seat>,
    /// After the vote, as are `votes`, by voter.
    pub spy: Option<Seat>,
    pub votes: Vec<Option<Seat>>,
    /// Null for a round that did not come to a vote.
    pub caught: Option<bool>,
    /// At the result, as are the spy's `guess` and the round's `points`, by seat.
    pub place: Option<String>,
    pub guess: Option<String>,
    pub points: Vec<i64>,
    pub scores: Vec<i64>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Card {
    pub spy: bool,
    /// The place.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub word: Option<String>,
}

impl View {
    pub fn of(game: &Spy, viewer: Viewer) -> Self {
        let (round, seats) = (&game.round, 0..game.names.len());
        let notes = viewer.seat().map(|seat| round.notes[seat].clone()).unwrap_or_default();
        let (is_result, place) = (game.stage == Stage::Result, &round.places[round.place]);
        let is_unmasked = is_result || game.stage == Stage::Guess;
        let card = |seat| Card { spy: seat == round.spy, word: (seat != round.spy).then(|| place.clone()) };
        Self {
            phase: game.phase(),
            seat: viewer.seat(),
            is_moderator: viewer == Viewer::Moderator,
            step: game.step,
            round: game.round_number,
            rounds: game.rounds,
            card: viewer.seat().map(card),
            places: round.places.clone(),
            names: game.names.clone(),
            suspects: seats.clone().filter(|&seat| !game.has_left[seat]).collect(),
            crossed_places: notes.places.into_iter().collect(),
            crossed_suspects: notes.suspects.into_iter().collect(),
            first_asker: round.first_asker,
            ends_at: if let Stage::Talk { ends_at } = game.stage { Some(ends_at) } else { None },
            talk_time: game.talk_time,
            waiting: game.waiting_on(),
            callers: seats.clone().filter(|&seat| round.notes[seat].calls_vote).collect(),
            vote: notes.vote,
            spy: is_unmasked.then_some(round.spy),
            votes: round.notes.iter().filter(|_| is_unmasked).map(|notes| notes.vote).collect(),
            caught: round.caught,
            place: is_result.then(|| place.clone()),
            guess: round.guess.map(|guess| round.places[guess].clone()),
            points: seats.filter(|_| is_result).map(|seat| round.points(seat)).collect(),
            scores: game.scores.clone(),
        }
    }
}
