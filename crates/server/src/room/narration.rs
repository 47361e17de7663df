//! Puts a game's prompts to the host's model, off the room's task.

use std::sync::Arc;

use parlor_ai::narrator;
use parlor_engine::{Event, Prompt};
use tokio::task::JoinSet;

use super::Room;
use crate::purse::RoomPurse;
use crate::store::Store;

pub struct Narration {
    store: Arc<dyn Store>,
    /// With its table's number. Comings and goings leave it the same, and so cost no second call.
    asked: Option<(u32, Prompt)>,
    running: JoinSet<Option<String>>,
    reply: Option<Event>,
}

impl Room {
    fn prompt(&self) -> Option<(u32, Prompt)> {
        Some((self.state.tables_dealt, self.running()?.game.prompt()?))
    }

    /// With no model the answer comes at once, so that nobody sees the game wait.
    pub(super) fn settle_prompts(&mut self) {
        while self.shared.options.models.is_empty()
            && self.running().is_some_and(|table| table.game.awaits_reply())
        {
            self.play(Event::reply(None)).expect("a prompt takes a reply");
        }
    }
}

impl Narration {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self { store, asked: None, running: JoinSet::new(), reply: None }
    }

    pub fn follow(&mut self, room: &Room) {
        let wanted = room.prompt();
        if self.asked == wanted {
            return;
        }
        (self.asked, self.running) = (wanted.clone(), JoinSet::new());
        let Some((_, prompt)) = wanted else { return };
        let options = &room.shared.options;
        let purse = RoomPurse {
            store: Arc::clone(&self.store),
            budgets: options.budgets,
            room: room.state.code.to_string(),
        };
        let models = options.models.clone();
        self.running.spawn(async move { narrator::reply(&models, &purse, prompt).await });
    }

    /// Resolves when the model has answered or failed.
    pub async fn ended(&mut self) {
        match self.running.join_next().await {
            Some(text) => self.reply = Some(Event::reply(text.ok().flatten().as_deref())),
            None => std::future::pending().await,
        }
    }

    pub fn play(&mut self, room: &mut Room) {
        if let Some(reply) = self.reply.take()
            && self.asked.take() == room.prompt()
        {
            room.play(reply).expect("a prompt takes a reply");
        }
    }
}
