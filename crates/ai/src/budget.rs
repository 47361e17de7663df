//! Daily limits on calls, for one room and for the whole server. The store does the counting.

use async_trait::async_trait;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    #[default]
    Standard,
    Premium,
    #[serde(skip)]
    Recognizer,
}

impl Class {
    /// The store counts under this name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Premium => "premium",
            Self::Recognizer => "recognizer",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub room: u32,
    pub all: u32,
}

/// The `[budgets]` of parlor.toml.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Budgets {
    standard: Chosen,
    premium: Chosen,
    #[serde(alias = "recogniser")]
    recognizer: Chosen,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Chosen {
    room: Option<u32>,
    all: Option<u32>,
}

impl Budgets {
    pub fn of(&self, class: Class) -> Limits {
        let (chosen, room, all) = match class {
            Class::Standard => (self.standard, 1_500, 20_000),
            Class::Premium => (self.premium, 300, 1_500),
            Class::Recognizer => (self.recognizer, 5_000, 100_000),
        };
        Limits { room: chosen.room.unwrap_or(room), all: chosen.all.unwrap_or(all) }
    }
}

/// One room's share of today's budgets.
#[async_trait]
pub trait Purse: Send + Sync {
    /// Whether a call is left. If one is, `calls` are counted, so 0 only asks.
    async fn spend(&self, class: Class, calls: u32) -> bool;
}

pub struct Unlimited;

#[async_trait]
impl Purse for Unlimited {
    async fn spend(&self, _class: Class, _calls: u32) -> bool {
        true
    }
}
