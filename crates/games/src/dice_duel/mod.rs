//! Dice Duel: each side rolls two dice, and the higher total takes the round. A tie counts for
//! nobody. The game is a best-of-N, or goes on until it is stopped, when the leader wins.
//!
//! Two people roll in seat order. The computer is never waited on: its dice are rolled right after
//! its opponent's, by the same action. A player who leaves gives the game up.

#[cfg(test)]
mod tests;
mod text;

use parlor_engine::{Context, Game, Info, Line, Message, PlayerKind, Rng, Roster, Seat, Viewer, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::common::best_of::Score;
use crate::common::keyword;

#[derive(Clone, Debug, PartialEq)]
pub struct DiceDuel {
    score: Score,
    is_computer: [bool; 2],
    round: u32,
    rolls: [Option<Roll>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Roll {
    dice: [u32; 2],
    total: u32,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Whoever takes more than half of this many rounds wins. Tied rounds do not count.
    #[schemars(range(min = 1, max = 15), extend("x-step" = 2))]
    best_of: u32,
    /// Play until the game is stopped, whatever `best_of` says. The leader then wins.
    endless: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { best_of: 5, endless: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Roll,
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    you: Option<Seat>,
    /// Null once the game is over.
    turn: Option<Seat>,
    /// The round that `rolls` belong to, from 1, ties included. 0 before the first roll.
    round: u32,
    /// By seat; null for one that has yet to roll. A finished round stays until the next roll.
    rolls: [Option<Roll>; 2],
    /// Null for a tie, and until both have rolled.
    round_winner: Option<Seat>,
    score: Score,
}

impl Roll {
    fn new(rng: &mut Rng) -> Self {
        let dice = [(); 2].map(|()| 1 + rng.below(6) as u32);
        Self { dice, total: dice.iter().sum() }
    }
}

impl DiceDuel {
    fn is_mid_round(&self) -> bool {
        self.rolls.iter().flatten().count() == 1
    }

    fn turn(&self) -> Option<Seat> {
        let has_rolled = |seat: Seat| self.is_mid_round() && self.rolls[seat].is_some();
        (0..2).find(|&seat| !self.score.over && !self.is_computer[seat] && !has_rolled(seat))
    }

    fn round_winner(&self) -> Option<Seat> {
        let totals = [self.rolls[0]?.total, self.rolls[1]?.total];
        (0..2).find(|&seat| totals[seat] > totals[1 - seat])
    }
}

impl Game for DiceDuel {
    const INFO: Info = Info { minutes: 1, levels: false, ..Info::duel("dice-duel") };
    const PLAIN: &'static [(&'static str, &'static str)] = &[("🎲", "::")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        Ok(Self {
            score: Score::new((!settings.endless).then_some(settings.best_of)),
            is_computer: [0, 1].map(|seat| cx.roster.player(seat).kind == PlayerKind::Bot),
            round: 0,
            rolls: [None; 2],
        })
    }

    fn act(&mut self, by: Viewer, Action::Roll: Action, cx: &mut Context) -> Result<(), Message> {
        let seat = by.seated()?;
        if self.turn() != Some(seat) {
            return Err(msg!("game-not-your-turn"));
        }
        if !self.is_mid_round() {
            self.round += 1;
            self.rolls = [None; 2];
        }
        self.rolls[seat] = Some(Roll::new(cx.rng));
        if self.is_computer[1 - seat] {
            self.rolls[1 - seat] = Some(Roll::new(cx.rng));
        }
        if let Some(winner) = self.round_winner() {
            self.score.award_round(winner);
        }
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        if cx.roster.has_left(seat) {
            self.score.give_up(seat);
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.score.stop();
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            you: viewer.seat(),
            turn: self.turn(),
            round: self.round,
            rolls: self.rolls,
            round_winner: self.round_winner(),
            score: self.score,
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        self.turn().into_iter().collect()
    }

    fn scores(&self) -> Vec<i64> {
        self.score.by_seat()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.score.winners()
    }

    fn offers(view: &View) -> Vec<Action> {
        if view.you.is_some() && view.you == view.turn { vec![Action::Roll] } else { Vec::new() }
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(_view: &View, line: &str) -> Result<Action, Message> {
        keyword::is(line, &msg!("dice-duel-word-roll"))
            .then_some(Action::Roll)
            .ok_or_else(|| msg!("dice-duel-input"))
    }
}
