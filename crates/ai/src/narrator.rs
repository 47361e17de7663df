//! Answers the prompts of word and story games.

use std::sync::Arc;

use crate::budget::Purse;
use crate::models::{self, Model};

/// The first model's answer. `None` where there is no model, budget or answer: the game then goes on
/// without it.
pub async fn reply(
    models: &[Arc<Model>],
    purse: &dyn Purse,
    prompt: parlor_engine::Prompt,
) -> Option<String> {
    let model = models.first().filter(|model| !model.is_resting())?;
    if !purse.spend(model.class, 1).await {
        return None;
    }
    let prompt =
        models::Prompt { instructions: prompt.instructions, text: prompt.text, png: None, thinks: false };
    model.ask(&prompt).await.ok()
}
