//! One node of the principal-variation search, as steps over an explicit stack of frames.

use std::ops::ControlFlow;

use super::correction::Sequence;
use super::selection::Outlook;
use super::{Call, STORED_DEPTH, Search, Step};
use crate::engine::evaluate::settled;
use crate::engine::moves::{Candidates, Ranked};
use crate::engine::score::{INFINITE, Score, is_loss, seen_earlier, win_in};
use crate::engine::spot::Spot;
use crate::engine::transposition::{Bound, Entry};
use crate::engine::tuning::PLY;

/// No line is searched further than this many turns, except by fours.
pub(super) const MAX_PLY: usize = 100;

/// The score of a node that gave up after many moves that all lose: it falls short of a claim.
const HOPELESS: Score = -2_000;

/// What a frame is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaiting {
    /// The same position without the table's move, to see whether that move is singular.
    SingularSearch { beta: Score },
    /// A move at reduced depth, with a null window.
    Reduced,
    /// A move at full depth, with a null window.
    Scout,
    /// A move at full depth, with the whole window.
    Full,
}

/// A node that is part way through its moves.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    call: Call,
    is_pv: bool,
    outlook: Option<Outlook>,
    awaiting: Awaiting,
    /// The move to try first.
    table_move: Option<Spot>,
    /// The table's move is left out, to see how good the other moves are.
    excludes_table_move: bool,
    extension: i32,
    /// This frame's moves start here in the shared list; those before `next` have been taken.
    first: usize,
    next: usize,
    listed: bool,
    top_priority: i32,
    tried: i32,
    current: Spot,
    child_depth: i32,
    best_score: Score,
    /// The move that raised alpha.
    best: Option<Spot>,
}

impl Frame {
    pub(super) fn new(call: Call, table_move: Option<Spot>, first: usize) -> Self {
        Self {
            call,
            is_pv: call.beta - call.alpha > 1,
            outlook: None,
            awaiting: Awaiting::Full,
            table_move,
            excludes_table_move: false,
            extension: 0,
            first,
            next: first,
            listed: false,
            top_priority: 0,
            tried: 0,
            current: Spot::default(),
            child_depth: 0,
            best_score: -INFINITE,
            best: None,
        }
    }

    fn null_window(&self, depth: i32, is_cut_node: bool) -> Call {
        Call { alpha: -self.call.alpha - 1, beta: -self.call.alpha, depth, is_cut_node }
    }

    fn whole_window(&self) -> Call {
        let is_cut_node = !self.is_pv && !self.call.is_cut_node;
        Call { alpha: -self.call.beta, beta: -self.call.alpha, depth: self.child_depth, is_cut_node }
    }
}

impl Search {
    /// Scores the position on the board at once if it can, or else opens a frame for it.
    pub(super) fn enter(&mut self, mut call: Call) -> Step {
        if let Some(score) = settled(&self.board, self.ply) {
            return Step::Return(score);
        }
        if call.depth <= 0 || self.ply >= MAX_PLY {
            return Step::Return(self.quiescence(call.alpha, call.beta));
        }
        let (soonest_loss, soonest_win) = (-win_in(self.ply + 2), win_in(self.ply + 3));
        if soonest_win <= call.alpha || soonest_loss >= call.beta {
            return Step::Return(call.alpha.clamp(soonest_loss, soonest_win));
        }
        if self.board.must_block() {
            return self.open(Frame::new(call, None, self.moves.len()));
        }
        let is_pv = call.beta - call.alpha > 1;
        let entry = self.entry(self.board.key(), self.ply);
        let outlook = match if is_pv { ControlFlow::Continue(None) } else { self.prune(call, entry) } {
            ControlFlow::Break(score) => return Step::Return(score),
            ControlFlow::Continue(outlook) => outlook,
        };
        if entry.is_none()
            && self.selective
            && call.depth >= self.tuning.fours_depth
            && let Some(score) = self.win_by_fours().filter(|&score| score >= call.beta)
        {
            return Step::Return(score);
        }
        let table_move = entry.and_then(|entry| entry.best).filter(|&spot| self.is_legal(spot));
        if table_move.is_none() && self.selective && call.depth > 3 * PLY {
            call.depth -= self.tuning.internal_iterative_reduction;
        }
        let frame = Frame { outlook, ..Frame::new(call, table_move, self.moves.len()) };
        match entry.filter(|&entry| table_move.is_some() && self.may_be_singular(call, entry)) {
            Some(entry) => self.begin_singular_search(frame, entry.score),
            None => self.open(frame),
        }
    }

    pub(super) fn is_legal(&self, spot: Spot) -> bool {
        self.board.is_empty(spot) && !self.board.is_foul(spot, self.board.mover())
    }

