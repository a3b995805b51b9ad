//! One node of the principal-variation search, as steps over an explicit stack of frames.

use super::fours::win_by_fours;
use super::order::Ranked;
use super::{Search, Step};
use crate::engine::board::mix;
use crate::engine::evaluate::{evaluate, settled};
use crate::engine::moves::Candidates;
use crate::engine::score::{INFINITE, Score, is_decided, is_loss, seen_earlier, win_in};
use crate::engine::shape::Threat;
use crate::engine::spot::Spot;
use crate::engine::table::{Bound, Entry};
use crate::engine::tables::Counted;
use crate::engine::tuning::PLY;
use crate::engine::weights::UNIT;

/// The table stores depth in units of this size.
const STORED_DEPTH: i32 = 4;
/// No line is searched further than this many turns, except by fours.
pub(super) const MAX_PLY: usize = 100;

/// The score of a node that gave up after many moves that all lose: it falls short of a claim.
const HOPELESS: Score = -2_000;

/// A request to search the position on the board.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub(super) alpha: Score,
    pub(super) beta: Score,
    pub(super) depth: i32,
    /// A cutoff is expected.
    pub(super) cut: bool,
}

/// What a frame is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaiting {
    /// The same position without the table's move, to see whether that move stands alone.
    Alternatives { beta: Score },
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
    principal: bool,
    awaiting: Awaiting,
    /// The move to try first.
    hint: Option<Spot>,
    /// The hint is left out, to see how good the other moves are.
    skips_hint: bool,
    extension: i32,
    /// This frame's moves start here in the shared list; those before `next` have been taken.
    first: usize,
    next: usize,
    listed: bool,
    top_promise: i32,
    tried: i32,
    current: Spot,
    child_depth: i32,
    best_score: Score,
    /// The move that raised alpha.
    best: Option<Spot>,
}

impl Frame {
    pub(super) fn new(call: Call, hint: Option<Spot>, first: usize) -> Self {
        Self {
            call,
            principal: call.beta - call.alpha > 1,
            awaiting: Awaiting::Full,
            hint,
            skips_hint: false,
            extension: 0,
            first,
            next: first,
            listed: false,
            top_promise: 0,
            tried: 0,
            current: Spot::default(),
            child_depth: 0,
            best_score: -INFINITE,
            best: None,
        }
    }

    fn null_window(&self, depth: i32, cut: bool) -> Step {
        Step::Enter(Call { alpha: -self.call.alpha - 1, beta: -self.call.alpha, depth, cut })
    }

    fn whole_window(&self) -> Step {
        let cut = !self.principal && !self.call.cut;
        Step::Enter(Call { alpha: -self.call.beta, beta: -self.call.alpha, depth: self.child_depth, cut })
    }
}

/// Sixteen times the base-2 logarithm, linear between powers of two.
fn log(value: i32) -> i32 {
    let value = value.max(1);
    let whole = value.ilog2() as i32;
    16 * whole + ((16 * value) >> whole) - 16
}

