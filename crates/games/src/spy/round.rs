//! One round's secrets, and how it is scored.

use std::collections::BTreeSet;

use parlor_engine::{Context, Seat};
use parlor_packs::fold;

use crate::common::pile::Pile;

/// Few enough to read on a phone, and too many to guess among.
const PLACES_LISTED: usize = 24;
const ESCAPE_POINTS: i64 = 2;
const CATCH_POINTS: i64 = 1;
const GUESS_POINTS: i64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// Everyone sees these, in alphabetical order.
    pub places: Vec<String>,
    pub place: usize,
    pub spy: Seat,
    pub first_asker: Seat,
    /// By seat.
    pub notes: Vec<Notes>,
    pub guess: Option<usize>,
    /// `None` for a round that did not come to a vote.
    pub caught: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// The shared device is with them, or on its way.
    pub is_looking: bool,
    pub places: BTreeSet<usize>,
    pub suspects: BTreeSet<Seat>,
    pub calls_vote: bool,
    pub vote: Option<Seat>,
}

impl Round {
    pub fn deal(pile: &mut Pile<String>, cx: &mut Context) -> Self {
        let secret = pile.draw(cx.rng);
        let mut places: Vec<String> =
            pile.cards().iter().filter(|&place| *place != secret).cloned().collect();
        cx.rng.shuffle(&mut places);
        places.truncate(PLACES_LISTED - 1);
        places.push(secret.clone());
        places.sort_by_cached_key(|place| (fold(place), place.clone()));
        // Everyone would know that a sleeping phone holds no spy, if only those here were drawn from.
        let seats: Vec<Seat> = cx.roster.remaining().collect();
        let here: Vec<Seat> = cx.roster.here().collect();
        Self {
            place: places.iter().position(|place| *place == secret).expect("it was just added"),
            places,
            spy: *cx.rng.pick(&seats).expect("a round has players"),
            first_asker: cx.rng.pick(&here).copied().unwrap_or(seats[0]),
            notes: vec![Notes::default(); cx.roster.seats().len()],
            guess: None,
            caught: None,
        }
    }

    pub fn count_votes(&mut self) {
        let votes_for = |seat: Seat| self.notes.iter().filter(|notes| notes.vote == Some(seat)).count();
        let most_for_another = (0..self.notes.len()).filter(|&seat| seat != self.spy).map(votes_for).max();
        self.caught = Some(Some(votes_for(self.spy)) > most_for_another);
    }

    pub fn points(&self, seat: Seat) -> i64 {
        let bonus = if self.guess == Some(self.place) { GUESS_POINTS } else { 0 };
        match (self.caught, seat == self.spy) {
            (Some(true), true) => bonus,
            (Some(true), false) => CATCH_POINTS,
            (Some(false), true) => ESCAPE_POINTS + bonus,
            (Some(false), false) | (None, _) => 0,
        }
    }
}
