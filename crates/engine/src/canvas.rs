//! What a game knows of drawings.

use crate::{Audience, Seat, Viewer};

pub type CanvasId = u32;

/// Who may use a canvas. Its strokes travel outside the game, which never sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub id: CanvasId,
    pub writers: Vec<Seat>,
    pub readers: Audience,
    /// A finished canvas never changes again, and its hash goes into the transcript.
    pub finished: bool,
}

impl Canvas {
    pub fn is_writable_by(&self, viewer: Viewer) -> bool {
        !self.finished && viewer.seat().is_some_and(|seat| self.writers.contains(&seat))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exhibit {
    pub canvas: CanvasId,
    pub artist: Seat,
    /// What it was meant to show.
    pub caption: String,
}
