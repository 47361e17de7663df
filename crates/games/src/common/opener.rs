use parlor_engine::{Context, PlayerKind, Seat};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Who makes the first move of a two-player game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opener {
    #[default]
    Computer,
    Player,
    Random,
}

// For a game with no other setting. A doc comment would go into its schema.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// Who moves first. `computer` is a coin toss where no computer plays.
    pub(crate) opener: Opener,
}

impl Opener {
    /// Where the computer should open and does not play, a coin decides.
    pub fn seat(self, cx: &mut Context) -> Seat {
        let is_bot = |seat: &Seat| cx.roster.player(*seat).kind == PlayerKind::Bot;
        let named = match self {
            Self::Computer => cx.roster.seats().find(is_bot),
            Self::Player => cx.roster.seats().find(|seat| !is_bot(seat)),
            Self::Random => None,
        };
        named.unwrap_or_else(|| cx.rng.below(2))
    }
}
