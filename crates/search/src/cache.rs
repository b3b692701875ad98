//! The most recent evaluations, within a fixed amount of memory.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::Evaluation;

/// Enough for all the positions of a review.
const CAPACITY_BYTES: usize = 96 << 20;

#[derive(Default)]
pub(crate) struct Cache {
    entries: FxHashMap<u64, Arc<Evaluation>>,
    oldest_first: VecDeque<u64>,
    bytes: usize,
}

impl Cache {
    pub fn get(&self, key: u64) -> Option<Arc<Evaluation>> {
        self.entries.get(&key).cloned()
    }

    pub fn insert(&mut self, key: u64, evaluation: Arc<Evaluation>) {
        let bytes = evaluation.bytes();
        if self.entries.insert(key, evaluation).is_none() {
            self.bytes += bytes;
            self.oldest_first.push_back(key);
        }
        while self.bytes > CAPACITY_BYTES
            && let Some(oldest) = self.oldest_first.pop_front().and_then(|key| self.entries.remove(&key))
        {
            self.bytes -= oldest.bytes();
        }
    }
}
