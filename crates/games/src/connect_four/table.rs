//! The solver's transposition table. It starts empty, grows with use, and at its largest forgets
//! what was cheapest to find.

/// An entry keeps 48 bits of its hash, and its place gives the other 16, so none is ever mistaken.
const FEWEST_BUCKETS: usize = 1 << 16;
const BYTES_PER_BUCKET: usize = size_of::<[u64; 2]>();
/// Makes a score fit six bits.
const OFFSET: i8 = 32;

/// Spreads keys evenly, and never maps two to one.
pub fn scatter(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// A score lies between these, both included.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub least: i8,
    pub most: i8,
}

pub struct Table {
    /// The costliest entry and the newest. From the top: hash, 4 bits of cost, and the two bounds.
    buckets: Vec<[u64; 2]>,
    most_buckets: usize,
    stored: usize,
}

impl Table {
    pub fn new(most_bytes: usize) -> Self {
        Self { buckets: Vec::new(), most_buckets: most_bytes / BYTES_PER_BUCKET, stored: 0 }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Bounds> {
        let hash = scatter(key);
        let entry = self.buckets.get(self.index(hash))?.iter().find(|&&entry| holds(entry, hash))?;
        let score = |bits: u64| (bits & 63) as i8 - OFFSET;
        Some(Bounds { least: score(entry >> 6), most: score(*entry) })
    }

    /// `nodes` is how much search the bounds took.
    #[inline]
    pub fn put(&mut self, key: u64, bounds: Bounds, nodes: u64) {
        if self.stored >= self.buckets.len() {
            self.grow();
        }
        self.stored += 1;
        let hash = scatter(key);
        let cost = u64::from((nodes | 1).ilog2().min(15));
        let bits = |score: i8| (score + OFFSET) as u64;
        self.place(hash, hash << 16 | cost << 12 | bits(bounds.least) << 6 | bits(bounds.most));
    }

    fn place(&mut self, hash: u64, entry: u64) {
        let cost = |entry: u64| entry >> 12 & 15;
        let index = self.index(hash);
        let [costliest, newest] = &mut self.buckets[index];
        if holds(*costliest, hash) {
            *costliest = entry & !(15 << 12) | cost(entry).max(cost(*costliest)) << 12;
        } else if cost(entry) >= cost(*costliest) {
            *newest = std::mem::replace(costliest, entry);
        } else {
            *newest = entry;
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.stored = 0;
        let size = (self.buckets.len() * 4).max(FEWEST_BUCKETS);
        if size > self.most_buckets.max(FEWEST_BUCKETS) {
            return;
        }
        let old = std::mem::replace(&mut self.buckets, vec![[0; 2]; size]);
        for (index, bucket) in old.iter().enumerate() {
            let top = (index / (old.len() / FEWEST_BUCKETS)) as u64;
            for &entry in bucket.iter().filter(|&&entry| entry != 0) {
                self.place(top << 48 | entry >> 16, entry);
            }
        }
    }

    fn index(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }
}

fn holds(entry: u64, hash: u64) -> bool {
    (entry ^ hash << 16) >> 16 == 0 && entry != 0
}
