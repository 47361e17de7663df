//! Going on without players who have dropped out.

use parlor_engine::{Context, Millis, Presence, Seat};

/// On top of the time for which a room still counts a lost device as present.
pub const PATIENCE: Millis = 15_000;

/// A timer, and not a check at the moment of going: the seats of a shared device go away one after
/// another, and room time then stands still until it is back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patience {
    pub ends_at: Option<Millis>,
}

impl Patience {
    /// Runs while all of `awaited` are away. True where none of them can come back.
    pub fn is_pointless(&mut self, awaited: &[Seat], cx: &Context) -> bool {
        let any_is = |presence| awaited.iter().any(|&seat| cx.roster.presence(seat) == presence);
        let runs = any_is(Presence::Away) && !any_is(Presence::Here);
        self.ends_at = runs.then(|| self.ends_at.unwrap_or(cx.now + PATIENCE));
        !any_is(Presence::Away) && !any_is(Presence::Here)
    }
}
