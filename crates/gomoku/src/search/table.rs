//! The transposition table, which threads share without a lock: an entry is one word.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tewari_board::Point;

const NO_POINT: u64 = 0x3FF;
const CHECK_SHIFT: u32 = 40;
const AGES: u64 = 16;

/// What a score says about the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    pub best: Option<Point>,
}

/// From the lowest bit: a score of 16 bits, a depth of 8, a move of 10, a bound of 2, an age of 4, and 24 of the key.
pub struct Table {
    buckets: Vec<[AtomicU64; 4]>,
    age: u64,
}

impl Table {
    /// The largest that fits in so many bytes.
    pub fn new(bytes: usize) -> Table {
        Table { buckets: (0..Table::buckets_in(bytes)).map(|_| Default::default()).collect(), age: 0 }
    }

    fn buckets_in(bytes: usize) -> usize {
        1 << (bytes / size_of::<[AtomicU64; 4]>()).max(1).ilog2()
    }

    /// Gets ready for a search, in which what earlier ones left is the first to be replaced.
    pub fn prepare(&mut self, bytes: usize) {
        if Table::buckets_in(bytes) != self.buckets.len() {
            self.buckets = Vec::new();
            *self = Table::new(bytes);
        }
        self.age = (self.age + 1) % AGES;
    }

    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }

    /// What is known of a position, or very rarely of another one.
    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|word| word.load(Relaxed));
        let word = words.find(|&word| word != 0 && (word ^ key) >> CHECK_SHIFT == 0)?;
        Some(Entry {
            score: (word as i16).into(),
            depth: ((word >> 16) as u8).into(),
            best: Some(word >> 24 & NO_POINT)
                .filter(|&index| index != NO_POINT)
                .map(|index| Point::new(index as usize)),
            bound: [Bound::AtMost, Bound::AtMost, Bound::AtLeast, Bound::Exact][(word >> 34) as usize % 4],
        })
    }

    pub fn put(&self, key: u64, entry: Entry) {
        let worth = |slot: &&AtomicU64| match slot.load(Relaxed) {
            word if (word ^ key) >> CHECK_SHIFT == 0 => 0,
            word => 1 + (word >> 16 & 0xFF) + 64 * u64::from(word >> 36 & (AGES - 1) == self.age),
        };
        let word = u64::from(entry.score as u16)
            | (entry.depth.clamp(0, 0xFF) as u64) << 16
            | entry.best.map_or(NO_POINT, |point| point.index() as u64) << 24
            | (entry.bound as u64) << 34
            | self.age << 36
            | key >> CHECK_SHIFT << CHECK_SHIFT;
        self.bucket(key).iter().min_by_key(worth).into_iter().for_each(|slot| slot.store(word, Relaxed));
    }
}
