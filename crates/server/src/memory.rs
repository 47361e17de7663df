//! One budget for all that clients can make the server hold: rooms, uploads and unsent output.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use parlor_engine::{Message, msg};

use crate::limits::{MEMORY_BYTES, SMALL_BYTES};

#[derive(Clone)]
pub struct Memory(Arc<Budget>);

struct Budget {
    limit: usize,
    used: AtomicUsize,
}

impl Default for Memory {
    fn default() -> Self {
        Self::new(MEMORY_BYTES)
    }
}

impl Memory {
    pub fn new(limit: usize) -> Self {
        Self(Arc::new(Budget { limit, used: AtomicUsize::new(0) }))
    }

    pub fn share(&self) -> Share {
        Share { memory: self.clone(), bytes: 0 }
    }

    pub fn used(&self) -> usize {
        self.0.used.load(Ordering::Relaxed)
    }

    pub fn is_full(&self) -> bool {
        self.used() >= self.0.limit
    }
}

/// Bytes that count against the budget until this is dropped.
#[derive(Default)]
pub struct Share {
    memory: Memory,
    bytes: usize,
}

impl Share {
    pub fn resize(&mut self, bytes: usize) {
        let before = std::mem::replace(&mut self.bytes, bytes);
        if bytes != before {
            self.memory.0.used.fetch_add(bytes.wrapping_sub(before), Ordering::Relaxed);
        }
    }

    /// For input. Large input stops at three quarters of the budget, which leaves the rest for play.
    pub fn admit(&mut self, bytes: usize) -> Result<(), Message> {
        let others = self.memory.used() - self.bytes;
        if bytes > SMALL_BYTES && others + bytes > self.memory.0.limit / 4 * 3 {
            return Err(msg!("limit-memory"));
        }
        self.resize(bytes);
        Ok(())
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.resize(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_input_is_refused_before_small_and_fits_again_once_a_share_is_dropped() {
        let memory = Memory::new(400_000);
        let (mut first, mut second) = (memory.share(), memory.share());
        assert_eq!(first.admit(299_000), Ok(()));
        assert_eq!(second.admit(100_000), Err(msg!("limit-memory")));
        assert_eq!(second.admit(SMALL_BYTES), Ok(()));
        drop(first);
        assert_eq!((second.admit(100_000), memory.used()), (Ok(()), 100_000));
    }
}
