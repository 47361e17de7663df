//! The score of a duel that is played in rounds.

use parlor_engine::{Message, Roster, Seat, msg};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Score {
    /// The most rounds that can be won between the two seats; a tie does not count. Null for no end.
    pub best_of: Option<u32>,
    /// Rounds won, by seat.
    pub wins: [u32; 2],
    pub over: bool,
    /// Of the whole game.
    pub winner: Option<Seat>,
}

impl Score {
    pub fn new(best_of: Option<u32>) -> Self {
        Self { best_of, wins: [0; 2], over: false, winner: None }
    }

    /// Ends the game once the other seat cannot catch up. An even number of rounds can be drawn.
    pub fn award_round(&mut self, seat: Seat) {
        self.wins[seat] += 1;
        if self.best_of.is_some_and(|rounds| 2 * self.wins[seat] > rounds) || self.is_played_out() {
            self.end(self.leader());
        }
    }

    pub fn give_up(&mut self, seat: Seat) {
        self.end(Some(1 - seat));
    }

    /// Whoever leads wins an endless game. A best-of that is cut short has no winner.
    pub fn stop(&mut self) {
        self.end(self.leader().filter(|_| self.best_of.is_none()));
    }

    pub fn by_seat(&self) -> Vec<i64> {
        self.wins.map(i64::from).to_vec()
    }

    pub fn winners(&self) -> Option<Vec<Seat>> {
        self.over.then(|| self.winner.into_iter().collect())
    }

    /// The last line of a text face, once the game is over.
    pub fn ending(&self, roster: &Roster) -> Option<Message> {
        let is_drawn = self.is_played_out() || (self.best_of.is_none() && self.wins != [0; 2]);
        self.over.then(|| match self.winner {
            Some(seat) => msg!("game-won", name = roster.name(seat)),
            None if is_drawn => msg!("game-drawn"),
            None => msg!("game-over"),
        })
    }

    /// Gives `message` the arguments `first`, `first_wins`, `second` and `second_wins`.
    pub fn fill_in(&self, message: Message, roster: &Roster) -> Message {
        message
            .with("first", roster.name(0))
            .with("first_wins", self.wins[0])
            .with("second", roster.name(1))
            .with("second_wins", self.wins[1])
    }

    fn is_played_out(&self) -> bool {
        self.best_of == Some(self.wins[0] + self.wins[1])
    }

    fn leader(&self) -> Option<Seat> {
        (0..2).find(|&seat| self.wins[seat] > self.wins[1 - seat])
    }

    fn end(&mut self, winner: Option<Seat>) {
        self.over = true;
        self.winner = winner;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(best_of: Option<u32>, rounds: &[Seat]) -> Score {
        let mut score = Score::new(best_of);
        for &seat in rounds {
            assert!(!score.over);
            score.award_round(seat);
        }
        score
    }

    #[test]
    fn a_majority_wins_and_an_even_number_of_rounds_can_be_drawn() {
        assert_eq!(after(Some(1), &[1]).winners(), Some(vec![1]));
        assert_eq!(after(Some(5), &[0, 0, 0]).winners(), Some(vec![0]));
        assert_eq!(after(Some(5), &[0, 0, 1, 1, 1]).winners(), Some(vec![1]));
        assert_eq!(after(Some(4), &[0, 0, 1]).winners(), None);
        assert_eq!(after(Some(4), &[0, 0, 1, 1]).winners(), Some(vec![]));
    }

    #[test]
    fn stopping_crowns_the_leader_of_an_endless_game_only() {
        for (best_of, winners) in [(None, vec![1]), (Some(7), vec![])] {
            let mut score = after(best_of, &[1, 0, 1]);
            score.stop();
            assert_eq!(score.winners(), Some(winners));
        }
    }
}
