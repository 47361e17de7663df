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
    /// A language model's answer to the game's prompt, or none if there was none to be had.
    Reply {
        text: Option<String>,
    },
    /// The game was ended early, or has no ending of its own.
    Stop,
}

impl Event {
    /// Cuts a model's words to a bounded length, and takes out what could steer a terminal.
    pub fn reply(text: Option<&str>) -> Self {
        const MOST_CHARACTERS: usize = 8_000;
        let is_kept = |&c: &char| c == '\n' || is_printable(c);
        Self::Reply {
            text: text.map(|text| text.trim().chars().filter(is_kept).take(MOST_CHARACTERS).collect()),
        }
    }
}

/// False for what could steer a terminal, or turn the text around it.
pub fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamped {
    pub at: Millis,
    #[serde(flatten)]
    pub event: Event,
}
