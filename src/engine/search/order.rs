//! The order in which a node tries its moves: fitted promise, plus what this search has learnt.

use crate::engine::board::Board;
use crate::engine::moves::Candidates;
use crate::engine::shape::filled;
use crate::engine::spot::{SPOTS, Spot, Spots};
use crate::engine::tuning::{PLY, Tuning};
use crate::rules::Player;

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

    /// Moves those of `moves` with at least `promise` to the front, and counts them.
    pub(super) fn keep_from(moves: &mut [Self], promise: i32) -> usize {
        let mut kept = 0;
        for at in 0..moves.len() {
            moves[kept] = moves[at];
            kept += usize::from(moves[at].promise() >= promise);
        }
        kept
    }

    /// Moves the most promising of `moves` to the front, and returns it.
    pub(super) fn pull_best(moves: &mut [Self]) -> Option<Self> {
        let mut best = (moves.first()?.0, 0);
        for (at, ranked) in moves.iter().enumerate() {
            best = std::hint::select_unpredictable(ranked.0 > best.0, (ranked.0, at), best);
        }
        moves.swap(0, best.1);
        Some(Self(best.0))
    }
}

/// Ranks `spots` into `list`, and says where the best went.
#[inline(never)]
fn fill(list: &mut [Ranked], spots: Spots, history: &[i16; SPOTS], promise: impl Fn(Spot) -> i32) -> usize {
    let mut best = (i32::MIN, 0);
    for (at, spot) in spots.into_iter().enumerate() {
        let ranked = Ranked::new(spot, promise(spot) + i32::from(history[spot.index()]));
        list[at] = ranked;
        best = std::hint::select_unpredictable(ranked.0 > best.0, (ranked.0, at), best);
    }
    best.1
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

    /// Appends `spots` to `moves`, each with its promise, the most promising first.
    pub(super) fn rank(
        &mut self,
        board: &Board,
        (candidates, spots): (&Candidates, Spots),
        ply: usize,
        tuning: &Tuning,
        moves: &mut Vec<Ranked>,
    ) {
        let side = board.mover() as usize;
        let counter = board.recent(0).and_then(|last| self.counters[side][last.index()]);
        let favoured = [(counter, tuning.counter_bonus), (self.killers[ply % KILLER_PLIES], tuning.killer_bonus)];
        let history = &mut *self.history[side];
        // The two bonuses sit in the history for the length of the loop, which spares it two tests.
        let lend = |history: &mut [i16; SPOTS], sign: i32| {
            for (spot, bonus) in favoured {
                if let Some(spot) = spot {
                    history[spot.index()] += (sign * bonus) as i16;
                }
            }
        };
        lend(history, 1);
        let first = moves.len();
        moves.resize(first + spots.len(), Ranked(0));
        let list = &mut moves[first..];
        let best = match (board.mover(), candidates.must_parry()) {
            (mover, true) => fill(list, spots, history, |spot| candidates.promise_for(board, spot, mover, true)),
            (Player::X, _) => fill(list, spots, history, |spot| candidates.promise_for(board, spot, Player::X, false)),
            (Player::O, _) => fill(list, spots, history, |spot| candidates.promise_for(board, spot, Player::O, false)),
        };
        lend(history, -1);
        if first < moves.len() {
            moves.swap(first, first + best);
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
            let history = &mut self.history[side][spot.index()];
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
