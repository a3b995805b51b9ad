//! The order in which a node tries its moves: the policy, plus what this search has learnt.

use super::Search;
use crate::engine::board::Board;
use crate::engine::moves::{Candidates, Ranked};
use crate::engine::shape::filled;
use crate::engine::spot::{SPOTS, Spot, Spots};
use crate::engine::tuning::{PLY, Tuning};

const KILLER_PLIES: usize = 128;

impl Search {
    /// Appends `spots` to the moves, each with its priority, the highest first.
    pub(super) fn rank(&mut self, candidates: &Candidates, spots: &Spots, depth: i32) {
        let (board, first) = (&self.board, self.moves.len());
        self.moves.resize(first + spots.len(), Ranked::LEAST);
        let list = &mut self.moves[first..];
        candidates.rank(board, spots, list);
        if let Some(network) = &mut self.network {
            let gap = self.tuning.refinement_base + self.tuning.refinement_per_turn * depth / PLY;
            network.inference.rank(board, list, gap);
        }
        self.history.adjust(board, list, self.ply, &self.tuning);
    }
}

/// Moves that caused cutoffs.
pub(super) struct History {
    scores: [Box<[i16; SPOTS]>; 2],
    /// The last refutation of each move.
    counters: [Box<[Option<Spot>; SPOTS]>; 2],
    killers: [Option<Spot>; KILLER_PLIES],
}

impl History {
    pub(super) fn new() -> Self {
        Self { scores: [filled(0), filled(0)], counters: [filled(None), filled(None)], killers: [None; KILLER_PLIES] }
    }

    /// Adds what has been learnt to the priority of `moves`, and puts the highest first.
    #[inline(never)]
    fn adjust(&mut self, board: &Board, moves: &mut [Ranked], ply: usize, tuning: &Tuning) {
        let side = board.mover() as usize;
        let counter = board.recent(0).and_then(|last| self.counters[side][last.index()]);
        let favoured = [(counter, tuning.counter_bonus), (self.killers[ply % KILLER_PLIES], tuning.killer_bonus)];
        let history = &mut *self.scores[side];
        // The two bonuses sit in the history for the length of the loop, which spares it two tests.
        let lend = |history: &mut [i16; SPOTS], sign: i32| {
            for (spot, bonus) in favoured {
                if let Some(spot) = spot {
                    history[spot.index()] += (sign * bonus) as i16;
                }
            }
        };
        lend(history, 1);
        let mut best = (Ranked::LEAST, 0);
        for (at, ranked) in moves.iter_mut().enumerate() {
            *ranked = ranked.raised(history[ranked.spot().index()].into());
            best = std::hint::select_unpredictable(*ranked > best.0, (*ranked, at), best);
        }
        lend(history, -1);
        if !moves.is_empty() {
            moves.swap(0, best.1);
        }
    }

    /// Notes that `best` caused a cutoff after `failed` did not.
    pub(super) fn reward(
        &mut self,
        board: &Board,
        best: Spot,
        failed: impl Iterator<Item = Spot>,
        (depth, ply): (i32, usize),
        tuning: &Tuning,
    ) {
        let side = board.mover() as usize;
        let (turns, limit) = (depth / PLY + 1, tuning.history_limit.max(1));
        let bonus = (tuning.history_bonus * turns * turns).min(limit / 4);
        let mut nudge = |spot: Spot, bonus: i32| {
            let history = &mut self.scores[side][spot.index()];
            *history += (bonus - i32::from(*history) * bonus.abs() / limit) as i16;
        };
        nudge(best, bonus);
        failed.filter(|&spot| spot != best).for_each(|spot| nudge(spot, -bonus));
        self.killers[ply % KILLER_PLIES] = Some(best);
        if let Some(last) = board.recent(0) {
            self.counters[side][last.index()] = Some(best);
        }
    }
}
