//! Where the search spends its depth: which nodes it skips, and which moves it cuts short.

use super::Search;
use super::node::{Call, STORED_DEPTH};
use crate::engine::score::{Score, is_decided};
use crate::engine::shape::Threat;
use crate::engine::table::{Bound, Entry};
use crate::engine::tuning::PLY;
use crate::engine::weights::UNIT;

/// Sixteen times the base-2 logarithm, linear between powers of two.
fn log(value: i32) -> i32 {
    let value = value.max(1);
    let whole = value.ilog2() as i32;
    16 * whole + ((16 * value) >> whole) - 16
}

impl Search {
    /// A score for a null-window node that the table, or a wide margin, makes not worth searching.
    pub(super) fn shortcut(&mut self, call: Call, entry: Option<Entry>) -> Option<Score> {
        if let Some(entry) = entry.filter(|entry| entry.settles(call.beta)) {
            // A forced win holds at any depth.
            let forced = is_decided(entry.score) && (entry.score > 0) == (entry.score >= call.beta);
            if forced || i32::from(entry.depth) * STORED_DEPTH >= call.depth {
                return Some(entry.score);
            }
        }
        if !self.selective || is_decided(call.beta) {
            return None;
        }
        let own = self.estimate();
        let estimate =
            entry.filter(|entry| !is_decided(entry.score) && entry.settles(own)).map_or(own, |entry| entry.score);
        let tuning = &self.tuning;
        let defending = i32::from(self.must_defend()) * tuning.futility_defending;
        if estimate - tuning.futility_base - tuning.futility * call.depth / PLY - defending >= call.beta {
            return Some(estimate);
        }
        if estimate + tuning.razor_base + tuning.razor * call.depth / PLY <= call.alpha {
            return Some(self.win_by_fours().unwrap_or(estimate));
        }
        None
    }

    pub(super) fn may_stand_alone(&self, call: Call, entry: Entry) -> bool {
        self.selective
            && call.depth >= self.tuning.singular_depth
            && entry.bound != Bound::AtMost
            && !is_decided(entry.score)
            && i32::from(entry.depth) * STORED_DEPTH >= call.depth - 3 * PLY
    }

    pub(super) fn depth_cost(&self, threat: Threat) -> i32 {
        match threat {
            _ if self.must_block() => 0,
            Threat::Four | Threat::FourPlus if self.selective => self.tuning.four_cost,
            _ if self.must_defend() => self.tuning.defence_cost,
            Threat::Three | Threat::DoubleThree if self.selective => self.tuning.three_cost,
            _ => PLY,
        }
    }

    pub(super) fn reduction(&self, call: Call, tried: i32, principal: bool, threat: Threat, gap: i32) -> i32 {
        let tuning = &self.tuning;
        log(call.depth / PLY) * log(tried) * tuning.late_reduction / 4096
            + gap * tuning.gap_reduction / UNIT
            + i32::from(call.cut) * tuning.cut_reduction
            - i32::from(principal) * tuning.principal_relief
            - i32::from(threat >= Threat::Three) * tuning.forcing_relief
            + i32::from(self.must_defend() && threat >= Threat::Four) * tuning.delay_reduction
            + tuning.base_reduction
    }
}
