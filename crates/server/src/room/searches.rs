//! Runs the searches of turn-based games' bots off the room's task.

use std::time::Duration;

use serde_json::Value;
use tokio::task::JoinSet;

use super::Room;
use super::play::BotTurn;

/// An instant answer feels as though the player's own move had been skipped.
const BOT_PAUSE: Duration = Duration::from_millis(550);

#[derive(Default)]
pub struct Searches {
    asked: Option<BotTurn>,
    running: JoinSet<Option<(BotTurn, Value)>>,
    answer: Option<(BotTurn, Value)>,
}

impl Searches {
    pub fn follow(&mut self, room: &Room) {
        let turn = room.bot_turn();
        if std::mem::replace(&mut self.asked, turn) == turn {
            return;
        }
        self.running.abort_all();
        let Some((turn, job)) = turn.and_then(|turn| Some((turn, room.bot_job(turn)?))) else { return };
        let cores = room.shared.bot_cores.clone();
        self.running.spawn(async move {
            let pause = tokio::time::sleep(if turn.is_advice { Duration::ZERO } else { BOT_PAUSE });
            let (action, ()) = tokio::join!(cores.run(job), pause);
            Some((turn, action?))
        });
    }

    /// Resolves when a search has ended.
    pub async fn ended(&mut self) {
        match self.running.join_next().await {
            // Or the game would wait for that move for ever.
            Some(Err(error)) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
            Some(answer) => self.answer = answer.ok().flatten(),
            None => std::future::pending().await,
        }
    }

    pub fn play(&mut self, room: &mut Room) {
        if let Some((turn, action)) = self.answer.take() {
            room.play_bot_move(turn, action);
        }
    }
}
