//! Where the search spends its depth: which nodes it skips, and which moves it cuts short.

use std::ops::ControlFlow;

use super::correction::Sequence;
use super::{Call, STORED_DEPTH, Search};
use crate::engine::classical::UNIT;
use crate::engine::score::{Opinion, PER_LOG_ODDS, Score, is_decided, seen_earlier};
use crate::engine::shape::Threat;
use crate::engine::spot::Spot;
use crate::engine::transposition::{Bound, Entry};
use crate::engine::tuning::PLY;

/// A node that is further below beta than this is reduced no more.
const MOST_DEFICIT: Score = 400;

/// What the evaluator expects of a null-window node that is to be searched.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) value: Score,
    /// What each of its moves costs beyond the usual depth.
    reduction: i32,
}

/// Sixteen times the base-2 logarithm, linear between powers of two.
fn log(value: i32) -> i32 {
    let value = value.max(1);
    let whole = value.ilog2() as i32;
    16 * whole + ((16 * value) >> whole) - 16
}

/// The table's score for a null-window node, if it is deep enough and on the right side of the window.
#[inline(always)]
fn table_cutoff(call: Call, entry: Option<Entry>) -> Option<Score> {
    let entry = entry?;
    // A forced win holds at any depth.
    let forced = is_decided(entry.score) && (entry.score > 0) == (entry.score >= call.beta);
    (entry.settles(call.beta) && (forced || i32::from(entry.depth) * STORED_DEPTH >= call.depth)).then_some(entry.score)
}

/// An estimate, or the table's score where that shows it to be wrong.
#[inline(always)]
pub(super) fn overruled(estimate: Score, entry: Option<Entry>) -> Score {
    entry.filter(|entry| entry.settles(estimate)).map_or(estimate, |entry| entry.score)
}

/// The same for pruning by a margin, which cannot be measured from a win or a loss.
#[inline(always)]
fn for_margins(estimate: Score, entry: Option<Entry>) -> Score {
    overruled(estimate, entry.filter(|entry| !is_decided(entry.score)))
}

impl Search {
    /// The table's entry for a position `ply` turns from the root.
    #[inline(always)]
    pub(super) fn entry(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = self.transpositions.get(key)?;
        Some(Entry { score: seen_earlier(entry.score, ply as i32), ..entry })
    }

    /// A margin is wider where the evaluator is less sure.
    #[inline(always)]
    fn widened(&self, margin: Score, opinion: Opinion) -> Score {
        let doubt = (opinion.spread() - Opinion::USUAL_SPREAD) * self.tuning.spread_share / 16;
        (margin + margin * doubt / Opinion::USUAL_SPREAD).max(0)
    }

    #[inline(always)]
    fn is_futile(&self, call: Call, opinion: Opinion, estimate: Score, must_defend: bool) -> bool {
        let tuning = &self.tuning;
        let defending = i32::from(must_defend) * tuning.futility_defending;
        let margin = tuning.futility_base + tuning.futility * call.depth / PLY + defending;
        estimate - self.widened(margin, opinion) >= call.beta
    }

    /// Breaks off with a score for a null-window node that the table, or a wide margin, makes not worth searching.
    pub(super) fn prune(&mut self, call: Call, entry: Option<Entry>) -> ControlFlow<Score, Option<Outlook>> {
        if let Some(known) = table_cutoff(call, entry) {
            return ControlFlow::Break(known);
        }
        if !self.selective || is_decided(call.beta) {
            return ControlFlow::Continue(None);
        }
        let (opinion, must_defend, tuning) = (self.opinion(), self.board.must_defend(), &self.tuning);
        let estimate = for_margins(opinion.value() + self.noise(self.board.key()), entry);
        if self.is_futile(call, opinion, estimate, must_defend) {
            return ControlFlow::Break(estimate);
        }
        let margin = tuning.razor_base + tuning.razor * call.depth / PLY;
        if estimate + self.widened(margin, opinion) <= call.alpha {
            return ControlFlow::Break(self.win_by_fours().unwrap_or(estimate));
        }
        let deficit = (call.beta - estimate).clamp(0, MOST_DEFICIT);
        let sharpness = (opinion.spread() - Opinion::USUAL_SPREAD).min(Opinion::USUAL_SPREAD);
        let reduction = deficit * tuning.deficit_reduction / PER_LOG_ODDS
            - sharpness * tuning.spread_extension / Opinion::USUAL_SPREAD;
        let reduction = if call.depth > 2 * PLY { reduction } else { 0 };
        ControlFlow::Continue(Some(Outlook { value: opinion.value(), reduction }))
    }

    /// What `call` would return after the move on `spot`, which leads to `key`, if it is known to reach beta
    /// without playing that.
    pub(super) fn cached_cutoff(&self, spot: Spot, key: u64, call: Call) -> Option<Score> {
        let network = self.network.as_ref()?;
        let (opinion, must_defend) = network.inference.cached(key)?;
        let opinion = opinion.raised(network.corrections.after(Sequence::ending_with(&self.board, spot)));
        let own = opinion.value() + self.noise(key);
        let score = if call.depth <= 0 {
            overruled(own, self.entry(key, self.ply + 1))
        } else if call.beta - call.alpha > 1 || !self.selective || is_decided(call.beta) {
            return None;
        } else {
            let entry = self.entry(key, self.ply + 1);
            let estimate = for_margins(own, entry);
            table_cutoff(call, entry).or(self.is_futile(call, opinion, estimate, must_defend).then_some(estimate))?
        };
        (score >= call.beta).then_some(score)
    }

    pub(super) fn may_be_singular(&self, call: Call, entry: Entry) -> bool {
        self.selective
            && call.depth >= self.tuning.singular_depth
            && entry.bound != Bound::Upper
            && !is_decided(entry.score)
            && i32::from(entry.depth) * STORED_DEPTH >= call.depth - 3 * PLY
    }

    pub(super) fn depth_cost(&self, threat: Threat, outlook: Option<Outlook>) -> i32 {
        let usual = match threat {
            _ if self.board.must_block() => return 0,
            Threat::Four | Threat::FourPlus if self.selective => self.tuning.four_cost,
            _ if self.board.must_defend() => self.tuning.defence_cost,
            Threat::Three | Threat::DoubleThree if self.selective => self.tuning.three_cost,
            _ => PLY,
        };
        (usual + outlook.map_or(0, |outlook| outlook.reduction)).max(1)
    }

    pub(super) fn late_move_reduction(&self, call: Call, tried: i32, is_pv: bool, threat: Threat, gap: i32) -> i32 {
        let tuning = &self.tuning;
        log(call.depth / PLY) * log(tried) * tuning.late_move_reduction / 4096
            + gap * tuning.gap_reduction / UNIT
            + i32::from(call.is_cut_node) * tuning.cut_reduction
            - i32::from(is_pv) * tuning.pv_relief
            - i32::from(threat >= Threat::Three) * tuning.forcing_relief
            + i32::from(self.board.must_defend() && threat >= Threat::Four) * tuning.delay_reduction
            + tuning.base_reduction
    }
}
