use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use parlor_engine::Millis;
use tokio::time::Instant;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// A moment by both clocks. Rooms take it as an argument, so that their tests run in virtual time.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// For timers: it never jumps, and means nothing after a restart.
    pub steady: Millis,
    /// Since 1970, for what must hold across a restart.
    pub wall: Millis,
}

impl Now {
    pub fn read() -> Self {
        let wall = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self { steady: millis(START.elapsed()), wall: millis(wall) }
    }
}

pub fn instant_of(steady: Millis) -> Instant {
    *START + Duration::from_millis(steady)
}

pub fn millis(duration: Duration) -> Millis {
    Millis::try_from(duration.as_millis()).unwrap_or(Millis::MAX)
}
