//! Rock-Paper-Scissors: rock beats scissors, scissors beat paper, and paper beats rock.
//!
//! Against the computer the player only thinks of a hand, says go, and is shown the computer's, for
//! as long as they like. In the scored match, which two people always play, both pick in secret and
//! at once; a tie counts for nobody, and the best of N rounds wins. A player who leaves gives up.
//!
//! The computer is never waited on: its hand is drawn, uniformly, before each round begins.

mod hand;
#[cfg(test)]
mod tests;
mod text;

use parlor_engine::{
    Context, Game, Info, Line, Message, PlayerKind, Presence, Roster, Seat, Sharing, Viewer, msg,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::hand::Hand;
use crate::common::best_of::Score;

#[derive(Clone, Debug, PartialEq)]
pub struct RockPaperScissors {
    scored: bool,
    score: Score,
    rounds_played: u32,
    picks: [Option<Hand>; 2],
    last: Option<Round>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Round {
    /// By seat; null for a player who only thought of a hand.
    hands: [Option<Hand>; 2],
    /// Null for a tie, and in a game that is not scored.
    winner: Option<Seat>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Pick a hand and keep score against the computer. Two people always do.
    scored: bool,
    /// Whoever takes more than half of this many rounds wins a scored match. Ties do not count.
    #[schemars(range(min = 1, max = 15), extend("x-step" = 2))]
    best_of: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { scored: false, best_of: 3 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Shows the computer's hand, in a game that is not scored.
    Go,
    /// In a scored match.
    Pick { hand: Hand },
}

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    you: Option<Seat>,
    /// Whether the action is `pick`. If not, it is `go`.
    scored: bool,
    score: Score,
    /// Ties included.
    rounds_played: u32,
    /// By seat: whether its hand for the coming round is fixed.
    ready: [bool; 2],
    /// The hands for the coming round: only your own until the game is over.
    picks: [Option<Hand>; 2],
    /// The round that was played last.
    last: Option<Round>,
}

impl RockPaperScissors {
    fn begin_round(&mut self, cx: &mut Context) {
        self.picks = [0, 1].map(|seat| {
            let draws = !self.score.over && cx.roster.player(seat).kind == PlayerKind::Bot;
            draws.then(|| Hand::ALL[cx.rng.below(Hand::ALL.len())])
        });
    }

    fn show_hands(&mut self, cx: &mut Context) {
        let hands = self.picks;
        let wins =
            |&seat: &Seat| hands[seat].zip(hands[1 - seat]).is_some_and(|(own, other)| own.beats(other));
        let winner = (0..2).find(wins);
        if let Some(seat) = winner {
            self.score.award_round(seat);
        }
        self.last = Some(Round { hands, winner });
        self.rounds_played += 1;
        self.begin_round(cx);
    }
}

impl View {
    fn may_play(&self) -> bool {
        !self.score.over && self.you.is_some_and(|seat| !self.ready[seat])
    }
}

impl Game for RockPaperScissors {
    const INFO: Info =
        Info { minutes: 1, sharing: Sharing::Passed, levels: false, ..Info::duel("rock-paper-scissors") };
    const PLAIN: &'static [(&'static str, &'static str)] = &[("🪨", "()"), ("📄", "[]"), ("✂️", "8<")];

    type Settings = Settings;
    type Deck = ();
    type Action = Action;
    type View = View;

    fn deal(_rules: u32, settings: Settings, (): (), cx: &mut Context) -> Result<Self, Message> {
        let has_computer = cx.roster.seats().any(|seat| cx.roster.player(seat).kind == PlayerKind::Bot);
        let scored = settings.scored || !has_computer;
        let score = Score::new(scored.then_some(settings.best_of));
        let mut game = Self { scored, score, rounds_played: 0, picks: [None; 2], last: None };
        game.begin_round(cx);
        Ok(game)
    }

    fn act(&mut self, by: Viewer, action: Action, cx: &mut Context) -> Result<(), Message> {
        let seat = by.seated()?;
        if self.picks[seat].is_some() {
            return Err(msg!("rock-paper-scissors-already-picked"));
        }
        self.picks[seat] = match action {
            Action::Pick { hand } if self.scored => Some(hand),
            Action::Go if !self.scored => None,
            _ => return Err(text::prompt(self.scored)),
        };
        if self.picks[1 - seat].is_some() {
            self.show_hands(cx);
        }
        Ok(())
    }

    fn on_presence(&mut self, seat: Seat, cx: &mut Context) {
        match cx.roster.presence(seat) {
            Presence::Left if self.scored => self.score.give_up(seat),
            Presence::Left => self.score.stop(),
            Presence::Here | Presence::Away => {}
        }
    }

    fn on_stop(&mut self, _cx: &mut Context) {
        self.score.stop();
    }

    fn view(&self, viewer: Viewer) -> View {
        let may_see = |seat| self.score.over || viewer == Viewer::Seat(seat);
        View {
            you: viewer.seat(),
            scored: self.scored,
            score: self.score,
            rounds_played: self.rounds_played,
            ready: self.picks.map(|pick| pick.is_some()),
            picks: [0, 1].map(|seat| self.picks[seat].filter(|_| may_see(seat))),
            last: self.last,
        }
    }

    fn waiting_on(&self) -> Vec<Seat> {
        (0..2).filter(|&seat| !self.score.over && self.picks[seat].is_none()).collect()
    }

    fn scores(&self) -> Vec<i64> {
        self.score.by_seat()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.score.winners()
    }

    fn offers(view: &View) -> Vec<Action> {
        match (view.may_play(), view.scored) {
            (false, _) => Vec::new(),
            (true, false) => vec![Action::Go],
            (true, true) => Hand::ALL.map(|hand| Action::Pick { hand }).to_vec(),
        }
    }

    fn text(view: &View, roster: &Roster) -> Vec<Line> {
        text::face(view, roster)
    }

    fn parse(view: &View, line: &str) -> Result<Action, Message> {
        text::read(view.scored, line).ok_or_else(|| text::prompt(view.scored))
    }
}
