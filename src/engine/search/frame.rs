//! What the search remembers of a node while it searches that node's moves.

use super::Call;
use super::selection::Outlook;
use crate::engine::score::{INFINITE, Score};
use crate::engine::spot::Spot;

/// What a frame is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Awaiting {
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
    pub(super) call: Call,
    pub(super) is_pv: bool,
    pub(super) outlook: Option<Outlook>,
    pub(super) awaiting: Awaiting,
    /// The move to try first.
    pub(super) table_move: Option<Spot>,
    /// The table's move is left out, to see how good the other moves are.
    pub(super) excludes_table_move: bool,
    pub(super) extension: i32,
    /// This frame's moves start here in the shared list; those before `next` have been taken.
    pub(super) first: usize,
    pub(super) next: usize,
    pub(super) listed: bool,
    pub(super) top_priority: i32,
    pub(super) tried: i32,
    pub(super) current: Spot,
    pub(super) child_depth: i32,
    pub(super) best_score: Score,
    /// The move that raised alpha.
    pub(super) best: Option<Spot>,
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

    pub(super) fn null_window(&self, depth: i32, is_cut_node: bool) -> Call {
        Call { alpha: -self.call.alpha - 1, beta: -self.call.alpha, depth, is_cut_node }
    }

    pub(super) fn whole_window(&self) -> Call {
        let is_cut_node = !self.is_pv && !self.call.is_cut_node;
        Call { alpha: -self.call.beta, beta: -self.call.alpha, depth: self.child_depth, is_cut_node }
    }
}
