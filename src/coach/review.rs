//! A game's turning points: the moves that let a forced win go, and those that allowed one.

use std::cell::Cell;

use super::prover::{Defence, Prover, SlowWins, preceded};
use crate::engine::solver::{Order, Proof};
use crate::rules::{Game, Move, Player};

/// For each position of the forward pass, and for each proof in the backward pass.
const NODES_EACH: u64 = 40_000;
/// For one position of the backward pass.
const NODES_PER_DEFENCE: u64 = 250_000;
/// The backward pass has this many nodes for each move of the game. The last moves are served first.
const SHARED_NODES_PER_MOVE: u64 = 50_000;
/// The same two limits for wins that need a slow move.
const SLOW_NODES_EACH: u64 = 100_000;
const SLOW_NODES_PER_MOVE: u64 = 30_000;

#[derive(Debug)]
pub(crate) struct Finding {
    /// How many moves came before the one that is meant.
    pub(crate) ply: usize,
    /// Whether the mover had a forced win and let it go, rather than allowed one.
    pub(crate) is_missed_win: bool,
    pub(crate) better: Move,
    /// From before the move for a missed win, and otherwise from after it.
    pub(crate) proof: Proof,
}

pub(crate) struct Review {
    /// For each position, who is proven to win it.
    pub(crate) winners: Vec<Option<Player>>,
    /// The last comes first.
    pub(crate) findings: Vec<Finding>,
    /// The ply of the loser's last move that allowed a forced win.
    pub(crate) losing_ply: Option<usize>,
}

/// Every budget is multiplied by `effort`. Counts up in `steps`, to twice the number of moves.
pub(crate) async fn review(game: &Game, effort: u64, steps: &Cell<usize>) -> Review {
    let moves = game.moves();
    let mut position = game.start();
    let mut prover = Prover { nodes_each: effort * NODES_EACH, nodes_left: u64::MAX, order: Order::Guided };
    // What the side to move is proven to win in each position.
    let mut wins = Vec::new();
    for ply in 0..=moves.len() {
        wins.push(prover.win(&position, position.turn()).await);
        if let Some(&play) = moves.get(ply) {
            position = position.after(play);
        }
        steps.set(ply);
    }

    // Going backwards carries a proof from the end of the game to positions too deep to solve directly.
    let mut review = Review { winners: vec![None; moves.len() + 1], findings: Vec::new(), losing_ply: None };
    let mut shared = effort * (SHARED_NODES_PER_MOVE * moves.len() as u64 + NODES_PER_DEFENCE);
    let mut slow_prover = Prover {
        nodes_each: effort * SLOW_NODES_EACH,
        nodes_left: effort * SLOW_NODES_PER_MOVE * moves.len() as u64,
        order: Order::Guided,
    };
    for ply in (0..=moves.len()).rev() {
        let mover = position.turn();
        // The position before this one, whose mover may have played or missed a slow win.
        if ply > 0 && wins[ply - 1].is_none() && wins[ply].is_none() && slow_prover.nodes_left > 0 {
            let mut before = position.clone();
            before.undo();
            wins[ply - 1] = slow_prover.slow_win(&before, false).await;
        }
        let had_win = ply > 0 && wins[ply - 1].is_some();
        let allowed = wins.get(ply + 1).cloned().flatten();
        let mut better = wins[ply].as_ref().and_then(|win| win.line.first().copied());
        let mut win_is_gone = wins[ply].is_some();
        if win_is_gone {
            review.winners[ply] = Some(mover);
        } else if had_win || allowed.is_some() || ply == moves.len() {
            let allowance = shared.clamp(effort * 2 * NODES_EACH, effort * NODES_PER_DEFENCE);
            prover.nodes_left = allowance;
            match prover.defence(&position, SlowWins::IF_LIKELY).await {
                Defence::Lost(proof) => {
                    review.winners[ply] = Some(mover.other());
                    if ply > 0 && !had_win {
                        wins[ply - 1] = Some(preceded(proof, moves[ply - 1], true));
                    }
                }
                Defence::Holds(play) => (better, win_is_gone) = (Some(play), true),
                Defence::Doubtful(play) => better = Some(play).filter(|_| !had_win),
            }
            shared = shared.saturating_sub(allowance - prover.nodes_left);
        }
        if let (Some(better), Some(proof)) = (better, allowed) {
            review.findings.push(Finding { ply, is_missed_win: false, better, proof });
        }
        if let Some(proof) = wins.get(ply.wrapping_sub(1)).cloned().flatten().filter(|_| win_is_gone) {
            review.findings.push(Finding { ply: ply - 1, is_missed_win: true, better: proof.line[0], proof });
        }
        position.undo();
        steps.set(2 * moves.len() - ply);
    }
    // Where a small budget saw no further than the move played, there is nothing better to show.
    review.findings.retain(|finding| finding.better != moves[finding.ply]);
    let winner = review.winners[moves.len()];
    let loses = |finding: &&Finding| !finding.is_missed_win && review.winners[finding.ply + 1] == winner;
    review.losing_ply = review.findings.iter().find(loses).map(|finding| finding.ply);
    review
}
