//! Which of its moves a node tries next, and when it has tried enough.

use super::Search;
use super::frame::Frame;
use crate::engine::moves::{Candidates, Ranked};
use crate::engine::score::{Score, is_loss};
use crate::engine::spot::Spot;
use crate::engine::tuning::PLY;

/// The score of a node that gave up after many moves that all lose: it falls short of a claim.
const HOPELESS: Score = -2_000;

impl Search {
    fn list_moves(&mut self) {
        let first = self.moves.len();
        if self.ply == 0 {
            self.list_root_moves();
        } else if self.board.must_block() {
            self.moves.extend(self.board.blocks().map(|spot| Ranked::new(spot, 0)));
        } else {
            let candidates = Candidates::new(&self.board);
            let depth = self.top().call.depth;
            self.rank(&candidates, &candidates.spots, depth);
        }
        let top_priority = self.moves.get(first).map_or(0, |ranked| ranked.priority());
        let frame = self.top();
        frame.listed = true;
        frame.top_priority = top_priority;
    }

    /// The next move worth trying, and how far its priority is below the best.
    #[inline(always)]
    pub(super) fn pick(&mut self) -> Option<(Spot, i32)> {
        let frame = &self.frames[self.frames.len() - 1];
        let table_move = frame.table_move;
        if let (Some(table_move), 0, false) = (frame.table_move, frame.tried, frame.excludes_table_move) {
            return Some((table_move, 0));
        }
        // Until some move avoids a loss, every move counts.
        let may_prune = self.selective && self.ply > 0 && !is_loss(frame.best_score);
        let (tuning, depth) = (&self.tuning, frame.call.depth);
        let most_moves =
            tuning.move_count_base + (tuning.move_count_linear + tuning.move_count_square * depth / PLY) * depth / PLY;
        let widest_gap = tuning.gap_base + tuning.gap_per_turn * depth / PLY;
        if may_prune && frame.tried * 16 >= most_moves {
            return None;
        }
        if self.selective
            && self.ply > 0
            && frame.call.alpha >= HOPELESS
            && frame.tried * 16 >= most_moves + tuning.move_count_losing
        {
            self.top().best_score = HOPELESS;
            return None;
        }
        if !frame.listed {
            self.list_moves();
        }
        let Frame { first, next, top_priority, .. } = *self.top();
        if may_prune {
            let kept = Ranked::keep_from(&mut self.moves[next..], top_priority - widest_gap);
            self.moves.truncate(next + kept);
        }
        loop {
            let next = self.top().next;
            let ranked =
                if next == first { *self.moves.get(first)? } else { Ranked::pull_best(&mut self.moves[next..])? };
            let gap = (top_priority - ranked.priority()).max(0);
            self.top().next += 1;
            if table_move != Some(ranked.spot()) && !self.board.is_foul(ranked.spot(), self.board.mover()) {
                return Some((ranked.spot(), gap));
            }
        }
    }

    /// The point where the opponent has refuted the top frame's move is a good one to take first.
    /// The frame's moves stop at `end`.
    pub(super) fn favour(&mut self, refutation: Spot, end: usize) {
        let Some(frame) = self.frames.last().filter(|_| self.network.is_some()) else { return };
        let untried = &mut self.moves[frame.next..end];
        if let Some(ranked) = untried.iter_mut().find(|ranked| ranked.spot() == refutation) {
            *ranked = ranked.raised(self.tuning.refutation_bonus);
        }
    }
}
