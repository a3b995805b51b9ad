//! The two questions that the coach asks, within a budget: is there a forced win, and is there a defence?

use super::exact;
use super::slices::{SLICE_NODES, pause};
use super::threats::winning_points;
use crate::engine::score::is_loss;
use crate::engine::search::{Search, SearchOptions};
use crate::engine::solver::{Goal, Kind, Proof, Solver, Verdict};
use crate::rules::{Game, Move, Player, Point};

/// Setting up a board takes about as long as this many nodes.
const SET_UP_NODES: u64 = 300;
/// For the engine's choice of which defence to try first.
const ADVICE_NODES: u64 = 15_000;
/// Longer wins are not looked for.
pub(super) const MOST_TURNS: u16 = 30;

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
}

/// The game after a move that is known to be legal.
pub(super) fn after(game: &Game, play: Move) -> Game {
    let mut game = game.clone();
    game.play_recorded(play).ok();
    game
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
    /// A forced win in at most `turns` moves. With `shortest`, the shortest that the budget finds.
    pub(crate) async fn verdict(&mut self, game: &Game, attacker: Player, mut turns: u16, shortest: bool) -> Verdict {
        if exact::is_small(game) {
            pause().await;
            return exact::verdict(game, attacker, turns);
        }
        let mut best = Verdict::Unknown;
        // Fours alone are far quicker to try, and bound the length of what else is worth trying.
        for kind in [Kind::Vcf, Kind::Vct] {
            let limit = self.nodes_left.min(self.nodes_each / if kind == Kind::Vcf { 4 } else { 1 });
            if limit == 0 {
                break;
            }
            let mut solver = Solver::new(game, Goal { kind, attacker, turns: turns.min(MOST_TURNS), shortest });
            loop {
                pause().await;
                if solver.run(SLICE_NODES) || solver.nodes() >= limit {
                    break;
                }
            }
            self.nodes_left = self.nodes_left.saturating_sub(solver.nodes() + SET_UP_NODES);
            match solver.verdict() {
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
        match Box::pin(self.defence(&after(game, block))).await {
            Defence::Lost(proof) => Some(preceded(proof, block, true)),
            _ => None,
        }
    }

    /// Looks for a move that holds, the engine's own first. Trying every move proves wins by quiet
    /// moves too, which the solver alone does not see.
    pub(crate) async fn defence(&mut self, game: &Game) -> Defence {
        if let Some(proof) = self.win(game, game.turn().other()).await {
            return Defence::Lost(proof);
        }
        if game.outcome().is_some() {
            return Defence::Holds(Move::Pass);
        }
        let mut search =
            Search::new(game, SearchOptions { nodes: ADVICE_NODES, wants_score: true, ..SearchOptions::default() });
        while !search.step(SLICE_NODES) {
            pause().await;
        }
        self.nodes_left = self.nodes_left.saturating_sub(search.nodes());
        let (advice, looks_lost) = (search.best_move(), is_loss(search.score()));
        drop(search);

        let mut longest = Proof { line: Vec::new(), turns: 0 };
        for play in replies(game, advice) {
            match self.refutation(&after(game, play), false).await {
                Some(proof) if proof.turns > longest.turns => longest = preceded(proof, play, false),
                Some(_) => {}
                None if looks_lost || self.nodes_left == 0 => return Defence::Doubtful(play),
                None => return Defence::Holds(play),
            }
        }
        Defence::Lost(longest)
    }

    /// In a position that `proof` shows to be lost, a move after which no quicker win is found.
    pub(crate) async fn longest_defence(&mut self, game: &Game, proof: &Proof) -> Move {
        for play in replies(game, proof.line[0]) {
            let verdict = self.verdict(&after(game, play), game.turn().other(), proof.turns - 1, false).await;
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
