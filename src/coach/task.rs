//! Tasks: what a position asks of the side to move, and whether a move does it.

use super::exact;
use super::prover::{Defence, Prover, SlowWins, forced_block};
use crate::engine::solver::{Order, Proof, Verdict};
use crate::rules::{Game, Move, Player};

/// The nodes for one proof. The second is tried only where the first finds no task.
pub(crate) const EFFORTS: [u64; 2] = [300_000, 3_000_000];
/// The effort of a task whose win needs a slow move. Posing it takes half, so that the judge has nodes to spare.
pub(crate) const SLOW_EFFORT: u64 = 1_000_000;
/// One question may take as much as this many proofs.
const PROOFS_PER_QUESTION: u64 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Win(Proof),
    /// With one move that does it.
    Defend(Move),
    /// Every move loses by force.
    Lost,
    /// No win and no threat was found.
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Solved,
    /// The move is right, and the task goes on after this reply.
    Right(Move),
    /// The other side now has this forced win.
    Loses(Proof),
    /// After this reply no forced win is found.
    Fizzles(Move),
}

/// Only a task that the fixed order does not see is left to the guided one.
fn prover(effort: u64) -> Prover {
    prover_in(if effort == SLOW_EFFORT { Order::Guided } else { Order::Fixed }, effort)
}

fn prover_in(order: Order, effort: u64) -> Prover {
    Prover { nodes_each: effort, nodes_left: effort * PROOFS_PER_QUESTION, order }
}

/// The task in a position, and the effort that it takes to judge.
pub(crate) async fn pose(game: &Game) -> (Task, u64) {
    for effort in EFFORTS {
        match pose_with(game, effort).await {
            Task::Nothing => {}
            // It stays a defence, but its move is a winning one if that is known: the hints of a deep win rely on it.
            Task::Defend(play) => {
                return (Task::Defend(deep_win(game, false).await.map_or(play, |proof| proof.line[0])), effort);
            }
            task => return (task, effort),
        }
    }
    deep_win(game, true).await.map_or((Task::Nothing, 0), |proof| (Task::Win(proof), SLOW_EFFORT))
}

async fn deep_win(game: &Game, shortest: bool) -> Option<Proof> {
    prover_in(Order::Guided, SLOW_EFFORT / 2).slow_win(game, shortest).await
}

pub(crate) async fn pose_with(game: &Game, effort: u64) -> Task {
    let mut prover = prover(effort);
    if game.outcome().is_some() {
        return Task::Nothing;
    }
    if let Some(proof) = prover.refutation(game, true).await {
        return Task::Win(proof);
    }
    // On a small board a move can lose although nothing was threatened.
    let loses = |point: crate::rules::Point| exact::solve(&game.after(point.into())).0 > 0;
    let is_in_danger =
        if exact::is_small(game) { game.legal_points().any(loses) } else { prover.threat(game).await.is_some() };
    if !is_in_danger {
        return Task::Nothing;
    }
    match prover.defence(game, SlowWins::NEVER).await {
        Defence::Holds(play) => Task::Defend(play),
        Defence::Lost(_) => Task::Lost,
        Defence::Doubtful(_) => Task::Nothing,
    }
}

/// Judges the move just played in `game` by someone who is to win, or else to defend.
pub(crate) async fn judge(game: &Game, is_to_win: bool, effort: u64) -> Ruling {
    let mut prover = prover(effort);
    if let Some(outcome) = game.outcome() {
        return if is_to_win && outcome.winner.is_none() { Ruling::Fizzles(Move::Pass) } else { Ruling::Solved };
    }
    let mut escape = None;
    if is_to_win {
        // A four that has one answer needs no search for the longest defence, which is most of the work.
        if let Some(block) = forced_block(game).filter(|_| !game.rules().rule().blocks_void_a_run())
            && wins_within(&mut prover, game, game.turn().other(), u16::MAX).await
        {
            return Ruling::Right(block);
        }
        let is_deep = prover.order == Order::Guided;
        match prover.defence(game, if is_deep { SlowWins::ALWAYS } else { SlowWins::NEVER }).await {
            Defence::Lost(proof) => return Ruling::Right(prover.longest_defence(game, &proof).await),
            Defence::Holds(reply) | Defence::Doubtful(reply) => escape = Some(reply),
        }
        let mut guided = prover_in(Order::Guided, effort);
        if !is_deep && let Defence::Lost(proof) = guided.defence(game, SlowWins::IF_LIKELY).await {
            return Ruling::Right(guided.longest_defence(game, &proof).await);
        }
    }
    if let Some(proof) = prover.refutation(game, true).await {
        return Ruling::Loses(proof);
    }
    if let Some(reply) = escape {
        return Ruling::Fizzles(reply);
    }
    // A four that only puts the attack off has not stopped it. On a small board the value is exact.
    match forced_block(game).filter(|_| !exact::is_small(game)) {
        Some(block) if prover.threat(&game.after(block)).await.is_some() => Ruling::Right(block),
        _ => Ruling::Solved,
    }
}

/// Whether the right move just played in `game`, which `reply` answers, has made the win longer than it had to be.
/// The length that the task states leaves `turns_left` more moves.
pub(crate) async fn is_slower(game: &Game, reply: Move, turns_left: u16, effort: u64) -> bool {
    let (mut prover, mut before, answered) = (prover(effort), game.clone(), game.after(reply));
    before.undo();
    let attacker = before.turn();
    if wins_within(&mut prover, &answered, attacker, turns_left).await {
        return false;
    }
    // The time may have been lost by an earlier move, and then this one is not to blame.
    match prover.win(&before, attacker).await {
        Some(quickest) if game.moves().last() != quickest.line.first() => {
            !wins_within(&mut prover, &answered, attacker, quickest.turns - 1).await
        }
        _ => false,
    }
}

async fn wins_within(prover: &mut Prover, game: &Game, attacker: Player, turns: u16) -> bool {
    turns > 0 && matches!(prover.verdict(game, attacker, turns, false).await, Verdict::Win(_))
}
