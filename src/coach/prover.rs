//! The two questions that the coach asks, within a budget: is there a forced win, and is there a defence?

use super::exact;
use super::threats::winning_points;
use crate::engine::score::{INFINITE, Score, is_loss};
use crate::engine::search::{Search, SearchOptions};
use crate::engine::slices::{SLICE_NODES, pause};
use crate::engine::solver::{Goal, Kind, Order, Proof, Solver, Verdict};
use crate::rules::{Game, Move, Player, Point};

/// Setting up a board takes about as long as this many nodes.
const SET_UP_NODES: u64 = 300;
/// For the engine's choice of which defence to try first.
const ADVICE_NODES: u64 = 15_000;
/// Longer wins are not looked for.
pub(super) const MOST_TURNS: u16 = 30;

/// When to look for a win that needs a slow move: if the engine puts the attacker at least this far ahead.
#[derive(Clone, Copy)]
pub(crate) struct SlowWins(Score);

impl SlowWins {
    pub(crate) const NEVER: Self = Self(INFINITE);
    pub(crate) const IF_LIKELY: Self = Self(450);
    pub(crate) const ALWAYS: Self = Self(-INFINITE);
}

/// How the side to move fares against the other side's attack.
pub(crate) enum Defence {
    /// No forced win was found after this move.
    Holds(Move),
    /// Neither a defence nor a proof was found; this is the engine's move.
    Doubtful(Move),
    /// Every move loses.
    Lost(Proof),
}

pub(crate) struct Prover {
    /// The most nodes for one proof.
    pub(crate) nodes_each: u64,
    pub(crate) nodes_left: u64,
    pub(crate) order: Order,
}

/// The same proof from one move earlier. `is_attack` says whose move that is.
pub(super) fn preceded(mut proof: Proof, play: Move, is_attack: bool) -> Proof {
    proof.line.insert(0, play);
    proof.turns += u16::from(is_attack);
    proof
}

/// The point that the side to move must take to stop a win, if there is just one such threat.
pub(super) fn forced_block(game: &Game) -> Option<Move> {
    match winning_points(game.board(), game.turn().other())[..] {
        [point] if game.check(point.into()).is_ok() => Some(point.into()),
        _ => None,
    }
}

impl Prover {
    /// Runs the solver until it ends, or has had `nodes` nodes or all that are left.
    pub(super) async fn solve(&mut self, game: &Game, goal: Goal, nodes: u64) -> Solver {
        let mut solver = Solver::in_order(self.order, game, goal);
        loop {
            pause().await;
            if solver.run(SLICE_NODES) || solver.nodes() >= nodes.min(self.nodes_left) || solver.fills_a_browser() {
                break;
            }
        }
        self.nodes_left = self.nodes_left.saturating_sub(solver.nodes() + SET_UP_NODES);
        solver
    }

    /// A forced win in at most `turns` moves. With `shortest`, the shortest that the budget finds.
    pub(crate) async fn verdict(&mut self, game: &Game, attacker: Player, mut turns: u16, shortest: bool) -> Verdict {
        if exact::is_small(game) {
            pause().await;
            return exact::verdict(game, attacker, turns);
        }
        let mut best = Verdict::Unknown;
        // Fours alone are far quicker to try, and bound the length of what else is worth trying.
        for kind in [Kind::Vcf, Kind::Vct] {
            if self.nodes_left.min(self.nodes_each) == 0 {
                break;
            }
            let goal = Goal { kind, attacker, turns: turns.min(MOST_TURNS), shortest };
            match self.solve(game, goal, self.nodes_each / if kind == Kind::Vcf { 4 } else { 1 }).await.verdict() {
                Verdict::Win(proof) => {
                    best = Verdict::Win(proof.clone());
                    if !shortest || proof.turns <= 2 {
                        break;
                    }
                    turns = proof.turns - 1;
                }
                Verdict::None if kind == Kind::Vct && matches!(best, Verdict::Unknown) => best = Verdict::None,
                _ => {}
            }
        }
        best
    }

    /// The shortest forced win that the budget finds.
    pub(crate) async fn win(&mut self, game: &Game, attacker: Player) -> Option<Proof> {
        match self.verdict(game, attacker, MOST_TURNS, true).await {
            Verdict::Win(proof) => Some(proof),
            _ => None,
        }
    }