impl Search {
    /// Scores the position on the board at once if it can, or else opens a frame for it.
    pub(super) fn enter(&mut self, mut call: Call) -> Step {
        if let Some(score) = settled(&self.board, self.ply) {
            return Step::Return(score);
        }
        if call.depth <= 0 || self.ply >= MAX_PLY {
            return Step::Return(self.horizon(call.alpha, call.beta));
        }
        let (soonest_loss, soonest_win) = (-win_in(self.ply + 2), win_in(self.ply + 3));
        if soonest_win <= call.alpha || soonest_loss >= call.beta {
            return Step::Return(call.alpha.clamp(soonest_loss, soonest_win));
        }
        if self.must_block() {
            return self.open(Frame::new(call, None, self.moves.len()));
        }
        let principal = call.beta - call.alpha > 1;
        let entry = self.table.get(self.board.key());
        let entry = entry.map(|entry| Entry { score: seen_earlier(entry.score, self.ply as i32), ..entry });
        if !principal && let Some(score) = self.shortcut(call, entry) {
            return Step::Return(score);
        }
        if entry.is_none()
            && self.selective
            && call.depth >= self.tuning.fours_depth
            && let Some(score) = self.win_by_fours().filter(|&score| score >= call.beta)
        {
            return Step::Return(score);
        }
        let hint = entry.and_then(|entry| entry.best).filter(|&spot| self.is_legal(spot));
        if hint.is_none() && self.selective && call.depth > 3 * PLY {
            call.depth -= self.tuning.unknown_reduction;
        }
        let frame = Frame::new(call, hint, self.moves.len());
        match entry.filter(|&entry| hint.is_some() && self.may_stand_alone(call, entry)) {
            Some(entry) => self.open_alternatives(frame, entry.score),
            None => self.open(frame),
        }
    }

    pub(super) fn is_legal(&self, spot: Spot) -> bool {
        self.board.is_empty(spot) && !self.board.is_foul(spot, self.board.mover())
    }

    fn must_block(&self) -> bool {
        self.board.has(self.board.mover().other(), Counted::Five)
    }

    fn must_defend(&self) -> bool {
        self.board.has(self.board.mover().other(), Counted::WinningFour)
    }

    fn estimate(&self) -> Score {
        let blur = match self.settings.blur {
            0 => 0,
            blur => (((mix(self.board.key() ^ self.settings.seed) >> 48) as i32 - 0x8000) * blur) >> 15,
        };
        evaluate(&self.board) + blur
    }

    /// The score where the depth has run out: blocks are played out, and fours are tried.
    fn horizon(&mut self, alpha: Score, beta: Score) -> Score {
        if self.must_block() {
            return self.board.blocks().fold(-win_in(self.ply + 2), |best, block| {
                self.play(block);
                let reply = settled(&self.board, self.ply).unwrap_or_else(|| self.horizon(-beta, -alpha));
                self.undo();
                best.max(-reply)
            });
        }
        let estimate = self.estimate();
        if estimate >= beta { estimate } else { self.win_by_fours().unwrap_or(estimate) }
    }

    fn win_by_fours(&mut self) -> Option<Score> {
        win_by_fours(&mut self.board, self.settings.fours, &mut self.nodes).map(|turns| win_in(self.ply + turns))
    }

    /// A score for a null-window node that the table, or a wide margin, makes not worth searching.
    fn shortcut(&mut self, call: Call, entry: Option<Entry>) -> Option<Score> {
        if let Some(entry) = entry.filter(|entry| entry.settles(call.beta)) {
            // A forced win holds at any depth.
            let forced = is_decided(entry.score) && (entry.score > 0) == (entry.score >= call.beta);
            if forced || i32::from(entry.depth) * STORED_DEPTH >= call.depth {
                return Some(entry.score);
            }
        }
        if !self.selective || is_decided(call.beta) {
            return None;
        }
        let own = self.estimate();
        let estimate =
            entry.filter(|entry| !is_decided(entry.score) && entry.settles(own)).map_or(own, |entry| entry.score);
        let tuning = &self.tuning;
        let defending = i32::from(self.must_defend()) * tuning.futility_defending;
        if estimate - tuning.futility_base - tuning.futility * call.depth / PLY - defending >= call.beta {
            return Some(estimate);
        }
        if estimate + tuning.razor_base + tuning.razor * call.depth / PLY <= call.alpha {
            return Some(self.win_by_fours().unwrap_or(estimate));
        }
        None
    }

    fn may_stand_alone(&self, call: Call, entry: Entry) -> bool {
        self.selective
            && call.depth >= self.tuning.singular_depth
            && entry.bound != Bound::AtMost
            && !is_decided(entry.score)
            && i32::from(entry.depth) * STORED_DEPTH >= call.depth - 3 * PLY
    }

