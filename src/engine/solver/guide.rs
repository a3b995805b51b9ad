//! The engine's opinion of a position and its moves, as first guesses at proof and disproof numbers.
//! It sets the order of search, never a verdict.

use crate::engine::board::Board;
use crate::engine::classical::UNIT;
use crate::engine::evaluate::evaluate;
use crate::engine::moves::{Candidates, Ranked};
use crate::engine::network::Inference;
use crate::engine::score::{PER_LOG_ODDS, Score};
use crate::engine::spot::Spots;

/// Every move that the policy ranks further below the best than this is equally unlikely.
pub(super) const WIDEST_GAP: i32 = 11 * UNIT;
/// Guesses are worked out as logarithms, in which this doubles a number.
const DOUBLING: i32 = 100;
const MOST_DOUBLINGS: i32 = 15;

/// The logarithm of a guess: a base, then what is added for each log-odds by which the policy ranks the
/// move below the best, and for each log-odds by which the mover is ahead. All were fitted to self-play.
pub(super) struct Formula(i32, i32, i32);

pub(super) const ATTACK_PROOF: Formula = Formula(682, 26, -45);
pub(super) const ATTACK_DISPROOF: Formula = Formula(362, -31, 5);
pub(super) const DEFENCE_PROOF: Formula = Formula(516, -17, 50);
pub(super) const DEFENCE_DISPROOF: Formula = Formula(511, 164, -61);

#[derive(Default)]
pub(super) struct Guide {
    /// Without it the classical evaluator judges. It follows only the moves of the graph.
    pub(super) inference: Option<Inference>,
    /// The moves that were last ranked, in no order.
    pub(super) ranked: Vec<Ranked>,
    best: i32,
    value: Score,
}

impl Guide {
    pub(super) fn rank(&mut self, board: &Board, spots: Spots) {
        self.ranked.resize(spots.len(), Ranked::LEAST);
        Candidates::new(board).rank(board, &spots, &mut self.ranked);
        self.value = match &mut self.inference {
            Some(inference) => {
                inference.rank(board, &mut self.ranked, WIDEST_GAP);
                inference.opinion(board).value()
            }
            None => evaluate(board),
        };
        self.best = Ranked::pull_best(&mut self.ranked).map_or(0, Ranked::priority);
    }

    pub(super) fn gap(&self, ranked: Ranked) -> i32 {
        (self.best - ranked.priority()).min(WIDEST_GAP)
    }

    /// `extra` is added to the logarithm.
    pub(super) fn guess(&self, &Formula(base, per_gap, per_lead): &Formula, gap: i32, extra: i32) -> u16 {
        let logarithm = base + extra + gap * per_gap / UNIT + self.value * per_lead / PER_LOG_ODDS;
        let logarithm = logarithm.clamp(0, MOST_DOUBLINGS * DOUBLING);
        (((DOUBLING + logarithm % DOUBLING) << (logarithm / DOUBLING)) / DOUBLING) as u16
    }
}
