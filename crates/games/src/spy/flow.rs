//! From stage to stage, and what a player can do in each.

use std::collections::BTreeSet;

use parlor_engine::{Context, Game, Message, Seat, msg};

use super::round::Round;
use super::{Action, Spy, Stage};
use crate::common::patience::Patience;

/// With two, each would know who the spy is.
const LEAST_TO_GO_ON: usize = 3;

impl Spy {
    fn enter(&mut self, stage: Stage) {
        (self.stage, self.step, self.patience) = (stage, self.step + 1, Patience::default());
        self.round.notes.iter_mut().for_each(|notes| notes.is_looking = stage == Stage::Cards);
    }

    pub(super) fn open_round(&mut self, cx: &mut Context) {
        self.enter(Stage::Cards);
        if !self.one_device {
            self.move_on(cx);
        }
    }

    pub(super) fn move_on(&mut self, cx: &mut Context) {
        match self.stage {
            Stage::Cards => self.enter(Stage::Talk { ends_at: cx.now + self.talk_time }),
            Stage::Talk { .. } => self.enter(Stage::Vote),
            Stage::Vote => {
                self.round.count_votes();
                if self.spy_guess { self.enter(Stage::Guess) } else { self.end_round(cx) }
            }
            Stage::Guess => self.end_round(cx),
            Stage::Result => {
                self.round = Round::deal(&mut self.pile, cx);
                self.round_number += 1;
                self.open_round(cx);
            }
        }
    }

    pub(super) fn end_round(&mut self, cx: &Context) {
        for seat in cx.roster.remaining() {
            self.scores[seat] += self.round.points(seat);
        }
        self.is_over |= self.round_number == self.rounds;
        self.enter(Stage::Result);
    }

    /// Ends each stage that has nobody left to wait for.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        while matches!(self.stage, Stage::Cards | Stage::Vote | Stage::Guess)
            && self.patience.is_pointless(&self.waiting_on(), cx)
        {
            self.move_on(cx);
        }
    }

    pub(super) fn note_presence(&mut self, seat: Seat, cx: &Context) {
        if !cx.roster.has_left(seat) {
            return;
        }
        self.has_left[seat] = true;
        self.is_over |= cx.roster.remaining().count() < LEAST_TO_GO_ON;
        if self.stage != Stage::Result && (self.is_over || seat == self.round.spy) {
            self.end_round(cx);
        }
    }

    pub(super) fn play(&mut self, own: Seat, action: Action, cx: &mut Context) -> Result<(), Message> {
        let (is_talk, places) = (matches!(self.stage, Stage::Talk { .. }), self.round.places.len());
        let notes = &mut self.round.notes[own];
        match action {
            Action::CrossPlace { place, .. } | Action::Guess { place } if place >= places => {
                return Err(msg!("spy-no-such-place"));
            }
            Action::CrossSuspect { seat, .. } | Action::Vote { seat }
                if seat == own || self.has_left.get(seat) != Some(&false) =>
            {
                return Err(msg!("spy-name-another"));
            }
            Action::Peek if is_talk => notes.is_looking = true,
            Action::Seen if is_talk || self.stage == Stage::Cards => notes.is_looking = false,
            Action::CrossPlace { place, crossed } => cross(&mut notes.places, place, crossed),
            Action::CrossSuspect { seat, crossed } => cross(&mut notes.suspects, seat, crossed),
            Action::CallVote if is_talk => {
                notes.calls_vote = true;
                let callers = self.round.notes.iter().filter(|notes| notes.calls_vote).count();
                // Phones lock during the talk, so one that is awake does not make a majority alone.
                if 2 * callers > cx.roster.here().count().max(LEAST_TO_GO_ON) {
                    self.move_on(cx);
                }
            }
            Action::Vote { seat } if self.stage == Stage::Vote => notes.vote = Some(seat),
            Action::Guess { place } if self.stage == Stage::Guess && own == self.round.spy => {
                self.round.guess = Some(place);
                self.move_on(cx);
            }
            _ => return Err(msg!("party-not-now")),
        }
        Ok(())
    }
}

fn cross(list: &mut BTreeSet<usize>, entry: usize, crossed: bool) {
    if crossed {
        list.insert(entry);
    } else {
        list.remove(&entry);
    }
}
