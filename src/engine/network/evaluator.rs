//! The network as a search uses it: it follows play and undo, and does its sums only when asked.

use std::sync::Arc;

use super::heads::{Overview, Policy};
use super::points::{Points, Stone};
use super::vector::Vector;
use super::weights::{Features, Network};
use super::{Instructions, Portable};
use crate::engine::board::Board;
use crate::engine::moves::Ranked;
use crate::engine::score::Score;
use crate::engine::spot::Spot;

/// One position on the way from the root to the current one.
#[derive(Clone, Copy, Default)]
struct Level {
    /// The stone that led to it.
    stone: Stone,
    /// Where the points stood before that stone.
    mark: usize,
    total: Features,
    overview: Option<Overview>,
}

/// Every method takes the board as it is at the time.
pub(crate) struct Evaluator {
    network: Arc<Network>,
    instructions: Instructions,
    points: Points,
    /// Those past `ply` are kept so that playing allocates nothing.
    levels: Vec<Level>,
    ply: usize,
    /// The points are those of this level; later stones have only been noted.
    caught_up: usize,
}

/// Calls a generic method with the evaluator's kind of vector.
macro_rules! with_vectors {
    ($evaluator:ident.$method:ident($($argument:ident: $kind:ty),*) -> $result:ty) => {
        match $evaluator.instructions {
            Instructions::Portable => $evaluator.$method::<Portable>($($argument),*),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => {
                #[target_feature(enable = "avx2")]
                fn run(evaluator: &mut Evaluator, $($argument: $kind),*) -> $result {
                    evaluator.$method::<super::vector::avx2::Avx2>($($argument),*)
                }
                // SAFETY: only `Instructions::fastest` makes this value, when the processor has AVX2.
                unsafe { run($evaluator, $($argument),*) }
            }
        }
    };
}

impl Evaluator {
    pub(crate) fn new(network: Arc<Network>, board: &Board, instructions: Instructions) -> Self {
        let (points, total) = Points::new(&network, board);
        Self { network, instructions, points, levels: vec![Level { total, ..Level::default() }], ply: 0, caught_up: 0 }
    }

    /// To be called just before the board plays on `spot`.
    #[inline(always)]
    pub(crate) fn play(&mut self, board: &Board, spot: Spot) {
        self.ply += 1;
        if self.ply == self.levels.len() {
            self.levels.push(Level::default());
        }
        let level = &mut self.levels[self.ply];
        level.stone = Stone::new(board, spot);
        level.overview = None;
    }

    #[inline(always)]
    pub(crate) fn undo(&mut self) {
        if self.caught_up == self.ply {
            self.points.rewind(self.levels[self.ply].mark);
            self.caught_up -= 1;
        }
        self.ply -= 1;
    }

    /// The estimate for the player to move.
    #[inline(always)]
    pub(crate) fn value(&mut self, board: &Board) -> Score {
        match &self.levels[self.ply].overview {
            Some(overview) => overview.value,
            None => self.survey(board),
        }
    }

    #[inline(never)]
    fn survey(&mut self, board: &Board) -> Score {
        with_vectors!(self.survey_with(board: &Board) -> Score)
    }

    #[inline(always)]
    fn survey_with<V: Vector>(&mut self, board: &Board) -> Score {
        while self.caught_up < self.ply {
            let total = self.levels[self.caught_up].total;
            self.caught_up += 1;
            let level = &mut self.levels[self.caught_up];
            (level.mark, level.total) = (self.points.mark(), total);
            self.points.play::<V>(&self.network, &level.stone, &mut level.total);
        }
        let level = &mut self.levels[self.ply];
        level.overview.insert(Overview::new::<V>(&self.network, board, &level.total)).value
    }

    /// Turns the promise that the tables see in each move into the network's. Moves that at first
    /// seem less than `closely` behind the best get a second look.
    #[inline(never)]
    pub(crate) fn rank(&mut self, board: &Board, moves: &mut [Ranked], closely: i32) {
        self.value(board);
        with_vectors!(self.rank_with(board: &Board, moves: &mut [Ranked], closely: i32) -> ());
    }

    #[inline(always)]
    fn rank_with<V: Vector>(&mut self, board: &Board, moves: &mut [Ranked], closely: i32) {
        let Some(overview) = &self.levels[self.ply].overview else { return };
        let policy = Policy::<V>::new(&self.network, board, overview);
        let mut best = i32::MIN;
        for ranked in &mut *moves {
            let promise = policy.glance(&self.points, ranked.spot(), ranked.promise());
            *ranked = Ranked::new(ranked.spot(), promise);
            best = best.max(promise);
        }
        // Gathering them first spares a branch for each move that no processor could predict.
        let mut close = 0;
        for at in 0..moves.len() {
            let is_close = moves[at].promise() > best - closely;
            moves.swap(close, at);
            close += usize::from(is_close);
        }
        for ranked in &mut moves[..close] {
            let more = policy.second_look(&self.network, &self.points, board, ranked.spot());
            *ranked = ranked.raised(more);
        }
    }
}
