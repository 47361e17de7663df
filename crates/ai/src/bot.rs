//! One bot's means, and what a game's bot must be able to do with them.

use std::sync::Arc;

use async_trait::async_trait;
use parlor_canvas::Op;
use parlor_engine::{Level, Message, Rng};
use serde_json::Value;

use crate::budget::{Class, Purse};
use crate::chair::{Chair, Excuse};
use crate::cores::Cores;
use crate::models::{Failure, Model, Prompt};
use crate::recognizer::Look;

#[async_trait]
pub trait Player: Sync {
    /// Numbers the stretch of play that the seat is busy with, if it has one. When the number
    /// changes, [`Player::play`] is cut off and begun anew. This runs on the room's task.
    fn duty(&self, view: &Value) -> Option<u32>;

    /// Plays one duty. It may be begun in the middle of one, after a restart.
    async fn play(&self, bot: Bot, chair: Chair, rng: Rng) -> Option<()>;

    /// What the lobby should know about the built-in bot under these settings.
    fn caveat(&self, settings: &Value) -> Option<Message>;
}

#[derive(Clone)]
pub struct Bot {
    pub brain: Brain,
    pub level: Level,
    pub purse: Arc<dyn Purse>,
    pub cores: Cores,
}

#[derive(Clone)]
pub enum Brain {
    BuiltIn,
    Model(Arc<Model>),
    /// Its model has been taken out of parlor.toml.
    Missing,
}

impl Bot {
    /// Why it must sit out, if it must.
    pub async fn excuse(&self) -> Option<Excuse> {
        let class = match &self.brain {
            Brain::BuiltIn => Class::Recognizer,
            Brain::Model(model) if !model.is_resting() => model.class,
            Brain::Model(_) | Brain::Missing => return Some(Excuse::ModelDown),
        };
        (!self.purse.spend(class, 0).await).then_some(Excuse::OutOfBudget)
    }

    /// `None` with the recogniser off or out of budget, and for a picture with no line.
    pub async fn look(&self, ops: Vec<Op>) -> Option<Look> {
        let is_off = matches!(&self.brain, Brain::Model(model) if !model.uses_recognizer);
        if is_off || !self.purse.spend(Class::Recognizer, 1).await {
            return None;
        }
        self.cores.run(move || Look::at(&ops)).await
    }

    pub async fn ask(&self, model: &Model, prompt: Prompt) -> Result<String, Failure> {
        if model.is_resting() {
            Err(Failure::Down("it is resting after a failure".to_owned()))
        } else if self.purse.spend(model.class, 1).await {
            model.ask(&prompt).await
        } else {
            Err(Failure::OutOfBudget)
        }
    }
}
