use parlor_engine::{Game, Seat, Viewer};
use parlor_packs::Dilemma;
use serde::Serialize;
use ts_rs::TS;

use super::{Ballot, Split, Stage, WouldYouRather};

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct View {
    #[ts(type = r#""writing" | "voting" | "revealed" | "finished""#)]
    pub phase: &'static str,
    pub seat: Option<Seat>,
    #[serde(skip)]
    pub is_moderator: bool,
    pub step: u32,
    /// Both are 0 during the writing.
    pub round: usize,
    pub rounds: usize,
    pub guess_majority: bool,
    /// The one being voted on.
    pub question: Option<Dilemma>,
    /// Those who are still to write or to vote.
    pub waiting: Vec<Seat>,
    pub voted: Vec<Seat>,
    /// This seat's own.
    pub ballot: Option<Ballot>,
    /// The one just revealed; at the end, all of them.
    pub splits: Vec<Split>,
    pub scores: Vec<i64>,
}

impl View {
    pub fn of(game: &WouldYouRather, viewer: Viewer) -> Self {
        let (is_voting, revealed) = (game.stage == Stage::Voting, game.splits.len());
        let shown = match game.stage {
            Stage::Writing | Stage::Voting => 0,
            Stage::Revealed => 1,
            Stage::Over => revealed,
        };
        Self {
            phase: game.phase(),
            seat: viewer.seat(),
            is_moderator: viewer == Viewer::Moderator,
            step: game.step,
            round: revealed + usize::from(is_voting),
            rounds: if game.stage == Stage::Writing { 0 } else { game.questions.len() },
            guess_majority: game.guess_majority,
            question: is_voting.then(|| game.questions[revealed].clone()),
            waiting: game.waiting_on(),
            voted: (0..game.players.len()).filter(|&seat| game.players[seat].ballot.is_some()).collect(),
            ballot: viewer.seat().and_then(|seat| game.players[seat].ballot),
            splits: game.splits[revealed - shown..].to_vec(),
            scores: game.scores(),
        }
    }
}
