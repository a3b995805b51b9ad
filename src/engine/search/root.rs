//! Iterative deepening at the root: windows, several best lines, and when to stop.

use super::frame::Frame;
use super::{Call, Search, Step, Variation};
use crate::engine::board::mix;
use crate::engine::moves::{Candidates, Ranked};
use crate::engine::rule_tables::Counted;
use crate::engine::score::{INFINITE, Score, is_decided, win_in};
use crate::engine::sorting::sort_by_key;
use crate::engine::spot::{Spot, Spots};
use crate::engine::tuning::PLY;
use crate::rules::Point;

const MAX_DEPTH: u32 = 60;
/// Narrow windows start here: shallower scores swing too much.
const FIRST_NARROW_DEPTH: u32 = 4;
/// A forced result ends the search once it has stood for this many iterations.
const CONFIRMATIONS: u32 = 3;
const LONGEST_VARIATION: usize = 24;

/// Where the root has got to.
#[derive(Default)]
pub(super) struct Root {
    moves: Spots,
    pub(super) variations: Vec<Variation>,
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) finished_variations: Vec<Variation>,
    /// The depth of the iteration under way, and of the last one finished.
    iteration: u32,
    pub(super) depth: u32,
    /// Which of the best lines is being searched.
    rank: usize,
    window: (Score, Score),
    widening: Score,
    confirmations: u32,
}

impl Search {
    /// Sets up the first iteration, with a move ready in case there is no time for it.
    pub(super) fn begin(&mut self, moves: Spots) -> Step {
        self.root.moves = moves;
        self.list_root_moves();
        let wins = self.board.has(self.board.mover(), Counted::Five);
        let score = if wins { win_in(1) } else { self.value() };
        let is_forced = self.moves.len() == 1 && !self.options.wants_score;
        let likeliest = self.moves.drain(..).take(self.options.multi_pv.max(1));
        self.root.variations = likeliest.map(|ranked| Variation { score, moves: vec![ranked.spot().into()] }).collect();
        if wins || is_forced || self.root.variations.is_empty() {
            return Step::Done;
        }
        // An exhaustive search goes straight to the end, so that the seed alone breaks ties.
        self.root.iteration = if self.selective { 1 } else { self.last_depth() };
        self.begin_variation()
    }

    fn last_depth(&self) -> u32 {
        // Reductions shorten lines, so a selective search needs more depth than there are turns.
        let to_the_end = self.board.empty_count() as u32 * if self.selective { 2 } else { 1 };
        self.options.depth.min(to_the_end).clamp(1, MAX_DEPTH)
    }

    pub(super) fn list_root_moves(&mut self) {
        let better = self.root.variations.iter().take(self.root.rank).map(|line| Spot::from(line.moves[0]));
        let spots = self.root.moves.without(better.collect());
        self.rank(&Candidates::new(&self.board), &spots, MAX_DEPTH as i32 * PLY);
        for ranked in &mut self.moves {
            // The seed orders moves of equal priority, or all of them where the search is exact.
            let chance = (mix(self.options.seed ^ mix(ranked.spot().index() as u64)) >> 48) as i32;
            *ranked = Ranked::new(ranked.spot(), if self.selective { ranked.priority() + chance % 16 } else { chance });
        }
        for sorted in 0..self.options.multi_pv.max(1).min(self.moves.len()) {
            Ranked::pull_best(&mut self.moves[sorted..]);
        }
    }

    fn begin_variation(&mut self) -> Step {
        let root = &mut self.root;
        let expected = root.variations[root.rank].score;
        root.widening = self.tuning.aspiration.max(4);
        let is_narrow = self.selective && root.iteration >= FIRST_NARROW_DEPTH && !is_decided(expected);
        root.window =
            if is_narrow { (expected - root.widening, expected + root.widening) } else { (-INFINITE, INFINITE) };
        self.open_root()
    }

    fn open_root(&mut self) -> Step {
        let root = &self.root;
        let call =
            Call { alpha: root.window.0, beta: root.window.1, depth: root.iteration as i32 * PLY, is_cut_node: false };
        self.open(Frame::new(call, Some(root.variations[root.rank].moves[0].into()), 0))
    }

    /// Records a move that is the best so far in this iteration.
    pub(super) fn note_root_best(&mut self, spot: Spot, score: Score) {
        let line = Variation { score, moves: self.principal_variation(spot) };
        let root = &mut self.root;
        let replaced = root.variations.iter().position(|old| old.moves[0] == line.moves[0]);
        root.variations.remove(replaced.unwrap_or(root.variations.len() - 1));
        root.variations.insert(root.rank, line);
    }

    /// The play that follows a root move, as far as the table remembers it.
    fn principal_variation(&mut self, first: Spot) -> Vec<Point> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(spot) = next.filter(|&spot| line.len() < LONGEST_VARIATION && self.is_legal(spot)) {
            let wins = self.board.has(self.board.mover(), Counted::Five);
            line.push(spot.into());
            self.board.play(spot);
            let (board, mover) = (&self.board, self.board.mover());
            let forced = board.five_point(mover).or_else(|| board.five_point(mover.other()));
            let remembered = || self.transpositions.get(board.key()).and_then(|entry| entry.best);
            let evident = || board.winning_four(mover).or_else(|| board.winning_four_three(mover));
            next = forced.or_else(evident).or_else(remembered).filter(|_| !wins);
        }
        line.iter().for_each(|_| self.board.undo());
        line
    }

    /// Goes on from the root's score: to a wider window, the next line or the next iteration.
    pub(super) fn leave_root(&mut self, score: Score) -> Step {
        let root = &mut self.root;
        let (alpha, beta) = root.window;
        if score <= alpha || score >= beta {
            root.widening *= 2;
            let margin = if is_decided(score) { 2 * INFINITE } else { root.widening };
            let wider = if score <= alpha { (score - margin, beta) } else { (alpha, score + margin) };
            root.window = (wider.0.max(-INFINITE), wider.1.min(INFINITE));
            return self.open_root();
        }
        root.rank += 1;
        if root.rank < root.variations.len() {
            return self.begin_variation();
        }
        self.finish_iteration()
    }

    fn finish_iteration(&mut self) -> Step {
        let last_depth = self.last_depth();
        let root = &mut self.root;
        sort_by_key(&mut root.variations, |line| -line.score);
        #[cfg(not(target_arch = "wasm32"))]
        root.finished_variations.clone_from(&root.variations);
        root.rank = 0;
        root.depth = root.iteration;
        let all_decided = root.variations.iter().all(|line| is_decided(line.score));
        root.confirmations = if all_decided { root.confirmations + 1 } else { 0 };
        if root.iteration >= last_depth || root.confirmations > CONFIRMATIONS {
            return Step::Done;
        }
        root.iteration += 1;
        self.begin_variation()
    }
}
