//! The order in which a node tries its moves: fitted promise, plus what this search has learnt.

use crate::engine::board::Board;
use crate::engine::moves::Candidates;
use crate::engine::shape::filled;
use crate::engine::spot::{SPOTS, Spot, Spots};
use crate::engine::tuning::{PLY, Tuning};

const HISTORY_LIMIT: i32 = 8_192;
const KILLER_PLIES: usize = 128;

/// A move with its promise in the high bits, so that the greatest is the most promising.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked(i32);

impl Ranked {
    pub(super) fn new(spot: Spot, promise: i32) -> Self {
        Self(promise * SPOTS as i32 + spot.index() as i32)
    }

    pub(super) fn spot(self) -> Spot {
        Spot::from_bits(self.0 as usize)
    }

    pub(super) fn promise(self) -> i32 {
        self.0 >> SPOTS.ilog2()
    }

    /// Moves the most promising of `moves` to the front, and returns it.
    pub(super) fn pull_best(moves: &mut [Self]) -> Option<Self> {
        let best = Self(moves.iter().map(|ranked| ranked.0).reduce(i32::max)?);
        let at = moves.iter().position(|&ranked| ranked == best)?;
        moves.swap(0, at);
        Some(best)
    }
}

/// Moves that caused cutoffs.
pub(super) struct Memory {
    history: [Box<[i16; SPOTS]>; 2],
    /// The last refutation of each move.
    counters: [Box<[Option<Spot>; SPOTS]>; 2],
    killers: [Option<Spot>; KILLER_PLIES],
}

impl Memory {
    pub(super) fn new() -> Self {
        Self { history: [filled(0), filled(0)], counters: [filled(None), filled(None)], killers: [None; KILLER_PLIES] }
    }

    /// Appends `spots` to `moves`, each with its promise.
    pub(super) fn rank(
        &self,
        board: &Board,
        (candidates, spots): (&Candidates, Spots),
        ply: usize,
        tuning: &Tuning,
        moves: &mut Vec<Ranked>,
    ) {
        let side = board.mover() as usize;
        let counter = board.recent(0).and_then(|last| self.counters[side][last.index()]);
        let killer = self.killers[ply % KILLER_PLIES];
        for spot in spots {
            let learnt = i32::from(self.history[side][spot.index()]) * tuning.history_weight / 64
                + i32::from(counter == Some(spot)) * tuning.counter_bonus
                + i32::from(killer == Some(spot)) * tuning.killer_bonus;
            moves.push(Ranked::new(spot, candidates.promise(board, spot) + learnt));
        }
    }

    /// Notes that `best` caused a cutoff after `failed` did not.
    pub(super) fn reward(
        &mut self,
        board: &Board,
        best: Spot,
        failed: impl Iterator<Item = Spot>,
        depth: i32,
        ply: usize,
    ) {
        let side = board.mover() as usize;
        let turns = depth / PLY + 1;
        let bonus = (16 * turns * turns).min(HISTORY_LIMIT / 4);
        let mut nudge = |spot: Spot, bonus: i32| {
            let history = &mut self.history[side][spot.index()];
            *history += (bonus - i32::from(*history) * bonus.abs() / HISTORY_LIMIT) as i16;
        };
        nudge(best, bonus);
        failed.filter(|&spot| spot != best).for_each(|spot| nudge(spot, -bonus));
        self.killers[ply % KILLER_PLIES] = Some(best);
        if let Some(last) = board.recent(0) {
            self.counters[side][last.index()] = Some(best);
        }
    }
}
