//! A selective alpha-beta search that can pause at any node.
//!
//! Its state is an explicit stack, so where the pauses fall has no effect on the result.

mod correction;
pub(crate) mod effort;
pub(crate) mod fours;
mod frame;
mod node;
mod order;
mod picking;
mod quiescence;
mod root;
mod selection;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::board::Board;
use super::evaluator::Evaluator;
use super::moves::{EXHAUSTIVE_EMPTIES, Ranked, root_moves};
use super::network::Inference;
use super::score::Score;
use super::spot::Spots;
use super::transposition::TranspositionTable;
use super::tuning::Tuning;
use crate::rules::{Game, Move, Point};
use correction::Corrections;
use effort::Effort;
use frame::Frame;
use node::MAX_PLY;
use order::History;
use root::Root;

/// The table stores depth in units of this size.
const STORED_DEPTH: i32 = 4;

/// What to search for, and how far. Time is the caller's business: it stops stepping.
#[derive(Clone, Copy)]
pub(crate) struct SearchOptions {
    pub(crate) nodes: u64,
    pub(crate) depth: u32,
    /// How many fours in a row it follows past that depth.
    pub(crate) fours: u32,
    /// How many best moves to find, each with its own line and score.
    pub(crate) multi_pv: usize,
    /// Search even a forced move, for its score.
    pub(crate) wants_score: bool,
    /// Breaks ties, and fixes the noise.
    pub(crate) seed: u64,
    /// Each estimate is off by up to this much, the same way every time for one seed.
    pub(crate) noise: Score,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            nodes: u64::MAX,
            depth: u32::MAX,
            fours: fours::MOST_FOURS,
            multi_pv: 1,
            wants_score: false,
            seed: 0,
            noise: 0,
        }
    }
}

/// A move, the play expected after it, and its score for the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variation {
    pub(crate) score: Score,
    /// Never empty.
    pub(crate) moves: Vec<Point>,
}

/// A request to search the position on the board.
#[derive(Clone, Copy)]
struct Call {
    alpha: Score,
    beta: Score,
    depth: i32,
    /// A cutoff is expected.
    is_cut_node: bool,
}

#[derive(Clone, Copy)]
enum Step {
    Enter(Call),
    Return(Score),
    Done,
}

/// What only a search by the network has. The classical levels keep the strength that they were released with, so
/// they also go without the table's scores at leaves, and without favour for refutations.
struct ByNetwork {
    inference: Inference,
    corrections: Corrections,
}

/// One search of a position in a game that is not over.
pub(crate) struct Search {
    board: Board,
    network: Option<ByNetwork>,
    transpositions: Arc<TranspositionTable>,
    options: SearchOptions,
    tuning: Tuning,
    /// Moves may be pruned and reduced.
    selective: bool,
    next: Step,
    frames: Vec<Frame>,
    /// The move lists of all frames, end to end.
    moves: Vec<Ranked>,
    ply: usize,
    history: History,
    effort: Effort,
    root: Root,
    nodes: u64,
}

impl Search {
    /// A search by the classical evaluator, with a transposition table of its own, sized to its node limit.
    pub(crate) fn new(game: &Game, options: SearchOptions) -> Self {
        Self::with_table(
            Board::new(game),
            Arc::new(TranspositionTable::for_nodes(options.nodes)),
            options,
            Evaluator::CLASSICAL,
        )
    }

    pub(crate) fn with_table(
        board: Board,
        table: Arc<TranspositionTable>,
        options: SearchOptions,
        evaluator: Evaluator,
    ) -> Self {
        Self::among(root_moves(&board), board, table, options, evaluator)
    }

    /// A search that tries only `moves` at the root, which must be legal.
    pub(crate) fn among(
        moves: Spots,
        board: Board,
        table: Arc<TranspositionTable>,
        options: SearchOptions,
        evaluator: Evaluator,
    ) -> Self {
        let mut search = Self {
            selective: board.empty_count() > EXHAUSTIVE_EMPTIES,
            frames: Vec::with_capacity(2 * MAX_PLY + 2),
            moves: Vec::with_capacity(MAX_PLY * board.empty_count()),
            network: evaluator.network.map(|network| ByNetwork {
                inference: Inference::new(&network, &board),
                corrections: Corrections::new(),
            }),
            board,
            transpositions: table,
            options,
            tuning: evaluator.tuning,
            next: Step::Done,
            ply: 0,
            history: History::new(),
            effort: Effort::new(),
            root: Root::default(),
            nodes: 0,
        };
        search.next = search.begin(moves);
        search
    }

    /// Searches about `nodes` more nodes, and says whether the search is over.
    pub(crate) fn step(&mut self, nodes: u64) -> bool {
        let pause_at = self.nodes.saturating_add(nodes.max(1)).min(self.options.nodes);
        let mut next = self.next;
        while self.nodes < pause_at {
            next = match next {
                Step::Enter(call) => self.enter(call),
                Step::Return(score) if self.frames.is_empty() => self.leave_root(score),
                Step::Return(score) => self.resume(score),
                Step::Done => break,
            };
        }
        self.next = next;
        matches!(next, Step::Done) || self.nodes >= self.options.nodes
    }

    /// Searches until a limit is reached or the result is clear.
    pub(crate) fn finish(mut self) -> Self {
        self.step(u64::MAX);
        self
    }

    /// The best lines so far, best first. There is one from the start, unless no move is legal.
    pub(crate) fn variations(&self) -> &[Variation] {
        &self.root.variations
    }

    /// The best lines of the last whole iteration, whose scores are all of one depth and in order.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn finished_variations(&self) -> &[Variation] {
        &self.root.finished_variations
    }

    /// The best move so far.
    pub(crate) fn best_move(&self) -> Move {
        self.variations().first().map_or(Move::Pass, |line| line.moves[0].into())
    }

    /// The score of the best move so far.
    pub(crate) fn score(&self) -> Score {
        self.variations().first().map_or(0, |line| line.score)
    }

    /// The depth of the last whole iteration.
    pub(crate) fn depth(&self) -> u32 {
        self.root.depth
    }

    /// Moves played on the board so far, those in searches of fours included.
    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }
}
