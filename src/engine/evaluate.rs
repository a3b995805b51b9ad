//! The classical evaluation, and the wins that need no search.

use super::board::Board;
use super::classical::{RENJU_MOVER, SITUATION, UNIT};
use super::rule_tables::Counted;
use super::score::{MAX_ESTIMATE, PER_LOG_ODDS, Score, win_in};
use crate::rules::{Player, Rule};

/// The first of the two evaluation lanes that apply: they differ when the mover must defend.
pub(crate) fn value_lane(board: &Board) -> usize {
    2 * usize::from(board.must_defend())
}

/// The kinds of threat that a player has, in four bits.
#[inline(always)]
pub(crate) fn threat_set(board: &Board, player: Player) -> usize {
    usize::from(!board.fours(player).is_empty())
        | usize::from(board.has(player, Counted::DoubleThree)) << 1
        | usize::from(board.has(player, Counted::FourThree)) << 2
        | usize::from(board.has(player, Counted::WinningFour)) << 3
}

/// The index of the weight for the kinds of threat that each side has.
pub(crate) fn situation(board: &Board) -> usize {
    SITUATION + threat_set(board, board.mover()) * 16 + threat_set(board, board.mover().other())
}

/// The index of the weight for which colour is to move, where the colours differ.
pub(crate) fn colour(board: &Board) -> Option<usize> {
    (board.tables().rule == Rule::Renju).then_some(RENJU_MOVER + board.mover() as usize)
}

/// The estimate for the player to move.
pub(crate) fn evaluate(board: &Board) -> Score {
    let lane = value_lane(board);
    let shapes = board.tally(board.mover()).0[lane].wrapping_add(board.tally(board.mover().other()).0[lane + 1]);
    let weight = |index: usize| i32::from(board.tables().weights[index]);
    let total = i32::from(shapes) + weight(situation(board)) + colour(board).map_or(0, weight);
    (total / (UNIT / PER_LOG_ODDS)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

/// The turns in which the mover makes five whatever the reply, if the patterns alone show it.
#[inline]
pub(crate) fn evident_win(board: &Board) -> Option<usize> {
    let (mover, waiter) = (board.mover(), board.mover().other());
    if board.has(mover, Counted::Five) {
        Some(1)
    } else if board.has(waiter, Counted::Five) {
        None
    } else if board.has(mover, Counted::WinningFour) && (!board.has_fouls(mover) || board.winning_four(mover).is_some())
    {
        Some(3)
    } else if board.has(mover, Counted::DoubleThree) && board.fours(waiter).is_empty() {
        Some(5)
    } else {
        board.winning_four_three(mover).map(|_| 5)
    }
}

/// The exact score of a position `ply` turns into a search, if it needs no searching.
#[inline]
pub(crate) fn settled(board: &Board, ply: usize) -> Option<Score> {
    if board.empty_count() == 0 {
        return Some(0);
    }
    evident_win(board).map(|turns| win_in(ply + turns))
}
