use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

use crate::Hash;

/// The only source of chance in a game: the ChaCha20 key stream.
///
/// The sampling is written here, not taken from `rand`, whose algorithms may change between
/// versions and would then change every replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(ChaCha20Rng);

impl Rng {
    pub fn from_key(key: Hash) -> Self {
        Self(ChaCha20Rng::from_seed(key.0))
    }

    /// A repeatable generator for tests and benchmarks.
    pub fn from_number(number: u64) -> Self {
        Self::from_key(Hash::of(&[&number.to_le_bytes()]))
    }

    /// A generator of its own, for work that runs apart.
    pub fn fork(&mut self) -> Self {
        let mut key = [0; 32];
        self.0.fill_bytes(&mut key);
        Self::from_key(Hash(key))
    }

    /// A uniform number in `0..bound`.
    ///
    /// # Panics
    /// If `bound` is 0 or above `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("a bound fits in 32 bits");
        assert!(bound > 0, "there is nothing to choose from");
        // Words past the last whole multiple of `bound` would favour small results.
        let usable = u32::MAX - (u32::MAX - bound + 1) % bound;
        loop {
            let word = self.0.next_u32();
            if word <= usable {
                return (word % bound) as usize;
            }
        }
    }

    /// True `times` times out of `out_of`.
    pub fn chance(&mut self, times: usize, out_of: usize) -> bool {
        self.below(out_of) < times
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Fisher–Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn samples_follow_the_published_chacha20_key_stream() {
        // RFC 8439, A.1, vector 1: the first words under an all-zero key and nonce.
        let words = [0xade0_b876_usize, 0x903d_f1a0, 0xe56a_5d40, 0x28bd_8653];
        let mut rng = Rng::from_key(Hash([0; 32]));
        for word in words {
            assert_eq!(rng.below(1000), word % 1000);
        }
    }

    #[test]
    fn a_word_past_the_last_whole_multiple_is_skipped() {
        // The stream's first three words are above this bound; the fourth is below.
        assert_eq!(Rng::from_key(Hash([0; 32])).below(0x8000_0001), 0x28bd_8653);
    }

    #[test]
    fn every_order_of_a_shuffle_is_about_as_likely() {
        let mut rng = Rng::from_number(1);
        let mut counts = BTreeMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (870..1130).contains(count)), "{counts:?}");
    }
}
