//! A hash map that never grows all at once, which would stall a job for a tenth of a second.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// The entries that the first map takes, before the others are made.
const SMALL: usize = 1 << 14;
const SHARDS: usize = 64;

pub(super) struct Table<K, V> {
    shards: Vec<FxHashMap<K, V>>,
    len: usize,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { shards: vec![FxHashMap::default()], len: 0 }
    }
}

impl<K: Hash + Eq, V: Copy> Table<K, V> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.shards[self.shard(key)].get(key).copied()
    }

    /// The key must be new.
    pub fn insert(&mut self, key: K, value: V) {
        let shard = self.shard(&key);
        self.shards[shard].insert(key, value);
        self.len += 1;
        if self.len == SMALL {
            let first = std::mem::take(&mut self.shards[0]);
            self.shards.resize_with(SHARDS, FxHashMap::default);
            for (key, value) in first {
                let shard = self.shard(&key);
                self.shards[shard].insert(key, value);
            }
        }
    }

    /// The shards have unequal shares, so that they grow at different times.
    fn shard(&self, key: &K) -> usize {
        if self.len < SMALL {
            return 0;
        }
        ((FxBuildHasher.hash_one((key, 0)) >> 16) as usize % (SHARDS * SHARDS)).isqrt()
    }
}
