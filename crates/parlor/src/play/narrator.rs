//! The host's model for the terminal, on the same budgets as the server's.

use std::path::Path;
use std::sync::Arc;

use parlor_ai::models::Model;
use parlor_engine::{Message, Prompt, msg};
use parlor_server::{Options, RoomPurse};
use tokio::runtime::{Builder, Runtime};

pub struct Narrator {
    models: Vec<Arc<Model>>,
    purse: RoomPurse,
    runtime: Runtime,
}

impl Narrator {
    /// `None` where no model is set up.
    pub fn new(Options { models, budgets, .. }: Options, data: &Path) -> Result<Option<Self>, Message> {
        if models.is_empty() {
            return Ok(None);
        }
        let purse = RoomPurse {
            store: Arc::new(crate::serve::open_store(data)?),
            budgets,
            room: "terminal".to_owned(),
        };
        let runtime = Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| msg!("cli-failed", detail = error.to_string()))?;
        Ok(Some(Self { models, purse, runtime }))
    }

    pub fn reply(&self, prompt: Prompt) -> Option<String> {
        self.runtime.block_on(parlor_ai::narrator::reply(&self.models, &self.purse, prompt))
    }
}
