use serde::{Deserialize, Serialize};

use crate::{Catalogue, Match, Message, Outcome, Saved, msg};

pub const TRANSCRIPT_FORMAT: u32 = 1;

/// The public record of a game that is over, seed included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub format: u32,
    #[serde(flatten)]
    pub play: Saved,
    pub outcome: Outcome,
}

impl Transcript {
    /// `None` while the game goes on, since a transcript gives every secret away.
    pub fn of(game: &Match) -> Option<Self> {
        Some(Self { format: TRANSCRIPT_FORMAT, outcome: game.outcome()?, play: game.save() })
    }

    /// Replays the game, and names the first thing that does not agree.
    pub fn verify(&self, catalogue: &Catalogue) -> Result<(), Message> {
        if self.format != TRANSCRIPT_FORMAT {
            return Err(msg!("verify-format", format = self.format, newest = TRANSCRIPT_FORMAT));
        }
        let replay = Match::load(catalogue.get(&self.play.terms.game)?, self.play.clone())?;
        match replay.outcome() {
            None => Err(msg!("verify-unfinished")),
            Some(outcome) if outcome != self.outcome => Err(msg!("verify-outcome")),
            Some(_) => Ok(()),
        }
    }
}
