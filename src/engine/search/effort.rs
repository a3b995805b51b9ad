//! How the root has shared out its nodes. A move that was hard to refute is a rival to the best, and a best move
//! with no rival is settled.

use super::Search;
use crate::engine::shape::filled;
use crate::engine::spot::{SPOTS, Spot};

/// On a game's clock, a move's usual time is this fraction of what is left.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) const MOVES_TO_PLAN_FOR: u32 = 12;
/// A move with this percentage of the nodes is as close a rival as any.
const CLOSEST_RIVAL: i32 = 12;

pub(super) struct Effort {
    by_move: Box<[u64; SPOTS]>,
    counted: u64,
}

impl Effort {
    pub(super) fn new() -> Self {
        Self { by_move: filled(0), counted: 0 }
    }

    /// Counts the nodes up to `nodes`, which went to the root move on `spot`.
    pub(super) fn count(&mut self, spot: Spot, nodes: u64) {
        self.by_move[spot.index()] += nodes - self.counted;
        self.counted = nodes;
    }

    fn percent(&self, spot: Spot) -> i32 {
        (100 * self.by_move[spot.index()] / self.counted.max(1)) as i32
    }
}

impl Search {
    /// The priority by which a root move is reduced less.
    pub(super) fn rivalry(&self, spot: Spot) -> i32 {
        self.effort.percent(spot).min(CLOSEST_RIVAL) * self.tuning.rival_bonus / CLOSEST_RIVAL
    }

    /// The percentage of its usual time that this move deserves, as things stand.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn time_percent(&self) -> u32 {
        let (share, tuning) =
            (self.best_move().point().map_or(0, |best| self.effort.percent(best.into())), &self.tuning);
        (tuning.time_unsettled + (tuning.time_settled - tuning.time_unsettled) * share / 100).max(0) as u32
    }
}