    fn open_alternatives(&mut self, frame: Frame, hint_score: Score) -> Step {
        let beta = hint_score - self.tuning.singular_margin * frame.call.depth / PLY;
        self.frames.push(Frame { awaiting: Awaiting::Alternatives { beta }, ..frame });
        let call = Call { alpha: beta - 1, beta, depth: frame.call.depth / 2, cut: frame.call.cut };
        self.open(Frame { skips_hint: true, ..Frame::new(call, frame.hint, frame.first) })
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
        } else if self.must_block() {
            self.moves.extend(self.board.blocks().map(|spot| Ranked::new(spot, 0)));
        } else {
            let candidates = Candidates::new(&self.board);
            self.memory.rank(&self.board, (&candidates, candidates.spots), self.ply, &self.tuning, &mut self.moves);
        }
        let top_promise = self.moves.get(first).map_or(0, |ranked| ranked.promise());
        let frame = self.top();
        frame.listed = true;
        frame.top_promise = top_promise;
    }

    /// The next move worth trying, and how much less promising it is than the best.
    fn pick(&mut self) -> Option<(Spot, i32)> {
        let frame = &self.frames[self.frames.len() - 1];
        let hint = frame.hint;
        if let (Some(hint), 0, false) = (frame.hint, frame.tried, frame.skips_hint) {
            return Some((hint, 0));
        }
        // Until some move avoids a loss, every move counts.
        let may_prune = self.selective && self.ply > 0 && !is_loss(frame.best_score);
        let (tuning, depth) = (&self.tuning, frame.call.depth);
        let most_moves = tuning.count_base + (tuning.count_linear + tuning.count_square * depth / PLY) * depth / PLY;
        let widest_gap = tuning.gap_base + tuning.gap_per_turn * depth / PLY;
        if may_prune && frame.tried * 16 >= most_moves {
            return None;
        }
        if self.selective
            && self.ply > 0
            && frame.call.alpha >= HOPELESS
            && frame.tried * 16 >= most_moves + tuning.count_losing
        {
            self.top().best_score = HOPELESS;
            return None;
        }
        if !frame.listed {
            self.list_moves();
        }
        let Frame { first, next, top_promise, .. } = *self.top();
        if may_prune {
            let kept = Ranked::keep_from(&mut self.moves[next..], top_promise - widest_gap);
            self.moves.truncate(next + kept);
        }
        loop {
            let next = self.top().next;
            let ranked =
                if next == first { *self.moves.get(first)? } else { Ranked::pull_best(&mut self.moves[next..])? };
            let gap = top_promise - ranked.promise();
            self.top().next += 1;
            if hint != Some(ranked.spot()) && !self.board.is_foul(ranked.spot(), self.board.mover()) {
                return Some((ranked.spot(), gap));
            }
        }
    }

    fn depth_cost(&self, threat: Threat) -> i32 {
        match threat {
            _ if self.must_block() => 0,
            Threat::Four | Threat::FourPlus if self.selective => self.tuning.four_cost,
            _ if self.must_defend() => self.tuning.defence_cost,
            Threat::Three | Threat::DoubleThree if self.selective => self.tuning.three_cost,
            _ => PLY,
        }
    }

    fn reduction(&self, frame: &Frame, threat: Threat, gap: i32) -> i32 {
        let tuning = &self.tuning;
        log(frame.call.depth / PLY) * log(frame.tried) * tuning.late_reduction / 4096
            + gap * tuning.gap_reduction / UNIT
            + i32::from(frame.call.cut) * tuning.cut_reduction
            - i32::from(frame.principal) * tuning.principal_relief
            - i32::from(threat >= Threat::Three) * tuning.forcing_relief
            + i32::from(self.must_defend() && threat >= Threat::Four) * tuning.delay_reduction
            + tuning.base_reduction
    }

    fn try_next_move(&mut self) -> Step {
        let Some((spot, gap)) = self.pick() else { return self.close() };
        let threat = self.board.threat(spot, self.board.mover());
        let cost = self.depth_cost(threat);
        let frame = self.top();
        frame.tried += 1;
        frame.current = spot;
        frame.child_depth = frame.call.depth - cost + std::mem::take(&mut frame.extension);
        let frame = &self.frames[self.frames.len() - 1];
        let (awaiting, step) = if frame.tried == 1 {
            (Awaiting::Full, frame.whole_window())
        } else {
            let reduced = (frame.child_depth - self.reduction(frame, threat, gap)).max(1);
            if self.selective && reduced + PLY / 2 <= frame.child_depth {
                (Awaiting::Reduced, frame.null_window(reduced, true))
            } else {
                (Awaiting::Scout, frame.null_window(frame.child_depth, !frame.call.cut))
            }
        };
        self.top().awaiting = awaiting;
        self.play(spot);
        step
    }

    /// Hands the top frame the score that it was waiting for.
    pub(super) fn resume(&mut self, returned: Score) -> Step {
        let score = -returned;
        let frame = self.top();
        let raises = score > frame.call.alpha;
        match frame.awaiting {
            Awaiting::Alternatives { beta } => self.weigh_alternatives(returned, beta),
            Awaiting::Reduced if raises => {
                frame.awaiting = Awaiting::Scout;
                frame.null_window(frame.child_depth, !frame.call.cut)
            }
            Awaiting::Scout if raises && frame.principal => {
                frame.awaiting = Awaiting::Full;
                frame.whole_window()
            }
            _ => self.finish_move(score),
        }
    }

    fn weigh_alternatives(&mut self, score: Score, beta: Score) -> Step {
        if score < beta {
            self.top().extension = self.tuning.singular_extension;
        } else if beta >= self.top().call.beta && !self.top().principal {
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
        if score > frame.call.alpha {
            let spot = frame.current;
            frame.best = Some(spot);
            frame.call.alpha = score;
            if self.ply == 0 {
                self.note_root_best(spot, score);
            }
        }
        if score >= self.top().call.beta { self.close() } else { self.try_next_move() }
    }

    /// The score of a node with no move to try.
    fn stuck(&self, frame: &Frame) -> Score {
        match () {
            () if frame.skips_hint => frame.call.alpha,
            () if self.must_block() => -win_in(self.ply + 2),
            () if self.board.defences().is_some() => -win_in(self.ply + 4),
            // Only fouls are left.
            () => 0,
        }
    }

    fn close(&mut self) -> Step {
        let frame = *self.top();
        self.frames.pop();
        let score = if frame.tried == 0 { self.stuck(&frame) } else { frame.best_score };
        if !frame.skips_hint && self.ply > 0 && !self.must_block() {
            let bound = match frame.best {
                None => Bound::AtMost,
                Some(_) if score < frame.call.beta => Bound::Exact,
                Some(best) => {
                    let taken = self.moves[frame.first..frame.next].iter().map(|ranked| ranked.spot());
                    self.memory.reward(&self.board, best, taken, (frame.call.depth, self.ply), &self.tuning);
                    Bound::AtLeast
                }
            };
            let bound = if frame.tried == 0 { Bound::Exact } else { bound };
            let depth = ((frame.call.depth + STORED_DEPTH - 1) / STORED_DEPTH).min(u8::MAX.into()) as u8;
            let stored = seen_earlier(score, -(self.ply as i32));
            self.table.put(self.board.key(), Entry { best: frame.best, score: stored, depth, bound });
        }
        self.moves.truncate(frame.first);
        Step::Return(score)
    }

    fn play(&mut self, spot: Spot) {
        self.board.play(spot);
        self.ply += 1;
        self.nodes += 1;
    }

    fn undo(&mut self) {
        self.board.undo();
        self.ply -= 1;
    }
}
