//! What holds whatever the input was, in more than one target.

use std::sync::LazyLock;
use std::time::Duration;

use parlor_engine::{Match, Message, Transcript, is_printable};
use parlor_locales::Language;
use rustix::time::{ClockId, clock_gettime};

use crate::CATALOGUE;

/// What one message may cost a room. The default allows for instrumentation on top of 50 ms.
static STEP: LazyLock<Duration> = LazyLock::new(|| {
    let given = std::env::var("FUZZ_STEP_MS").ok();
    Duration::from_millis(given.map_or(250, |ms| ms.parse().expect("FUZZ_STEP_MS is a whole number")))
});

/// Of this thread, so that a busy machine makes no difference.
pub fn cpu_time() -> Duration {
    Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).expect("it counts from 0")
}

/// Runs `work`, which may take as long as so many `steps` of a room.
#[track_caller]
pub fn within<T>(steps: u32, work: impl FnOnce() -> T) -> T {
    let start = cpu_time();
    let result = work();
    let spent = cpu_time() - start;
    assert!(spent <= *STEP * steps, "slow: it took {spent:?}");
    result
}

#[track_caller]
pub fn assert_printable(text: &str) {
    assert!(text.chars().all(is_printable), "it could steer a terminal: {text:?}");
}

/// The message has words, and does not repeat a huge input.
#[track_caller]
pub fn assert_sayable(message: &Message) {
    let said = Language::ENGLISH.try_say(message).unwrap_or_else(|| panic!("no words for {message:?}"));
    assert!(said.len() < 20_000, "{} is {} bytes long", message.key, said.len());
}

#[track_caller]
pub fn assert_verifies(transcript: &Transcript) {
    let json = serde_json::to_vec(transcript).expect("a transcript is plain data");
    let read: Transcript = serde_json::from_slice(&json).expect("a transcript reads back");
    assert_eq!(read.verify(&CATALOGUE), Ok(()));
}

#[track_caller]
pub fn assert_verifies_if_over(game: &Match) {
    Transcript::of(game).iter().for_each(assert_verifies);
}