    fn begin_singular_search(&mut self, frame: Frame, table_score: Score) -> Step {
        let beta = table_score - self.tuning.singular_margin * frame.call.depth / PLY;
        self.frames.push(Frame { awaiting: Awaiting::SingularSearch { beta }, ..frame });
        let call = Call { alpha: beta - 1, beta, depth: frame.call.depth / 2, is_cut_node: frame.call.is_cut_node };
        self.open(Frame { excludes_table_move: true, ..Frame::new(call, frame.table_move, frame.first) })
    }

    pub(super) fn open(&mut self, frame: Frame) -> Step {
        self.frames.push(frame);
        self.try_next_move()
    }

    fn top(&mut self) -> &mut Frame {
        let last = self.frames.len() - 1;
        &mut self.frames[last]
    }

    fn list_moves(&mut self) {
        let first = self.moves.len();
        if self.ply == 0 {
            self.list_root_moves();
        } else if self.board.must_block() {
            self.moves.extend(self.board.blocks().map(|spot| Ranked::new(spot, 0)));
        } else {
            let candidates = Candidates::new(&self.board);
            let depth = self.top().call.depth;
            self.rank(&candidates, &candidates.spots, depth);
        }
        let top_priority = self.moves.get(first).map_or(0, |ranked| ranked.priority());
        let frame = self.top();
        frame.listed = true;
        frame.top_priority = top_priority;
    }

    /// The next move worth trying, and how far its priority is below the best.
    fn pick(&mut self) -> Option<(Spot, i32)> {
        let frame = &self.frames[self.frames.len() - 1];
        let table_move = frame.table_move;
        if let (Some(table_move), 0, false) = (frame.table_move, frame.tried, frame.excludes_table_move) {
            return Some((table_move, 0));
        }
        // Until some move avoids a loss, every move counts.
        let may_prune = self.selective && self.ply > 0 && !is_loss(frame.best_score);
        let (tuning, depth) = (&self.tuning, frame.call.depth);
        let most_moves =
            tuning.move_count_base + (tuning.move_count_linear + tuning.move_count_square * depth / PLY) * depth / PLY;
        let widest_gap = tuning.gap_base + tuning.gap_per_turn * depth / PLY;
        if may_prune && frame.tried * 16 >= most_moves {
            return None;
        }
        if self.selective
            && self.ply > 0
            && frame.call.alpha >= HOPELESS
            && frame.tried * 16 >= most_moves + tuning.move_count_losing
        {
            self.top().best_score = HOPELESS;
            return None;
        }
        if !frame.listed {
            self.list_moves();
        }
        let Frame { first, next, top_priority, .. } = *self.top();
        if may_prune {
            let kept = Ranked::keep_from(&mut self.moves[next..], top_priority - widest_gap);
            self.moves.truncate(next + kept);
        }
        loop {
            let next = self.top().next;
            let ranked =
                if next == first { *self.moves.get(first)? } else { Ranked::pull_best(&mut self.moves[next..])? };
            let gap = (top_priority - ranked.priority()).max(0);
            self.top().next += 1;
            if table_move != Some(ranked.spot()) && !self.board.is_foul(ranked.spot(), self.board.mover()) {
                return Some((ranked.spot(), gap));
            }
        }
    }

    fn try_next_move(&mut self) -> Step {
        while let Some((spot, gap)) = self.pick() {
            let key = self.board.key_after(spot);
            self.transpositions.prefetch(key);
            let call = self.begin_move(spot, if self.ply == 0 { gap - self.rivalry(spot) } else { gap });
            let Some(refutation) = self.cached_cutoff(spot, key, call) else {
                self.play(spot);
                return Step::Enter(call);
            };
            self.nodes += 1;
            let frame = self.top();
            frame.best_score = frame.best_score.max(-refutation);
        }
        self.close()
    }

    /// Notes a move in the top frame, and says how it is to be searched first.
    #[inline(always)]
    fn begin_move(&mut self, spot: Spot, gap: i32) -> Call {
        let threat = self.board.threat(spot, self.board.mover());
        let outlook = self.top().outlook;
        let cost = self.depth_cost(threat, outlook);
        let frame = self.top();
        frame.tried += 1;
        frame.current = spot;
        frame.child_depth = frame.call.depth - cost + std::mem::take(&mut frame.extension);
        let frame = &self.frames[self.frames.len() - 1];
        let (awaiting, call) = if frame.tried == 1 {
            (Awaiting::Full, frame.whole_window())
        } else {
            let reduced = (frame.child_depth
                - self.late_move_reduction(frame.call, frame.tried, frame.is_pv, threat, gap))
            .max(1);
            if self.selective && reduced + PLY / 2 <= frame.child_depth {
                (Awaiting::Reduced, frame.null_window(reduced, true))
            } else {
                (Awaiting::Scout, frame.null_window(frame.child_depth, !frame.call.is_cut_node))
            }
        };
        self.top().awaiting = awaiting;
        call
    }

