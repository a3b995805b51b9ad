//! Where a resigned or timed-out game ended, once analysis has lengthened its main line.
//!
//! SGF has no way to set such moves apart, so the score joins the comment on the last move that was played.

use super::{NodeId, Record};

impl Record {
    /// The stated result, as a comment gives it.
    pub(super) fn score(&self) -> Option<&'static str> {
        match self.info.stated_result().as_bytes() {
            [b'B', b'+', ..] => Some("1-0"),
            [b'W', b'+', ..] => Some("0-1"),
            b"0" => Some("½-½"),
            _ => None,
        }
    }

    /// The move of the main line whose comment has the score on a line of its own, or else its last.
    pub(crate) fn game_end(&self) -> NodeId {
        let (last, score) = (self.line_end(NodeId::ROOT), self.score());
        let has_score = |&node: &NodeId| self.notes(node).comment.lines().any(|line| Some(line) == score);
        self.path(last).into_iter().find(has_score).unwrap_or(last)
    }
}
