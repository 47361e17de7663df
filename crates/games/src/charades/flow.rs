//! A turn from its start to its review, and who acts next.

use parlor_engine::{Context, Message, Seat, msg};
use parlor_packs::{Verdict, judge};

use super::{Action, Card, Charades, Stage};
use crate::common::patience::Patience;

impl Charades {
    fn enter(&mut self, stage: Stage) {
        (self.stage, self.step, self.patience) = (stage, self.step + 1, Patience::default());
    }

    pub(super) fn switch(&mut self, seat: Seat, cx: &mut Context) -> Result<(), Message> {
        if self.turn > 0 || self.stage != Stage::Ready || cx.roster.has_left(seat) {
            return Err(msg!("party-not-now"));
        } else if cx.roster.remaining().all(|other| other == seat || self.teams[other] != self.teams[seat]) {
            return Err(msg!("charades-team-empty"));
        }
        self.teams[seat] = 1 - self.teams[seat];
        if seat == self.actor {
            self.call_actor(cx);
        }
        Ok(())
    }

    pub(super) fn play(&mut self, seat: Seat, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &self.stage) {
            (Action::Go | Action::Got { .. } | Action::Skip { .. }, _) if seat != self.actor => {
                return Err(msg!("game-not-your-turn"));
            }
            (Action::Go, Stage::Ready) => {
                self.times_acted[seat] += 1;
                let word = self.pile.draw(cx.rng);
                self.enter(Stage::Acting { word, ends_at: cx.now + self.turn_time });
            }
            (Action::Got { .. }, Stage::Acting { .. }) => self.next_word(true, cx),
            (Action::Skip { .. }, Stage::Acting { .. }) => self.next_word(false, cx),
            (Action::Guess { text }, Stage::Acting { word, .. }) if self.is_guesser(seat) => {
                if judge(&text, [word.as_str()]) != Verdict::Right {
                    return Err(msg!("charades-wrong"));
                }
                self.next_word(true, cx);
            }
            (Action::Correct { card, got }, Stage::Review) if card < self.cards.len() => {
                self.cards[card].got = got
            }
            (Action::Next { .. }, Stage::Review) => self.next_turn(cx),
            _ => return Err(msg!("party-not-now")),
        }
        Ok(())
    }

    fn next_word(&mut self, got: bool, cx: &mut Context) {
        if let Stage::Acting { word, .. } = &mut self.stage {
            self.cards.push(Card { word: std::mem::replace(word, self.pile.draw(cx.rng)), got });
            self.step += 1;
        }
    }

    /// The word in hand is listed as skipped, so that one guessed on the beep can still count.
    pub(super) fn end_turn(&mut self) {
        if let Stage::Acting { word, .. } = &self.stage {
            self.cards.push(Card { word: word.clone(), got: false });
            self.enter(Stage::Review);
        }
    }

    fn next_turn(&mut self, cx: &mut Context) {
        self.banked = self.totals();
        self.cards.clear();
        if self.turn + 1 == self.turns {
            return self.enter(Stage::Over);
        }
        self.turn += 1;
        self.call_actor(cx);
    }

    fn candidates<'a>(&'a self, cx: &'a Context) -> impl Iterator<Item = Seat> + 'a {
        cx.roster.remaining().filter(|&seat| self.teams[seat] == self.team())
    }

    /// A locked phone does not cost its player their turn: they get time to wake it.
    fn call_actor(&mut self, cx: &mut Context) {
        let Some(actor) = self.candidates(cx).min_by_key(|&seat| self.times_acted[seat]) else {
            return self.enter(Stage::Over);
        };
        self.actor = actor;
        self.enter(Stage::Ready);
        self.wait_for_actor(cx);
    }

    pub(super) fn wait_for_actor(&mut self, cx: &mut Context) {
        if self.stage == Stage::Ready && self.patience.is_pointless(&[self.actor], cx) {
            self.call_actor(cx);
        }
    }

    /// A team with nobody here loses its turn.
    pub(super) fn replace_actor(&mut self, cx: &mut Context) {
        let here = self.candidates(cx).filter(|&seat| cx.roster.is_here(seat));
        match here.min_by_key(|&seat| self.times_acted[seat]) {
            Some(actor) => {
                self.actor = actor;
                self.enter(Stage::Ready);
            }
            None => self.next_turn(cx),
        }
    }
}
