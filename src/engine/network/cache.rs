//! The evaluation cache: the network's recent opinions, by position. Deepening meets four positions
//! in ten again, and a move whose value is known to be poor need not even be played.

use crate::engine::score::Opinion;
use crate::engine::shape::filled;

const SLOTS: usize = 1 << 15;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// From the top: 30 bits of key, a bit that marks the slot as used, and whether the mover must defend.
    check: u32,
    opinion: Opinion,
}

/// It holds only positions where nothing is settled and no five has to be blocked.
pub(super) struct EvalCache(Box<[Slot; SLOTS]>);

impl EvalCache {
    pub(super) fn new() -> Self {
        Self(filled(Slot::default()))
    }

    /// The opinion, and whether the mover must defend.
    pub(super) fn get(&self, key: u64) -> Option<(Opinion, bool)> {
        let slot = self.0[(key >> 32) as usize % SLOTS];
        (slot.check | 1 == key as u32 | 3).then_some((slot.opinion, slot.check & 1 != 0))
    }

    pub(super) fn put(&mut self, key: u64, opinion: Opinion, must_defend: bool) {
        self.0[(key >> 32) as usize % SLOTS] = Slot { check: key as u32 & !1 | 2 | u32::from(must_defend), opinion };
    }
}

#[cfg(test)]
mod tests {
    use super::{EvalCache, Opinion};
    use crate::engine::board::mix;

    #[test]
    fn an_opinion_comes_back_for_its_own_key_only() {
        let mut cache = EvalCache::new();
        assert!(cache.get(0).is_none());
        for (value, must_defend) in [(-6_000, false), (0, true), (6_000, true)] {
            let (key, opinion) = (mix(value as u64), Opinion::new(value, 100));
            cache.put(key, opinion, must_defend);
            assert_eq!(cache.get(key), Some((opinion, must_defend)));
            assert!(cache.get(key ^ 1 << 20).is_none());
        }
    }
}
