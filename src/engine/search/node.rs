//! One node of the principal-variation search, as steps over an explicit stack of frames.

use std::ops::ControlFlow;

use super::correction::Sequence;
use super::frame::{Awaiting, Frame};
use super::{Call, STORED_DEPTH, Search, Step};
use crate::engine::evaluate::settled;
use crate::engine::score::{Score, seen_earlier, win_in};
use crate::engine::spot::Spot;
use crate::engine::transposition::{Bound, Entry};
use crate::engine::tuning::PLY;

/// No line is searched further than this many turns, except by fours.
pub(super) const MAX_PLY: usize = 100;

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

    pub(super) fn top(&mut self) -> &mut Frame {
        let last = self.frames.len() - 1;
        &mut self.frames[last]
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
                    self.favour(best, frame.first);
                    Bound::Lower
                }
            };
            if let (Some(network), Some(outlook), 1..) = (&mut self.network, frame.outlook, frame.tried) {
                let result = (score - outlook.value, bound);
                network.corrections.learn(Sequence::before(&self.board), result, frame.call.depth, &self.tuning);
            }
            let bound = if frame.tried == 0 { Bound::Exact } else { bound };
            let depth = ((frame.call.depth + STORED_DEPTH - 1) / STORED_DEPTH).min(u8::MAX.into()) as u8;
            let stored = seen_earlier(score, -(self.ply as i32));
            self.transpositions.put(self.board.key(), Entry { best: frame.best, score: stored, depth, bound });
        }
        self.moves.truncate(frame.first);
        Step::Return(score)
    }

    pub(super) fn play(&mut self, spot: Spot) {
        if let Some(network) = &mut self.network {
            network.inference.play(&self.board, spot);
        }
        self.board.play(spot);
        self.ply += 1;
        self.nodes += 1;
    }

    pub(super) fn undo(&mut self) {
        if let Some(network) = &mut self.network {
            network.inference.undo();
        }
        self.board.undo();
        self.ply -= 1;
    }
}
