//! The network as a search uses it: it follows play and undo, and does its sums only when asked.

use std::sync::Arc;

use super::cache::EvalCache;
use super::heads::{Activations, Policy, inputs};
use super::parameters::Network;
use super::points::Points;
use super::segments::{Segments, Span};
use super::stone::Stone;
use super::tables::{Features, Tables};
use super::vector::{Instructions, Portable, Simd};
use crate::engine::board::Board;
use crate::engine::classical::UNIT;
use crate::engine::moves::Ranked;
use crate::engine::score::Opinion;
use crate::engine::spot::Spot;

/// In training, moves were refined if their base logit was within this of the best: four log-odds.
pub(super) const TRAINED_GAP: i32 = 4 * UNIT;

/// One position on the way from the root to the current one.
#[derive(Clone, Copy)]
struct Ply {
    /// The stone that led to it. That of the root means nothing.
    stone: Stone,
    /// Where the points stood before that stone.
    mark: usize,
    total: Features,
    segments: Span,
    activations: Option<Activations>,
}

/// Every method takes the board as it is at the time.
pub(crate) struct Inference {
    tables: Arc<Tables>,
    instructions: Instructions,
    points: Points,
    segments: Segments,
    cache: EvalCache,
    /// Those past `ply` are kept so that playing allocates nothing.
    plies: Vec<Ply>,
    ply: usize,
    /// The points are those of this ply; later stones have only been noted.
    caught_up: usize,
}

/// Evaluates `$work` with `$simd` as the [`Simd`] that `$instructions` names.
macro_rules! with_simd {
    ($instructions:expr, |$simd:ident| $work:expr) => {
        match $instructions {
            Instructions::Portable => {
                let $simd = Portable;
                $work
            }
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2($simd) => $simd.enable(
                #[inline(always)]
                || $work,
            ),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Instructions::Neon($simd) => $work,
        }
    };
}

impl Inference {
    pub(crate) fn new(network: &Network, board: &Board) -> Self {
        Self::with_instructions(network, board, Instructions::fastest())
    }

    pub(super) fn with_instructions(network: &Network, board: &Board, instructions: Instructions) -> Self {
        let tables = network.tables(board.tables());
        let (points, total) = Points::new(&tables, board);
        let (segments, span) = Segments::new(board);
        let stone = Stone::new(board, Spot::default());
        Self {
            tables,
            instructions,
            points,
            segments,
            cache: EvalCache::new(),
            plies: vec![Ply { stone, mark: 0, total, segments: span, activations: None }],
            ply: 0,
            caught_up: 0,
        }
    }

    /// To be called just before the board plays on `spot`.
    pub(crate) fn play(&mut self, board: &Board, spot: Spot) {
        self.ply += 1;
        if self.ply == self.plies.len() {
            self.plies.push(self.plies[0]);
        }
        let ply = &mut self.plies[self.ply];
        ply.stone = Stone::new(board, spot);
        ply.activations = None;
    }

    pub(crate) fn undo(&mut self) {
        if self.caught_up == self.ply {
            self.points.rewind(self.plies[self.ply].mark);
            self.caught_up -= 1;
        }
        self.ply -= 1;
    }

    pub(crate) fn opinion(&mut self, board: &Board) -> Opinion {
        match &self.plies[self.ply].activations {
            Some(activations) => activations.opinion,
            None => self.forward(board),
        }
    }

    /// The same, kept for later. Only for a position where nothing is settled and no five has to be blocked.
    pub(crate) fn opinion_through_cache(&mut self, board: &Board) -> Opinion {
        if let Some((opinion, _)) = self.cached(board.key()) {
            return opinion;
        }
        let opinion = self.opinion(board);
        self.cache.put(board.key(), opinion, board.must_defend());
        opinion
    }

    /// The kept opinion of the position with this key, and whether its mover must defend.
    pub(crate) fn cached(&self, key: u64) -> Option<(Opinion, bool)> {
        self.cache.get(key)
    }

    #[inline(never)]
    fn forward(&mut self, board: &Board) -> Opinion {
        with_simd!(self.instructions, |simd| self.forward_with(simd, board))
    }

    #[inline(always)]
    fn forward_with(&mut self, simd: impl Simd, board: &Board) -> Opinion {
        while self.caught_up < self.ply {
            let Ply { total, segments, .. } = self.plies[self.caught_up];
            self.caught_up += 1;
            let ply = &mut self.plies[self.caught_up];
            (ply.mark, ply.total) = (self.points.mark(), total);
            self.points.play(simd, &self.tables, &ply.stone, &mut ply.total);
            ply.segments = self.segments.play(segments, &ply.stone);
        }
        let ply = &mut self.plies[self.ply];
        let inputs =
            inputs(simd, &self.tables, board.mover(), &ply.total, &self.points, self.segments.get(ply.segments));
        ply.activations.insert(Activations::new(simd, &self.tables, board, &inputs)).opinion
    }

    /// Turns each move's classical policy into the network's. Moves whose base logit is within
    /// `margin` of the best are refined.
    #[inline(never)]
    pub(crate) fn rank(&mut self, board: &Board, moves: &mut [Ranked], margin: i32) {
        self.opinion(board);
        let margin = margin.min(TRAINED_GAP);
        with_simd!(self.instructions, |simd| self.rank_with(simd, board, moves, margin));
    }

    #[inline(always)]
    fn rank_with(&mut self, simd: impl Simd, board: &Board, moves: &mut [Ranked], margin: i32) {
        let Some(activations) = &self.plies[self.ply].activations else { return };
        let policy = Policy::new(simd, &self.tables, board, activations);
        let mut best = i32::MIN;
        for ranked in &mut *moves {
            let logit = policy.base_logit(&self.points, ranked.spot(), ranked.priority());
            *ranked = Ranked::new(ranked.spot(), logit);
            best = best.max(logit);
        }
        // Gathering them first spares a branch for each move that no processor could predict.
        let mut close = 0;
        for at in 0..moves.len() {
            let is_close = moves[at].priority() > best - margin;
            moves.swap(close, at);
            close += usize::from(is_close);
        }
        for ranked in &mut moves[..close] {
            let more = policy.refinement(&self.tables, &self.points, board, ranked.spot());
            *ranked = ranked.raised(more);
        }
    }
}
