use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{CanvasId, Hash, Millis, Player, Seat, Viewer};

/// Something that happened to a match. Saves and transcripts store these, so their JSON is fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Action {
        by: Viewer,
        action: Value,
    },
    /// The game's deadline came.
    Timer,
    /// A latecomer takes the next seat.
    Join {
        player: Player,
    },
    Away {
        seat: Seat,
    },
    Back {
        seat: Seat,
    },
    Leave {
        seat: Seat,
    },
    /// A canvas was finished; `hash` is the SHA-256 of its encoded ops.
    Canvas {
        canvas: CanvasId,
        hash: Hash,
    },
    /// The game was ended early, or has no ending of its own.
    Stop,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamped {
    pub at: Millis,
    #[serde(flatten)]
    pub event: Event,
}
