//! What each searched position of a game teaches.

use super::games::{SelfPlay, Turn};
use crate::engine::board::Board;
use crate::engine::score::{PER_LOG_ODDS, Score, is_loss};
use crate::engine::search::Search;
use crate::engine::search::fours::{MOST_FOURS, win_by_fours};
use crate::engine::spot::Spot;
use crate::rules::Game;

/// A label blends a position's own search with how the game went on, and is the mean for these two shares of the
/// latter. The first is the steadier, and the second leans less on the evaluator that played.
const HINDSIGHTS: [f32; 2] = [0.85, 0.97];

pub(super) struct Lesson {
    /// The mover's chance of winning. The search never relies on the estimate of a position that fours win.
    pub(super) chance: Option<f32>,
    /// The search's move. When every move loses, the choice teaches nothing.
    pub(super) best: Option<Spot>,
}

/// The chance and the move to learn for a position with no game after it.
pub(super) fn of_search(search: &Search) -> (f32, Option<Spot>) {
    let best = search.best_move().point().filter(|_| !is_loss(search.score()));
    (chance(search.score()), best.map(Spot::from))
}

pub(super) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn chance(score: Score) -> f32 {
    logistic(score as f32 / PER_LOG_ODDS as f32)
}

/// Each turn's label: its own score blended with the next turn's label, up to any stray move.
fn labels(turns: &[Turn], share: f32) -> Vec<Option<f32>> {
    let mut labels = vec![None; turns.len()];
    let mut later: Option<f32> = None;
    for (turn, label) in turns.iter().zip(&mut labels).rev() {
        let hindsight = later.map(|chance| 1.0 - chance);
        *label = turn.verdict.map(|(best, score)| match hindsight.filter(|_| best == turn.played) {
            Some(hindsight) => share * hindsight + (1.0 - share) * chance(score),
            None => chance(score),
        });
        later = label.or(hindsight);
    }
    labels
}

pub(super) fn each(game: &SelfPlay, mut learn: impl FnMut(&Board, Lesson)) {
    let mut board = Board::new(&Game::new(game.rules));
    let [near, far] = HINDSIGHTS.map(|share| labels(&game.turns, share));
    for (turn, (near, far)) in game.turns.iter().zip(near.into_iter().zip(far)) {
        if let Some((best, score)) = turn.verdict {
            let chance = near.zip(far).map(|(near, far)| near.midpoint(far));
            let chance = chance.filter(|_| win_by_fours(&mut board, MOST_FOURS, &mut 0).is_none());
            learn(&board, Lesson { chance, best: (!is_loss(score)).then(|| best.into()) });
        }
        board.play(turn.played.into());
    }
}
