//! What the clients of some rooms have seen.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Tally {
    /// Strokes that are due in this span are timed, whenever they arrive.
    pub window: Option<Range<Instant>>,
    pub delays: Durations,
    pub send_lags: Durations,
    pub delivered: u64,
    pub guesses_heard: u64,
    /// Ops that a reader went without.
    pub lost: u64,
    /// Frames that came again, or after a later one.
    pub out_of_order: u64,
    /// Frames with other bytes than were drawn.
    pub altered: u64,
    /// By their code.
    pub refusals: BTreeMap<String, u64>,
    /// Sockets that the server ended, by the cause.
    pub drops: BTreeMap<String, u64>,
}

impl Tally {
    pub fn note_sent(&mut self, due: Instant) {
        if self.times(due) {
            self.send_lags.push(due.elapsed());
        }
    }

    pub fn note_delivered(&mut self, due: Instant, now: Instant) {
        self.delivered += 1;
        if self.times(due) {
            self.delays.push(now - due);
        }
    }

    fn times(&self, due: Instant) -> bool {
        self.window.as_ref().is_some_and(|window| window.contains(&due))
    }
}

/// Every sample, in microseconds.
#[derive(Default)]
pub struct Durations(Vec<u32>);

impl Durations {
    pub fn push(&mut self, duration: Duration) {
        self.0.push(duration.as_micros().try_into().unwrap_or(u32::MAX));
    }

    /// By nearest rank, in milliseconds. Without samples it is NaN, which meets no target.
    pub fn percentile(&mut self, percent: usize) -> f64 {
        let Some(rank) = (self.0.len() * percent).div_ceil(100).checked_sub(1) else { return f64::NAN };
        f64::from(*self.0.select_nth_unstable(rank).1) / 1000.0
    }
}