    /// The engine's move, and its score for the side to move.
    async fn advice(&mut self, game: &Game) -> (Move, Score) {
        let mut search =
            Search::new(game, SearchOptions { nodes: ADVICE_NODES, wants_score: true, ..SearchOptions::default() });
        while !search.step(SLICE_NODES) {
            pause().await;
        }
        self.nodes_left = self.nodes_left.saturating_sub(search.nodes());
        (search.best_move(), search.score())
    }

    /// A forced win by any moves. It may take twice the nodes of a win by threats.
    async fn any_win(&mut self, game: &Game, attacker: Player, shortest: bool) -> Option<Proof> {
        let goal = Goal { kind: Kind::Any, attacker, turns: MOST_TURNS, shortest };
        match self.solve(game, goal, 2 * self.nodes_each).await.verdict() {
            Verdict::Win(proof) => Some(proof.clone()),
            _ => None,
        }
    }

    /// For a side to move that has no known win by threats: a win with slow moves, if the engine thinks one likely.
    pub(crate) async fn slow_win(&mut self, game: &Game, shortest: bool) -> Option<Proof> {
        if game.outcome().is_some() || exact::is_small(game) || self.advice(game).await.1 < SlowWins::IF_LIKELY.0 {
            return None;
        }
        self.any_win(game, game.turn(), shortest).await
    }

    /// What the waiting side would force if it could move again.
    pub(crate) async fn threat(&mut self, game: &Game) -> Option<Proof> {
        let attacker = game.turn().other();
        self.win(&Game::from_board(game.board().clone(), attacker), attacker).await
    }

    /// A forced win for the side to move, even one that must first answer a four and only then goes on.
    pub(crate) async fn refutation(&mut self, game: &Game, shortest: bool) -> Option<Proof> {
        match self.verdict(game, game.turn(), MOST_TURNS, shortest).await {
            Verdict::Win(proof) => return Some(proof),
            _ if exact::is_small(game) => return None,
            _ => {}
        }
        let block = forced_block(game)?;
        match Box::pin(self.defence(&game.after(block), SlowWins::NEVER)).await {
            Defence::Lost(proof) => Some(preceded(proof, block, true)),
            _ => None,
        }
    }

    /// Looks for a move after which no win by threats is found, the engine's own first.
    pub(crate) async fn defence(&mut self, game: &Game, slow_wins: SlowWins) -> Defence {
        if let Some(proof) = self.win(game, game.turn().other()).await {
            return Defence::Lost(proof);
        }
        if game.outcome().is_some() {
            return Defence::Holds(Move::Pass);
        }
        let (advice, score) = self.advice(game).await;
        if -score >= slow_wins.0
            && !exact::is_small(game)
            && let Some(proof) = self.any_win(game, game.turn().other(), false).await
        {
            return Defence::Lost(proof);
        }

        let mut longest = Proof { line: Vec::new(), turns: 0 };
        for play in replies(game, advice) {
            match self.refutation(&game.after(play), false).await {
                Some(proof) if proof.turns > longest.turns => longest = preceded(proof, play, false),
                Some(_) => {}
                None if is_loss(score) || self.nodes_left == 0 => return Defence::Doubtful(play),
                None => return Defence::Holds(play),
            }
        }
        Defence::Lost(longest)
    }

    /// In a position that `proof` shows to be lost, a move after which no quicker win is found.
    pub(crate) async fn longest_defence(&mut self, game: &Game, proof: &Proof) -> Move {
        for play in replies(game, proof.line[0]) {
            let verdict = self.verdict(&game.after(play), game.turn().other(), proof.turns - 1, false).await;
            if !matches!(verdict, Verdict::Win(_)) {
                return if self.nodes_left == 0 { proof.line[0] } else { play };
            }
        }
        proof.line[0]
    }
}

/// `first`, then every other legal move, a pass included where the rule allows one.
fn replies(game: &Game, first: Move) -> Vec<Move> {
    let mut moves = vec![first];
    for index in 0..=game.rules().area() {
        let play = game.rules().point_at(index).map_or(Move::Pass, Point::into);
        if play != first && game.check(play).is_ok() {
            moves.push(play);
        }
    }
    moves
}
