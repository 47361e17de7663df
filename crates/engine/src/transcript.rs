use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Catalogue, Hash, Match, Message, Outcome, Saved, msg};

pub const TRANSCRIPT_FORMAT: u32 = 1;

/// The record of a game that is over, seed included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub format: u32,
    #[serde(flatten)]
    pub play: Saved,
    pub outcome: Outcome,
    /// In place of the actions, where those are private.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub totals: Option<Value>,
}

impl Transcript {
    /// `None` while the game goes on, since a transcript gives every secret away.
    pub fn of(game: &Match) -> Option<Self> {
        Some(Self { format: TRANSCRIPT_FORMAT, outcome: game.outcome()?, play: game.save(), totals: None })
    }

    /// The same as it may be handed to players: without the actions of a game that has totals.
    pub fn public(game: &Match) -> Option<Self> {
        let mut transcript = Self { totals: game.totals(), ..Self::of(game)? };
        if transcript.totals.is_some() {
            transcript.play.actions.clear();
            // The actions' own chain would let a guess at them be checked.
            transcript.play.chain = transcript.chain_of_totals();
        }
        Some(transcript)
    }

    /// Replays the game, and names the first thing that does not agree.
    pub fn verify(&self, catalogue: &Catalogue) -> Result<(), Message> {
        if self.format != TRANSCRIPT_FORMAT {
            return Err(msg!("verify-format", format = self.format, newest = TRANSCRIPT_FORMAT));
        }
        let chain = if self.totals.is_some() { self.play.binding } else { self.play.chain };
        let replay =
            Match::load(catalogue.get(&self.play.terms.game)?, Saved { chain, ..self.play.clone() })?;
        // Any other game must show its actions.
        if self.totals.is_some() && replay.totals().is_some() {
            return if self.play.chain == self.chain_of_totals() {
                Ok(())
            } else {
                Err(msg!("verify-totals"))
            };
        }
        match replay.outcome() {
            None => Err(msg!("verify-unfinished")),
            Some(outcome) if outcome != self.outcome => Err(msg!("verify-outcome")),
            Some(_) => Ok(()),
        }
    }

    fn chain_of_totals(&self) -> Hash {
        self.play.binding.then(&(&self.totals, &self.outcome))
    }
}
