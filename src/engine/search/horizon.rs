//! What the search makes of a position that it goes no deeper into.

use super::Search;
use super::fours::win_by_fours;
use super::recall::Recalled;
use crate::engine::board::mix;
use crate::engine::evaluate::{evaluate, settled};
use crate::engine::score::{Score, win_in};
use crate::engine::tables::Counted;

impl Search {
    pub(super) fn must_block(&self) -> bool {
        self.board.has(self.board.mover().other(), Counted::Five)
    }

    pub(super) fn must_defend(&self) -> bool {
        self.board.has(self.board.mover().other(), Counted::WinningFour)
    }

    #[inline(always)]
    pub(super) fn value(&mut self) -> Score {
        match &mut self.evaluator {
            Some(evaluator) => evaluator.value(&self.board),
            None => evaluate(&self.board),
        }
    }

    #[inline(always)]
    pub(super) fn blur(&self, key: u64) -> Score {
        match self.settings.blur {
            0 => 0,
            blur => (((mix(key ^ self.settings.seed) >> 48) as i32 - 0x8000) * blur) >> 15,
        }
    }

    /// For a position where nothing is settled and no five has to be blocked.
    pub(super) fn estimate(&mut self) -> Score {
        let key = self.board.key();
        if let Some(recall) = &self.recall
            && let Some(recalled) = recall.get(key)
        {
            return recalled.value + self.blur(key);
        }
        let recalled = Recalled { value: self.value(), must_defend: self.must_defend() };
        if let Some(recall) = &mut self.recall {
            recall.put(key, recalled);
        }
        recalled.value + self.blur(key)
    }

    /// The score where the depth has run out: blocks are played out, and fours are tried.
    pub(super) fn horizon(&mut self, alpha: Score, beta: Score) -> Score {
        if self.must_block() {
            return self.board.blocks().fold(-win_in(self.ply + 2), |best, block| {
                self.play(block);
                let reply = settled(&self.board, self.ply).unwrap_or_else(|| self.horizon(-beta, -alpha));
                self.undo();
                best.max(-reply)
            });
        }
        let estimate = self.estimate();
        if estimate >= beta { estimate } else { self.win_by_fours().unwrap_or(estimate) }
    }

    pub(super) fn win_by_fours(&mut self) -> Option<Score> {
        win_by_fours(&mut self.board, self.settings.fours, &mut self.nodes).map(|turns| win_in(self.ply + turns))
    }
}
