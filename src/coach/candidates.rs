//! The best few moves of a position, each with what is known of its worth.

use std::sync::Arc;

use super::exact;
use super::prover::{Defence, Prover, SlowWins};
use crate::engine::board::Board;
use crate::engine::evaluator::Evaluator;
use crate::engine::score::{MAX_ESTIMATE, Score, is_loss, is_win};
use crate::engine::search::{Search, SearchOptions, Variation};
use crate::engine::slices::{SLICE_NODES, pause};
use crate::engine::solver::Order;
use crate::engine::transposition::TranspositionTable;
use crate::rules::{Game, Move};

/// How many moves are given, unless every move can be proven.
const USUAL_COUNT: usize = 3;
const TABLE_NODES: u64 = 500_000;
/// For proving one win or loss that the search has seen.
const PROOF_NODES: u64 = 40_000;

/// A proven result, for the side that plays the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum Proven {
    /// It wins against every defence.
    Win,
    /// Neither side can force a win.
    Draw,
    /// The other side can force a win.
    Loss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Candidate {
    /// The move, and the play that is expected to follow it.
    pub(crate) line: Vec<Move>,
    pub(crate) proven: Option<Proven>,
    /// An estimate, calibrated against real results. It counts only where nothing is proven.
    #[cfg_attr(feature = "web", tsify(type = "number"))]
    pub(crate) score: Score,
}

/// Up to `count` moves, best first, and none if the game is over. The search goes on until `is_late`.
///
/// With few points left, every move is proven. Elsewhere a move that ignores a threat is not considered.
pub(crate) async fn candidates(game: &Game, count: Option<usize>, is_late: &dyn Fn() -> bool) -> Vec<Candidate> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let mut ranked: Vec<(Score, Candidate)> = Vec::new();
    let mut rank = |order: Score, candidate| {
        ranked.insert(ranked.partition_point(|&(other, _)| other >= order), (order, candidate));
    };
    if exact::has_few_empties(game) {
        let points: Vec<Move> = game.legal_points().map(Move::from).collect();
        for play in if points.is_empty() { vec![Move::Pass] } else { points } {
            pause().await;
            let (value, candidate) = solved(game, play);
            rank(value.into(), candidate);
        }
    } else {
        let evaluator = Evaluator::strongest(game.rules());
        let calibration = evaluator.calibration;
        for Variation { score, moves } in searched(game, count.unwrap_or(USUAL_COUNT), evaluator, is_late).await {
            let mut line = Vec::new();
            moves.iter().for_each(|&point| line.push(point.into()));
            let proven = proof(game, &mut line, score).await;
            let estimate = calibration.apply(score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
            let order = proven.map_or(estimate, |_| score);
            rank(order, Candidate { line, proven, score: estimate });
        }
    }
    ranked.into_iter().take(count.unwrap_or(usize::MAX)).map(|(_, candidate)| candidate).collect()
}

/// A move's exact value, and the game that best play makes of it.
fn solved(game: &Game, play: Move) -> (i8, Candidate) {
    let (mut game, mut line) = (game.after(play), vec![play]);
    let (reply_value, mut reply) = exact::solve(&game);
    while let Some(next) = reply {
        line.push(next);
        game = game.after(next);
        reply = exact::solve(&game).1;
    }
    let proven = match reply_value {
        ..0 => Proven::Win,
        0 => Proven::Draw,
        1.. => Proven::Loss,
    };
    (-reply_value, Candidate { line, proven: Some(proven), score: 0 })
}

async fn searched(game: &Game, multi_pv: usize, evaluator: Evaluator, is_late: &dyn Fn() -> bool) -> Vec<Variation> {
    let options = SearchOptions { multi_pv, wants_score: true, ..SearchOptions::default() };
    let table = Arc::new(TranspositionTable::for_nodes(TABLE_NODES));
    let mut search = Search::with_table(Board::new(game), table, options, evaluator);
    while !search.step(SLICE_NODES) && !is_late() {
        pause().await;
    }
    search.variations().to_vec()
}

/// The search prunes, so an end that it has seen counts only once the solver agrees. The proof then becomes the line.
async fn proof(game: &Game, line: &mut Vec<Move>, score: Score) -> Option<Proven> {
    let played = game.after(line[0]);
    let mut prover = Prover { nodes_each: PROOF_NODES, nodes_left: 2 * PROOF_NODES, order: Order::Guided };
    let (proven, proof) = if is_loss(score) {
        (Proven::Loss, prover.refutation(&played, true).await?)
    } else if is_win(score)
        && let Defence::Lost(proof) = prover.defence(&played, SlowWins::NEVER).await
    {
        (Proven::Win, proof)
    } else {
        return None;
    };
    line.truncate(1);
    line.extend(proof.line);
    Some(proven)
}
