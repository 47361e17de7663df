//! Every limit on what a client may send. `docs/protocol.md` lists them.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};

use parlor_engine::{Message, Millis, msg};

pub const SEATS: usize = 40;
pub const BOTS: usize = 4;
/// In the queue, or in a vote.
pub const PLANNED_GAMES: usize = 20;
pub const WATCHERS: usize = 100;
pub const OPEN_ROOMS: usize = 20_000;
pub const CONNECTIONS: usize = 100_000;
/// A school behind one address: a browser opens up to seven.
pub const NETWORK_CONNECTIONS: usize = 2_000;
pub const MEMORY_BYTES: usize = 512 * 1024 * 1024;
/// Input or unsent output of this size is never refused for want of memory.
pub const SMALL_BYTES: usize = 32 * 1024;
pub const HTTP_HEAD_BYTES: usize = 64 * 1024;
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
/// All frames sent with one token. Past this its socket is closed.
pub const FLOOD: Rate = Rate { burst: 2_000, every: 5, refusal: || msg!("limit-flood") };
/// So many bytes count against [`FLOOD`] as one more frame, and connecting as so many frames.
pub const FLOOD_FRAME_BYTES: usize = 4 * 1024;
pub const CONNECT_FRAMES: u64 = 20;

/// One IPv6 customer has a whole /64 to pick addresses from.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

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
        self.take_many(rate, 1, now)
    }

    /// The bucket may run into debt.
    pub fn take_many(&mut self, rate: Rate, count: u64, now: Millis) -> Result<(), Message> {
        self.check(rate, now)?;
        self.full_at = self.full_at.max(now) + count * rate.every;
        Ok(())
    }
}

/// One bucket for each network, or for each of some other key.
pub struct Limit<Key = IpAddr> {
    rate: Rate,
    enforced: bool,
    buckets: Mutex<HashMap<Key, Bucket>>,
}

impl<Key: Eq + Hash> Limit<Key> {
    pub fn new(rate: Rate, enforced: bool) -> Self {
        Self { rate, enforced, buckets: Mutex::default() }
    }

    pub fn check(&self, key: Key, now: Millis) -> Result<(), Message> {
        self.bucket(&key).check(self.rate, now)
    }

    pub fn take(&self, key: Key, now: Millis) -> Result<(), Message> {
        if self.enforced { self.pruned(now).entry(key).or_default().take(self.rate, now) } else { Ok(()) }
    }

    /// For what has been done already, so it may run the bucket into debt.
    pub fn charge(&self, key: Key, count: u64, now: Millis) {
        if self.enforced && count > 0 {
            let mut buckets = self.pruned(now);
            let bucket = buckets.entry(key).or_default();
            bucket.full_at = bucket.full_at.max(now) + count * self.rate.every;
        }
    }

    /// A copy, for a caller who draws on it often and gives it back with [`Limit::keep`].
    pub fn bucket(&self, key: &Key) -> Bucket {
        self.buckets.lock().unwrap_or_else(PoisonError::into_inner).get(key).copied().unwrap_or_default()
    }

    pub fn keep(&self, key: Key, bucket: Bucket, now: Millis) {
        if bucket.full_at > now {
            let mut buckets = self.pruned(now);
            let kept = buckets.entry(key).or_default();
            kept.full_at = kept.full_at.max(bucket.full_at);
        }
    }

    /// Full buckets are forgotten whenever the map would have to grow.
    fn pruned(&self, now: Millis) -> MutexGuard<'_, HashMap<Key, Bucket>> {
        let mut buckets = self.buckets.lock().unwrap_or_else(PoisonError::into_inner);
        if buckets.len() == buckets.capacity() {
            buckets.retain(|_, bucket| bucket.full_at > now);
        }
        buckets
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_is_its_first_half() {
        assert_eq!(network_of("2001:db8:1:2:3:4:5:6".parse().unwrap()).to_string(), "2001:db8:1:2::");
    }

    #[test]
    fn a_bucket_allows_its_burst_and_then_its_pace() {
        let mut bucket = Bucket::default();
        assert_eq!((0..100).filter(|_| bucket.take(ROOMS, 500).is_ok()).count(), 40);
        assert_eq!(bucket.take(ROOMS, 3_000), Err(msg!("limit-rooms", seconds = 8)));
        assert_eq!((0..100).filter(|_| bucket.take(ROOMS, 30_500).is_ok()).count(), 3);
    }
}
