//! Counts calls against the daily budgets in the store.

use std::sync::Arc;

use async_trait::async_trait;
use parlor_ai::budget::{Budgets, Class, Purse};
use parlor_engine::Millis;

use crate::clock::Now;
use crate::store::{Spending, Store};

const DAY: Millis = 24 * 3_600_000;

pub struct RoomPurse {
    pub store: Arc<dyn Store>,
    pub budgets: Budgets,
    /// A room's code, or the name of a text hub that counts as a room.
    pub room: String,
}

#[async_trait]
impl Purse for RoomPurse {
    async fn spend(&self, class: Class, calls: u32) -> bool {
        let day = (Now::read().wall / DAY) as u32;
        let spending =
            Spending { day, room: self.room.clone(), class, calls, limits: self.budgets.of(class) };
        // A call that cannot be counted is not made.
        self.store
            .spend(spending)
            .await
            .inspect_err(|error| tracing::error!(%error, "the store failed"))
            .unwrap_or(false)
    }
}