    /// Hands the top frame the score that it was waiting for.
    pub(super) fn resume(&mut self, returned: Score) -> Step {
        let score = -returned;
        let frame = self.top();
        let raises = score > frame.call.alpha;
        match frame.awaiting {
            Awaiting::SingularSearch { beta } => self.end_singular_search(returned, beta),
            Awaiting::Reduced if raises => {
                frame.awaiting = Awaiting::Scout;
                Step::Enter(frame.null_window(frame.child_depth, !frame.call.is_cut_node))
            }
            Awaiting::Scout if raises && frame.is_pv => {
                frame.awaiting = Awaiting::Full;
                Step::Enter(frame.whole_window())
            }
            _ => self.finish_move(score),
        }
    }

    fn end_singular_search(&mut self, score: Score, beta: Score) -> Step {
        if score < beta {
            self.top().extension = self.tuning.singular_extension;
        } else if beta >= self.top().call.beta && !self.top().is_pv {
            // Two moves beat beta, and one would do.
            self.frames.pop();
            return Step::Return(beta);
        }
        self.try_next_move()
    }

    fn finish_move(&mut self, score: Score) -> Step {
        self.undo();
        let frame = self.top();
        frame.best_score = frame.best_score.max(score);
        let (spot, is_best) = (frame.current, score > frame.call.alpha);
        if is_best {
            frame.best = Some(spot);
            frame.call.alpha = score;
        }
        if self.ply == 0 {
            self.effort.count(spot, self.nodes);
            if is_best {
                self.note_root_best(spot, score);
            }
        }
        if score >= self.top().call.beta { self.close() } else { self.try_next_move() }
    }

    /// The score of a node with no move to try.
    fn stuck(&self, frame: &Frame) -> Score {
        match () {
            () if frame.excludes_table_move => frame.call.alpha,
            () if self.board.must_block() => -win_in(self.ply + 2),
            () if self.board.defences().is_some() => -win_in(self.ply + 4),
            // Only fouls are left.
            () => 0,
        }
    }

    fn close(&mut self) -> Step {
        let frame = *self.top();
        self.frames.pop();
        let score = if frame.tried == 0 { self.stuck(&frame) } else { frame.best_score };
        let is_choice = !frame.excludes_table_move && self.ply > 0 && !self.board.must_block();
        if is_choice {
            let bound = match frame.best {
                None => Bound::Upper,
                Some(_) if score < frame.call.beta => Bound::Exact,
                Some(best) => {
                    let taken = self.moves[frame.first..frame.next].iter().map(|ranked| ranked.spot());
                    self.history.reward(&self.board, best, taken, (frame.call.depth, self.ply), &self.tuning);
                    Bound::Lower
                }
            };
            if let Some(outlook) = frame.outlook.filter(|_| frame.tried > 0 && self.inference.is_some()) {
                let result = (score - outlook.value, bound);
                self.corrections.learn(Sequence::before(&self.board), result, frame.call.depth, &self.tuning);
            }
            let bound = if frame.tried == 0 { Bound::Exact } else { bound };
            let depth = ((frame.call.depth + STORED_DEPTH - 1) / STORED_DEPTH).min(u8::MAX.into()) as u8;
            let stored = seen_earlier(score, -(self.ply as i32));
            self.transpositions.put(self.board.key(), Entry { best: frame.best, score: stored, depth, bound });
        }
        self.moves.truncate(frame.first);
        if let Some(refutation) = frame.best.filter(|_| is_choice && score >= frame.call.beta) {
            self.favour(refutation);
        }
        Step::Return(score)
    }

    /// The point where the opponent has refuted the top frame's move is a good one to take first.
    fn favour(&mut self, refutation: Spot) {
        let untried = self.frames.last().map_or(&mut [][..], |frame| &mut self.moves[frame.next..]);
        if let Some(ranked) = untried.iter_mut().find(|ranked| ranked.spot() == refutation) {
            *ranked = ranked.raised(self.tuning.refutation_bonus);
        }
    }

    pub(super) fn play(&mut self, spot: Spot) {
        if let Some(inference) = &mut self.inference {
            inference.play(&self.board, spot);
        }
        self.board.play(spot);
        self.ply += 1;
        self.nodes += 1;
    }

    pub(super) fn undo(&mut self) {
        if let Some(inference) = &mut self.inference {
            inference.undo();
        }
        self.board.undo();
        self.ply -= 1;
    }
}
