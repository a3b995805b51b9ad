//! Iterative deepening at the root: windows, several best lines, and when to stop.

use super::node::{Call, Frame};
use super::{Line, Search, Step};
use crate::engine::board::mix;
use crate::engine::moves::{Candidates, Ranked, root_moves};
use crate::engine::score::{INFINITE, Score, is_decided, win_in};
use crate::engine::spot::{Spot, Spots};
use crate::engine::tables::Counted;
use crate::engine::tuning::PLY;
use crate::rules::Point;

const MAX_DEPTH: u32 = 60;
/// Narrow windows start here: shallower scores swing too much.
const FIRST_NARROW_DEPTH: u32 = 4;
/// A forced result ends the search once it has stood for this many iterations.
const CONFIRMATIONS: u32 = 3;
const LONGEST_LINE: usize = 24;

/// Where the root has got to.
#[derive(Default)]
pub(super) struct Root {
    moves: Spots,
    pub(super) lines: Vec<Line>,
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
    pub(super) fn begin(&mut self) -> Step {
        self.root.moves = root_moves(&self.board);
        self.list_root_moves();
        let wins = self.board.has(self.board.mover(), Counted::Five);
        let score = if wins { win_in(1) } else { self.value() };
        let is_forced = self.moves.len() == 1 && !self.settings.wants_score;
        let likeliest = self.moves.drain(..).take(self.settings.lines.max(1));
        self.root.lines = likeliest.map(|ranked| Line { score, moves: vec![ranked.spot().into()] }).collect();
        if wins || is_forced || self.root.lines.is_empty() {
            return Step::Done;
        }
        // An exhaustive search goes straight to the end, so that the seed alone breaks ties.
        self.root.iteration = if self.selective { 1 } else { self.last_depth() };
        self.begin_line()
    }

    fn last_depth(&self) -> u32 {
        // Reductions shorten lines, so a selective search needs more depth than there are turns.
        let to_the_end = self.board.empty_count() as u32 * if self.selective { 2 } else { 1 };
        self.settings.depth.min(to_the_end).clamp(1, MAX_DEPTH)
    }

    pub(super) fn list_root_moves(&mut self) {
        let better = self.root.lines.iter().take(self.root.rank).map(|line| Spot::from(line.moves[0]));
        let spots = self.root.moves.without(better.collect());
        self.rank(&Candidates::new(&self.board), spots, MAX_DEPTH as i32 * PLY);
        for ranked in &mut self.moves {
            // The seed orders equally promising moves, or all of them where the search is exact.
            let chance = (mix(self.settings.seed ^ mix(ranked.spot().index() as u64)) >> 48) as i32;
            *ranked = Ranked::new(ranked.spot(), if self.selective { ranked.promise() + chance % 16 } else { chance });
        }
        for sorted in 0..self.settings.lines.max(1).min(self.moves.len()) {
            Ranked::pull_best(&mut self.moves[sorted..]);
        }
    }

    fn begin_line(&mut self) -> Step {
        let root = &mut self.root;
        let expected = root.lines[root.rank].score;
        root.widening = self.tuning.aspiration.max(4);
        let is_narrow = self.selective && root.iteration >= FIRST_NARROW_DEPTH && !is_decided(expected);
        root.window =
            if is_narrow { (expected - root.widening, expected + root.widening) } else { (-INFINITE, INFINITE) };
        self.open_root()
    }

    fn open_root(&mut self) -> Step {
        let root = &self.root;
        let call = Call { alpha: root.window.0, beta: root.window.1, depth: root.iteration as i32 * PLY, cut: false };
        self.open(Frame::new(call, Some(root.lines[root.rank].moves[0].into()), 0))
    }

    /// Records a move that is the best so far in this iteration.
    pub(super) fn note_root_best(&mut self, spot: Spot, score: Score) {
        let line = Line { score, moves: self.expected_line(spot) };
        let root = &mut self.root;
        let replaced = root.lines.iter().position(|old| old.moves[0] == line.moves[0]);
        root.lines.remove(replaced.unwrap_or(root.lines.len() - 1));
        root.lines.insert(root.rank, line);
    }

    /// The play that follows a root move, as far as the table remembers it.
    fn expected_line(&mut self, first: Spot) -> Vec<Point> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(spot) = next.filter(|&spot| line.len() < LONGEST_LINE && self.is_legal(spot)) {
            let wins = self.board.has(self.board.mover(), Counted::Five);
            line.push(spot.into());
            self.board.play(spot);
            let (board, mover) = (&self.board, self.board.mover());
            let forced = board.five_point(mover).or_else(|| board.five_point(mover.other()));
            let remembered = || self.table.get(board.key()).and_then(|entry| entry.best);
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
        if root.rank < root.lines.len() {
            return self.begin_line();
        }
        self.finish_iteration()
    }

    fn finish_iteration(&mut self) -> Step {
        let last_depth = self.last_depth();
        let root = &mut self.root;
        for sorted in 1..root.lines.len() {
            let score = root.lines[sorted].score;
            let place = root.lines[..sorted].partition_point(|line| line.score >= score);
            root.lines[place..=sorted].rotate_right(1);
        }
        root.rank = 0;
        root.depth = root.iteration;
        let all_decided = root.lines.iter().all(|line| is_decided(line.score));
        root.confirmations = if all_decided { root.confirmations + 1 } else { 0 };
        if root.iteration >= last_depth || root.confirmations > CONFIRMATIONS {
            return Step::Done;
        }
        root.iteration += 1;
        self.begin_line()
    }
}
