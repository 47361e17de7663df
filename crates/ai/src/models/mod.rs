//! The language models that an operator has set up, and whether each is answering.

mod anthropic;
mod endpoint;
mod entry;
mod openai;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use tokio::time::Instant;

pub use self::entry::{BUILT_IN, Entry, set_up};
use crate::budget::Class;
use crate::chair::Excuse;

/// It doubles with each failure in a row.
const FIRST_REST: Duration = Duration::from_secs(5);
const LONGEST_REST: Duration = Duration::from_secs(300);

/// One question. There are no conversations, so nothing carries over from call to call.
#[derive(Clone, Debug)]
pub struct Prompt {
    pub instructions: &'static str,
    pub text: String,
    pub png: Option<Vec<u8>>,
    pub thinks: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("too many requests")]
    Busy { retry_after: Option<Duration> },
    #[error("{0}")]
    Down(String),
    /// The provider is up, but will not take this request.
    #[error("{0}")]
    Rejected(String),
    #[error("it refused")]
    Refused,
    #[error("its reply cannot be used: {0}")]
    Malformed(String),
    #[error("today's budget is used up")]
    OutOfBudget,
}

impl Failure {
    /// A refusal or a bad reply says nothing about the next call, so it is no reason to sit out.
    pub fn excuse(&self) -> Option<Excuse> {
        match self {
            Self::Busy { .. } | Self::Down(_) | Self::Rejected(_) => Some(Excuse::ModelDown),
            Self::OutOfBudget => Some(Excuse::OutOfBudget),
            Self::Refused | Self::Malformed(_) => None,
        }
    }
}

#[async_trait]
pub trait Provider: Send + Sync {
    async fn complete(&self, prompt: &Prompt) -> Result<String, Failure>;
}

pub struct Model {
    pub id: String,
    pub name: String,
    pub class: Class,
    pub has_vision: bool,
    pub uses_recognizer: bool,
    pub timeout: Duration,
    provider: Box<dyn Provider>,
    health: Mutex<Health>,
}

#[derive(Default)]
struct Health {
    failures_in_a_row: u32,
    rests_until: Option<Instant>,
}

impl Health {
    fn fail(&mut self, asked_for: Option<Duration>) {
        // Calls that were under way together fail together, which is one outage.
        let is_news = !self.is_resting();
        let backoff = is_news.then(|| FIRST_REST * (1 << self.failures_in_a_row.min(8)));
        let until = asked_for.or(backoff).map(|rest| Instant::now() + rest.min(LONGEST_REST));
        self.rests_until = self.rests_until.max(until);
        self.failures_in_a_row = (self.failures_in_a_row + u32::from(is_news)).max(1);
    }

    fn is_resting(&self) -> bool {
        self.rests_until.is_some_and(|until| Instant::now() < until)
    }
}

impl Model {
    pub fn new(id: &str, provider: impl Provider + 'static) -> Self {
        Self {
            id: id.to_owned(),
            name: id.to_owned(),
            class: Class::Standard,
            has_vision: true,
            uses_recognizer: true,
            // Just inside the artist's patience, so that a provider that hangs counts as down.
            timeout: Duration::from_secs(24),
            provider: Box::new(provider),
            health: Mutex::default(),
        }
    }

    /// Whether it is being left alone for a while, by every room.
    pub fn is_resting(&self) -> bool {
        self.health().is_resting()
    }

    /// Whether it has yet to answer since it last failed.
    pub fn is_failing(&self) -> bool {
        self.health().failures_in_a_row > 0
    }

    /// Its caller has given up before any call timed out.
    pub(crate) fn note_silence(&self) {
        self.health().fail(None);
    }

    pub(crate) async fn ask(&self, prompt: &Prompt) -> Result<String, Failure> {
        let too_slow = || Failure::Down(format!("no answer in {:?}", self.timeout));
        let reply = tokio::time::timeout(self.timeout, self.provider.complete(prompt)).await;
        let reply = reply.unwrap_or_else(|_| Err(too_slow()));
        let mut health = self.health();
        match &reply {
            Err(Failure::Busy { retry_after }) => health.fail(*retry_after),
            // A model that thinks too slowly may still draft and guess well.
            Err(Failure::Down(_)) if prompt.thinks => {}
            Err(Failure::Down(_)) => health.fail(None),
            _ => health.failures_in_a_row = 0,
        }
        if let Err(failure) = &reply {
            tracing::warn!(model = self.id, cause = ?failure.to_string(), "a call to a model failed");
        }
        reply
    }

    fn health(&self) -> MutexGuard<'_, Health> {
        self.health.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
