//! Time management: a move whose answer is settled leaves its time to those that are in doubt.

use super::Search;

/// A move's usual time is this fraction of what is left on the game's clock.
pub(crate) const MOVES_TO_PLAN_FOR: u32 = 12;

/// How the root has shared out its nodes.
#[derive(Default)]
pub(super) struct Effort {
    /// Those that went to the best move since it became the best.
    on_best: u64,
    counted: u64,
}

impl Effort {
    /// Counts the nodes up to `nodes`, which went to one root move.
    pub(super) const fn count(&mut self, nodes: u64, is_best: bool) {
        if is_best {
            self.on_best += nodes - self.counted;
        }
        self.counted = nodes;
    }

    pub(super) const fn change_best(&mut self) {
        self.on_best = 0;
    }
}

impl Search {
    /// The percentage of its usual time that this move deserves, as things stand.
    pub(crate) fn time_percent(&self) -> u32 {
        let (effort, tuning) = (&self.root.effort, &self.tuning);
        let share = (100 * effort.on_best / effort.counted.max(1)) as i32;
        (tuning.time_unsettled + (tuning.time_settled - tuning.time_unsettled) * share / 100).max(0) as u32
    }
}
