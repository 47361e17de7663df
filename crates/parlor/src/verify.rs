//! `parlor verify`

use std::path::Path;

use parlor_engine::{Message, TRANSCRIPT_FORMAT, Transcript, msg};
use serde_json::Value;

use crate::terminal;

pub fn run(path: &Path) -> Result<(), Message> {
    let name = path.display().to_string();
    let text = crate::text_file::read(path)?;
    let not_a_transcript = |error: serde_json::Error| {
        msg!("cli-not-a-transcript", path = name.as_str(), detail = error.to_string())
    };
    let json: Value = serde_json::from_str(&text).map_err(not_a_transcript)?;
    // Another format may have other fields, so this comes before reading them.
    if let Some(format) = json["format"].as_u64().filter(|&format| format != u64::from(TRANSCRIPT_FORMAT)) {
        return Err(msg!("verify-format", format = format, newest = TRANSCRIPT_FORMAT));
    }
    let transcript: Transcript = serde_json::from_value(json).map_err(not_a_transcript)?;
    transcript.verify(&parlor_games::catalogue())?;
    let play = transcript.play;
    let (game, commitment) = (play.terms.game, play.commitment.to_string());
    let verdict = match transcript.totals {
        Some(_) => msg!("cli-verified-totals", game = game, commitment = commitment),
        None => msg!("cli-verified", game = game, actions = play.actions.len(), commitment = commitment),
    };
    terminal::print(&terminal::say(&verdict));
    Ok(())
}
