//! The evaluation cache: the network's recent values, by position. Deepening meets four positions
//! in ten again, and a move whose value is known to be poor need not even be played.

use crate::engine::score::{MAX_ESTIMATE, Score};
use crate::engine::shape::filled;

const SLOTS: usize = 1 << 15;
/// A slot holds 17 bits of key, one for whether the mover must defend, and 14 of value.
const VALUE_BITS: u32 = 14;
const KEY_SHIFT: u32 = VALUE_BITS + 1;
const _: () = assert!(2 * MAX_ESTIMATE + 1 < 1 << VALUE_BITS);

/// It holds only positions where nothing is settled and no five has to be blocked.
pub(super) struct EvalCache(Box<[u32; SLOTS]>);

impl EvalCache {
    pub(super) fn new() -> Self {
        Self(filled(0))
    }

    /// The value, and whether the mover must defend. About once in 130,000 misses, the answer is another position's.
    pub(super) fn get(&self, key: u64) -> Option<(Score, bool)> {
        let slot = self.0[(key >> 32) as usize % SLOTS];
        let value = (slot % (1 << VALUE_BITS)) as Score - MAX_ESTIMATE - 1;
        let is_found = (slot ^ key as u32) >> KEY_SHIFT == 0 && slot != 0;
        is_found.then_some((value, slot >> VALUE_BITS & 1 != 0))
    }

    pub(super) fn put(&mut self, key: u64, value: Score, must_defend: bool) {
        self.0[(key >> 32) as usize % SLOTS] = key as u32 >> KEY_SHIFT << KEY_SHIFT
            | u32::from(must_defend) << VALUE_BITS
            | (value + MAX_ESTIMATE + 1) as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::{EvalCache, MAX_ESTIMATE};
    use crate::engine::board::mix;

    #[test]
    fn a_value_comes_back_for_its_own_key_only() {
        let mut cache = EvalCache::new();
        assert!(cache.get(0).is_none());
        for (value, must_defend) in [(-MAX_ESTIMATE, false), (0, true), (MAX_ESTIMATE, true)] {
            let key = mix(value as u64);
            cache.put(key, value, must_defend);
            assert_eq!(cache.get(key), Some((value, must_defend)));
            assert!(cache.get(key ^ 1 << 20).is_none());
        }
    }
}
