//! What the search makes of a position that it goes no deeper into.

use super::correction::Sequence;
use super::fours::win_by_fours;
use super::selection::overruled;
use super::{ByNetwork, Search};
use crate::engine::board::mix;
use crate::engine::evaluate::{evaluate, settled};
use crate::engine::score::{Opinion, Score, win_in};

impl Search {
    #[inline(always)]
    pub(super) fn value(&mut self) -> Score {
        match &mut self.network {
            Some(network) => network.inference.opinion(&self.board).value(),
            None => evaluate(&self.board),
        }
    }

    #[inline(always)]
    pub(super) fn noise(&self, key: u64) -> Score {
        match self.options.noise {
            0 => 0,
            noise => (((mix(key ^ self.options.seed) >> 48) as i32 - 0x8000) * noise) >> 15,
        }
    }

    /// For a position where nothing is settled and no five has to be blocked.
    pub(super) fn opinion(&mut self) -> Opinion {
        match &mut self.network {
            Some(ByNetwork { inference, corrections }) => {
                inference.opinion_through_cache(&self.board).raised(corrections.after(Sequence::before(&self.board)))
            }
            None => Opinion::new(evaluate(&self.board), Opinion::USUAL_SPREAD),
        }
    }

    /// The score where the depth has run out: blocks are played out, and fours are tried.
    pub(super) fn quiescence(&mut self, alpha: Score, beta: Score) -> Score {
        if self.board.must_block() {
            return self.board.blocks().fold(-win_in(self.ply + 2), |best, block| {
                self.play(block);
                let reply = settled(&self.board, self.ply).unwrap_or_else(|| self.quiescence(-beta, -alpha));
                self.undo();
                best.max(-reply)
            });
        }
        let own = self.opinion().value() + self.noise(self.board.key());
        let estimate = overruled(own, self.network.as_ref().and_then(|_| self.entry(self.board.key(), self.ply)));
        if estimate >= beta { estimate } else { self.win_by_fours().unwrap_or(estimate) }
    }

    pub(super) fn win_by_fours(&mut self) -> Option<Score> {
        win_by_fours(&mut self.board, self.options.fours, &mut self.nodes).map(|turns| win_in(self.ply + turns))
    }
}
