//! For someone who analyses a position: is there a forced win, and which replies to a threat hold?

use std::cell::RefCell;

use super::exact;
use super::proof_tree::proof_tree;
use super::prover::{Defence, MOST_TURNS, Prover, SlowWins, forced_block};
use super::task::EFFORTS;
use crate::engine::solver::{Goal, Kind, Order, Proof, Solver, Verdict};
use crate::record::Record;
use crate::rules::{Game, Point};

/// The nodes for one proof, in the first pass over the replies and in the second over those left open.
const REPLY_EFFORTS: [u64; 2] = [30_000, 600_000];
/// A reply that makes a four is followed through the forced answer, which may take as much as this many proofs.
const PROOFS_PER_REPLY: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// No win by threats exists after it.
    Holds,
    /// No win was found after it, but the search did not end.
    Open,
    Loses,
}

/// The searches for a forced win, with the nodes of each. The first two are always run, and the rest until one succeeds.
const SEARCHES: [(Kind, u64); 4] =
    [(Kind::Vcf, EFFORTS[0] / 4), (Kind::Vct, EFFORTS[0]), (Kind::Vct, EFFORTS[1]), (Kind::Any, EFFORTS[1])];

/// The shortest forced win found for the side to move, and its [`proof_tree`] if it has one.
pub(crate) async fn forced_win(game: &Game) -> Option<(Proof, Option<Record>)> {
    let mut prover = Prover { nodes_each: 0, nodes_left: u64::MAX, order: Order::Guided };
    let mut best: Option<(Proof, Solver)> = None;
    for (place, (kind, nodes)) in SEARCHES.into_iter().enumerate() {
        let turns = best.as_ref().map_or(MOST_TURNS, |(proof, _)| proof.turns.saturating_sub(1));
        if place < 2 || best.is_none() || exact::is_small(game) {
            let solver = prover.solve(game, Goal { kind, attacker: game.turn(), turns, shortest: true }, nodes).await;
            if let Verdict::Win(proof) = solver.verdict() {
                best = Some((proof.clone(), solver));
            }
        }
    }
    match best {
        Some((proof, mut solver)) => Some((proof, proof_tree(game, solver.strategy(game)?).await)),
        // The solver lets the defender pass, and so misses a win that rests on having to move.
        None if exact::is_small(game) => Some((prover.win(game, game.turn()).await?, None)),
        None => None,
    }
}

/// Fills `fates` with every legal reply, as it goes. It stays empty if the other side threatens nothing.
pub(crate) async fn judge_replies(game: &Game, fates: &RefCell<Vec<(Point, Fate)>>) {
    let mut prover = Prover { nodes_each: EFFORTS[0], nodes_left: u64::MAX, order: Order::Fixed };
    // On a small board a move can lose although nothing was threatened.
    if game.outcome().is_some() || !exact::is_small(game) && prover.threat(game).await.is_none() {
        return;
    }
    let points: Vec<Point> = game.legal_points().collect();
    for &point in &points {
        let fate = fate_after(&game.after(point.into()), REPLY_EFFORTS[0]).await;
        fates.borrow_mut().push((point, fate));
    }
    for (place, &point) in points.iter().enumerate() {
        if fates.borrow()[place].1 == Fate::Open {
            let fate = fate_after(&game.after(point.into()), REPLY_EFFORTS[1]).await;
            fates.borrow_mut()[place].1 = fate;
        }
    }
}

async fn fate_after(game: &Game, effort: u64) -> Fate {
    let mut prover = Prover { nodes_each: effort, nodes_left: effort * PROOFS_PER_REPLY, order: Order::Fixed };
    let verdict = prover.verdict(game, game.turn(), MOST_TURNS, false).await;
    let block = forced_block(game).filter(|_| game.outcome().is_none() && !exact::is_small(game));
    match (verdict, block) {
        (Verdict::Win(_), _) => Fate::Loses,
        // A four only puts the attack off, so it holds only if something holds after its answer.
        (_, Some(block)) => match prover.defence(&game.after(block), SlowWins::NEVER).await {
            Defence::Lost(_) => Fate::Loses,
            Defence::Holds(_) | Defence::Doubtful(_) => Fate::Open,
        },
        (Verdict::None, None) => Fate::Holds,
        (Verdict::Unknown, None) => Fate::Open,
    }
}
