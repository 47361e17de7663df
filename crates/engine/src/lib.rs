//! What every game stands on: the [`Game`] trait, a seeded [`Match`] that journals what happens to
//! it, and the [`Transcript`] that lets anyone replay it.
//!
//! Nothing here does I/O, reads a clock or starts a thread.

mod canvas;
mod catalogue;
mod context;
mod erased;
mod event;
mod fairness;
mod game;
mod heard;
mod matches;
mod message;
mod rng;
mod seat;
pub mod settings;
mod transcript;

#[cfg(any(test, feature = "kit"))]
pub mod kit;

pub use canvas::{Canvas, CanvasId, Exhibit};
pub use catalogue::{Catalogue, Rules};
pub use context::{Context, Notice};
pub use erased::BotJob;
pub use event::{Event, Stamped, is_printable};
pub use fairness::{Hash, Seed, Terms};
pub use game::{BotInput, Game, Info, Kind, Line, Prompt, Sharing};
pub use heard::{Guess, Heard};
pub use matches::{Match, Outcome, Saved};
pub use message::{Arg, Message};
pub use rng::Rng;
pub use seat::{Audience, Level, Player, PlayerKind, Presence, Roster, Seat, Viewer};
pub use transcript::{TRANSCRIPT_FORMAT, Transcript};

/// Room time: milliseconds since the deal, not counting pauses.
pub type Millis = u64;
