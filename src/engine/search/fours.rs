//! The search past the horizon: forced blocks, and wins by continuous fours (VCF).

use crate::engine::board::Board;
use crate::engine::evaluate::evident_win;
use crate::engine::shape::Threat;
use crate::engine::spot::Spot;
use crate::engine::tables::Counted;

/// One search of fours runs without a pause, so it gives up after this many nodes.
const MOST_NODES: u32 = 160;
pub(crate) const MOST_FOURS: u32 = 16;

/// A quick look for a win by fours. What it finds is real, but it passes over unlikely ones.
pub(crate) struct FourSearch<'a> {
    board: &'a mut Board,
    pub(crate) nodes: u32,
}

impl<'a> FourSearch<'a> {
    pub(crate) fn new(board: &'a mut Board) -> Self {
        Self { board, nodes: 0 }
    }

    /// The turns in which the mover wins, where neither side has a five to play.
    #[inline]
    pub(crate) fn run(&mut self, most_fours: u32) -> Option<usize> {
        self.attack(None, most_fours)
    }

    fn attack(&mut self, last: Option<Spot>, fours_left: u32) -> Option<usize> {
        let (attacker, defender) = (self.board.mover(), self.board.mover().other());
        if self.board.has(defender, Counted::Five) {
            let block = self.board.blocks().find(|&spot| self.board.shape(spot, attacker).reaches(Threat::Four))?;
            return self.try_four(block, fours_left);
        }
        // A bare four leads nowhere, unless its block may be a foul.
        let floor = if self.board.has_fouls(defender) { Threat::Four } else { Threat::FourPlus };
        let reach = self.board.tables().run as usize - 1;
        for spot in self.board.fours(attacker) {
            if self.board.shape(spot, attacker).reaches(floor)
                && last.is_none_or(|last| spot.lines_up(last, reach))
                && !self.board.is_foul(spot, attacker)
                && let Some(turns) = self.try_four(spot, fours_left)
            {
                return Some(turns);
            }
        }
        None
    }

    fn try_four(&mut self, spot: Spot, fours_left: u32) -> Option<usize> {
        if fours_left == 0 || self.nodes >= MOST_NODES {
            return None;
        }
        self.board.play(spot);
        self.nodes += 1;
        // With no block the five follows the defender's turn: three turns in all.
        let turns = self.board.blocks().try_fold(3, |longest, block| {
            self.board.play(block);
            self.nodes += 1;
            let rest = evident_win(self.board).or_else(|| self.attack(Some(spot), fours_left - 1));
            self.board.undo();
            Some(longest.max(2 + rest?))
        });
        self.board.undo();
        turns
    }
}
