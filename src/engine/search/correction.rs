//! Correction history: the evaluator misjudges a short sequence of moves alike all over one tree, so the search
//! notes by how much, and makes up for it the next time.

use crate::engine::board::{Board, mix};
use crate::engine::score::Score;
use crate::engine::shape::filled;
use crate::engine::spot::{SPOTS, Spot};
use crate::engine::transposition::Bound;
use crate::engine::tuning::{PLY, Tuning};

const SLOT_BITS: u32 = 15;
/// Corrections are kept in this fraction of a score's unit.
const GRAIN: i32 = 16;
/// A result that is further off than this comes from tactics, which do not carry over.
const MOST_ERROR: Score = 200;
const MOST_CORRECTION: Score = 400;
/// Deeper results count for more, up to this depth.
const TRUSTED_DEPTH: i32 = 8 * PLY;

/// Where the corrections are for the last two moves, and for the last three.
#[derive(Clone, Copy)]
pub(super) struct Sequence([usize; 2]);

impl Sequence {
    /// The latest move comes first.
    #[inline(always)]
    fn new(moves: [Option<Spot>; 3], side: usize) -> Self {
        let [last, second, third] = moves.map(|spot| spot.map_or(SPOTS - 1, Spot::index) as u64);
        let two = mix(last << 11 | second << 1 | side as u64);
        Self([two, two.wrapping_mul(2 * third + 3)].map(|hash| (hash >> (u64::BITS - SLOT_BITS)) as usize))
    }

    /// The moves that led to the position on the board.
    #[inline(always)]
    pub(super) fn before(board: &Board) -> Self {
        Self::new([board.recent(0), board.recent(1), board.recent(2)], board.mover() as usize)
    }

    /// The same, once the mover has played on `spot`.
    #[inline(always)]
    pub(super) fn ending_with(board: &Board, spot: Spot) -> Self {
        Self::new([Some(spot), board.recent(0), board.recent(1)], board.mover().other() as usize)
    }
}

pub(super) struct Corrections(Box<[i16; 1 << SLOT_BITS]>);

impl Corrections {
    pub(super) fn new() -> Self {
        Self(filled(0))
    }

    /// What to add to the evaluator's value.
    #[inline(always)]
    pub(super) fn after(&self, Sequence([two, three]): Sequence) -> Score {
        (i32::from(self.0[two]) + i32::from(self.0[three])) / GRAIN
    }

    /// Notes a search whose score was `error` above the corrected value. A bound on the wrong side says nothing.
    pub(super) fn learn(&mut self, sequence: Sequence, (error, bound): (Score, Bound), depth: i32, tuning: &Tuning) {
        if bound == if error > 0 { Bound::Upper } else { Bound::Lower } {
            return;
        }
        let lesson = GRAIN * error.clamp(-MOST_ERROR, MOST_ERROR) * (depth.min(TRUSTED_DEPTH) + PLY) / (2 * PLY);
        for (slot, rate) in sequence.0.into_iter().zip([tuning.correction_of_two, tuning.correction_of_three]) {
            let old = i32::from(self.0[slot]);
            let new = old + (lesson - old / 2) * rate / 1024;
            self.0[slot] = new.clamp(-GRAIN * MOST_CORRECTION, GRAIN * MOST_CORRECTION) as i16;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Board, Bound, Corrections, PLY, Sequence, Spot, Tuning};
    use crate::rules::Rules;
    use crate::test_support::after;

    fn board(moves: &str) -> Board {
        let game = after(Rules::GOMOKU, moves);
        let mut board = Board::new(&game.start());
        game.moves().iter().filter_map(|played| played.point()).for_each(|point| board.play(point.into()));
        board
    }

    #[test]
    fn a_sequence_is_known_before_its_last_move_is_played() {
        let (mut board, spot) = (board("h8 i9 f7"), Spot::new(3, 3));
        let foreseen = Sequence::ending_with(&board, spot);
        board.play(spot);
        assert_eq!(foreseen.0, Sequence::before(&board).0);
    }

    #[test]
    fn a_lesson_carries_over_as_far_as_the_last_moves_agree() {
        let taught = |result, moves| {
            let mut corrections = Corrections::new();
            corrections.learn(Sequence::before(&board("a1 h8 i9 f7")), result, 3 * PLY, &Tuning::NETWORK);
            corrections.after(Sequence::before(&board(moves)))
        };
        let [three, two, one] = ["b1 h8 i9 f7", "a1 g8 i9 f7", "a1 h8 j9 f7"].map(|to| taught((150, Bound::Lower), to));
        assert!(150 > three && three > two && two > 0 && one == 0, "{three} {two} {one}");
        assert_eq!(taught((-150, Bound::Upper), "b1 h8 i9 f7"), -three);
        assert_eq!(taught((150, Bound::Upper), "b1 h8 i9 f7"), 0);
        assert_eq!(taught((-150, Bound::Lower), "b1 h8 i9 f7"), 0);
    }
}
