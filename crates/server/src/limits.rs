//! Every limit on what a client may send. `docs/protocol.md` lists them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};

use parlor_engine::{Message, Millis, msg};

pub const SEATS: usize = 40;
pub const BOTS: usize = 4;
pub const WATCHERS: usize = 100;
pub const OPEN_ROOMS: usize = 20_000;
pub const NAME_LENGTH: usize = 24;
pub const CHAT_LENGTH: usize = 200;
pub const HTTP_BODY_BYTES: usize = 4 * 1024;
/// Room for a list of 5,000 words in any script.
pub const TEXT_FRAME_BYTES: usize = 1024 * 1024;
/// An MCP request has the limit of a text frame. Up to this size it is still told so as a tool error.
pub const MCP_READ_BYTES: usize = 24 * 1024 * 1024;
/// As JSON. The largest that makes sense, which sets each of Life's 400 cells, takes 9 KB.
pub const ACTION_BYTES: usize = 12 * 1024;
pub const DRAW_FRAME_BYTES: usize = 32 * 1024;
/// A frame above this is not even read, so it costs the socket.
pub const SOCKET_FRAME_BYTES: usize = 2 * 1024 * 1024;
/// All that text mode stores for one browser.
pub const TEXT_MODE_BYTES: usize = 2 * 1024 * 1024;
/// A request that carries a pack, and all that one room keeps of its packs, pictures aside.
pub const PACK_BYTES: usize = 12 * 1024 * 1024;
pub const PICTURES: usize = 40;
pub const OUTBOX_BYTES: usize = 2 * 1024 * 1024;

/// `burst` at once, and then one `every` so many milliseconds.
#[derive(Clone, Copy)]
pub struct Rate {
    burst: u64,
    every: Millis,
    refusal: fn() -> Message,
}

pub const ROOMS: Rate = Rate { burst: 40, every: 10_000, refusal: || msg!("limit-rooms") };
/// A class of 40 behind one address can join, mistype and join again.
pub const JOINS: Rate = Rate { burst: 160, every: 1_000, refusal: || msg!("limit-joins") };
/// A class of 40 behind one address can each type a line every two seconds.
pub const TEXT_LINES: Rate = Rate { burst: 200, every: 50, refusal: || msg!("limit-text-lines") };
/// Reading, exporting or uploading a pack or a picture.
pub const PACKS: Rate = Rate { burst: 120, every: 500, refusal: || msg!("limit-packs") };
pub const CHAT: Rate = Rate { burst: 8, every: 700, refusal: || msg!("limit-chat") };
pub const COMMANDS: Rate = Rate { burst: 60, every: 100, refusal: || msg!("limit-commands") };
/// Keeps guessing by `act`, which nobody sees, as slow as guessing by chat.
pub const REFUSED_ACTIONS: Rate = Rate { refusal: || msg!("limit-refusals"), ..CHAT };
/// The burst covers the strokes that pile up while Wi-Fi stalls for some seconds.
pub const DRAW: Rate = Rate { burst: 600, every: 12, refusal: || msg!("limit-draw") };
pub const RESYNC: Rate = Rate { burst: 40, every: 200, refusal: || msg!("limit-resync") };
pub const AGENT_ACTIONS: Rate = Rate { burst: 10, every: 500, refusal: || msg!("limit-agent-actions") };
pub const AGENT_LOOKS: Rate = Rate { refusal: || msg!("limit-agent-looks"), ..AGENT_ACTIONS };
pub const AGENT_PICTURES: Rate = Rate { burst: 3, every: 2_000, refusal: || msg!("limit-agent-pictures") };
/// All frames of one socket together. Past this it is closed.
pub const FLOOD: Rate = Rate { burst: 2_000, every: 5, refusal: || msg!("limit-flood") };

pub fn too_large(limit: usize) -> Message {
    msg!("message-too-large", kilobytes = limit / 1024)
}

/// A token bucket, kept as the time at which it will be full again.
///
/// Time is an argument and a look need not take, neither of which `governor` offers.
#[derive(Clone, Copy, Default)]
pub struct Bucket {
    full_at: Millis,
}

impl Bucket {
    pub fn check(self, rate: Rate, now: Millis) -> Result<(), Message> {
        match self.full_at.saturating_sub(now + (rate.burst - 1) * rate.every) {
            0 => Ok(()),
            wait => Err((rate.refusal)().with("seconds", wait.div_ceil(1000))),
        }
    }

    pub fn take(&mut self, rate: Rate, now: Millis) -> Result<(), Message> {
        self.check(rate, now)?;
        self.full_at = self.full_at.max(now) + rate.every;
        Ok(())
    }
}

/// One bucket for each network.
pub struct NetworkLimit {
    rate: Rate,
    enforced: bool,
    buckets: Mutex<HashMap<IpAddr, Bucket>>,
}

impl NetworkLimit {
    pub fn new(rate: Rate, enforced: bool) -> Self {
        Self { rate, enforced, buckets: Mutex::default() }
    }

    pub fn check(&self, network: IpAddr, now: Millis) -> Result<(), Message> {
        let buckets = self.buckets.lock().unwrap_or_else(PoisonError::into_inner);
        buckets.get(&network).map_or(Ok(()), |bucket| bucket.check(self.rate, now))
    }

    pub fn take(&self, network: IpAddr, now: Millis) -> Result<(), Message> {
        if !self.enforced {
            return Ok(());
        }
        let mut buckets = self.buckets.lock().unwrap_or_else(PoisonError::into_inner);
        // Full buckets are forgotten whenever the map would have to grow.
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, bucket| bucket.full_at > now);
        }
        buckets.entry(network).or_default().take(self.rate, now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_allows_its_burst_and_then_its_pace() {
        let mut bucket = Bucket::default();
        assert_eq!((0..100).filter(|_| bucket.take(ROOMS, 500).is_ok()).count(), 40);
        assert_eq!(bucket.take(ROOMS, 3_000), Err(msg!("limit-rooms", seconds = 8)));
        assert_eq!((0..100).filter(|_| bucket.take(ROOMS, 30_500).is_ok()).count(), 3);
    }
}
