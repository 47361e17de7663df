//! Writing, voting and the reveal.

use parlor_engine::{Context, Game, Message, Seat, msg};
use parlor_packs::Dilemma;

use super::{Ballot, Side, Split, Stage, WouldYouRather};

const QUIPS: usize = 6;

impl WouldYouRather {
    pub(super) fn write(
        &mut self,
        seat: Seat,
        question: Option<Dilemma>,
        cx: &mut Context,
    ) -> Result<(), Message> {
        if self.players[seat].has_written {
            return Err(msg!("would-you-rather-written"));
        }
        self.questions.extend(question.as_ref().map(Dilemma::clean).transpose()?);
        self.players[seat].has_written = true;
        if self.waiting_on().is_empty() {
            self.end_writing(cx);
        }
        Ok(())
    }

    /// The players' questions are shuffled in with the deck's, so that nobody knows who wrote which.
    pub(super) fn end_writing(&mut self, cx: &mut Context) {
        let from_deck = self.rounds.saturating_sub(self.questions.len()).min(self.pile.cards().len());
        self.questions.extend((0..from_deck).map(|_| self.pile.draw(cx.rng)));
        cx.rng.shuffle(&mut self.questions);
        self.next_question();
    }

    pub(super) fn next_question(&mut self) {
        self.players.iter_mut().for_each(|player| player.ballot = None);
        self.stage = if self.splits.len() < self.questions.len() { Stage::Voting } else { Stage::Over };
        self.step += 1;
    }

    pub(super) fn vote(&mut self, seat: Seat, side: Side, majority: Option<Side>) -> Result<(), Message> {
        if self.guess_majority && majority.is_none() {
            return Err(msg!("would-you-rather-guess-missing"));
        }
        self.players[seat].ballot = Some(Ballot { side, majority: majority.filter(|_| self.guess_majority) });
        Ok(())
    }

    pub(super) fn reveal(&mut self, cx: &mut Context) -> Result<(), Message> {
        let ballots = || self.players.iter().filter_map(|player| player.ballot);
        let [a, b] = [Side::A, Side::B].map(|side| ballots().filter(|ballot| ballot.side == side).count());
        if a + b == 0 {
            return Err(msg!("would-you-rather-no-votes"));
        }
        let majority = (a != b).then_some(if a > b { Side::A } else { Side::B });
        let mut scorers = Vec::new();
        for (seat, player) in self.players.iter_mut().enumerate() {
            if majority.is_some() && player.ballot.and_then(|ballot| ballot.majority) == majority {
                player.score += 1;
                scorers.push(seat);
            }
        }
        let percent = (200 * a + a + b) / (2 * (a + b));
        self.splits.push(Split {
            question: self.questions[self.splits.len()].clone(),
            votes: [a, b],
            percent: [percent, 100 - percent],
            quip: (a == b).then(|| 1 + cx.rng.below(QUIPS)),
            scorers,
        });
        (self.stage, self.step) = (Stage::Revealed, self.step + 1);
        Ok(())
    }

    pub(super) fn note_presence(&mut self, seat: Seat, cx: &mut Context) {
        self.players[seat].has_left = cx.roster.has_left(seat);
        if self.stage == Stage::Writing && self.waiting_on().is_empty() {
            self.end_writing(cx);
        }
    }
}
