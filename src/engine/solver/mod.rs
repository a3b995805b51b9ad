//! Proofs of forced wins. `docs/solver.md` says exactly what is proven and what is refuted.
//!
//! A VCF is a victory by continuous fours, and a VCT one by continuous threats. Nothing here reads
//! a clock: work is counted in nodes, and how it is sliced does not change the answer.

mod expand;
mod fixed_order;
mod fours;
mod goal;
mod graph;
mod guide;
mod strategy;
#[cfg(test)]
mod tests;

use super::board::Board;
use super::evaluator::Evaluator;
use super::network::Inference;
use crate::rules::{Game, Move};
use fours::Probe;
pub(crate) use goal::{Goal, Kind, Order};
use graph::Graph;
use guide::Guide;
pub(crate) use strategy::Strategy;

/// A browser tab shares its memory with the engine.
const BROWSER_BYTES: usize = 12 << 20;
/// A search that has stored this much gives up.
const MOST_BYTES: usize = if cfg!(target_arch = "wasm32") { BROWSER_BYTES } else { 1 << 30 };

/// A proven win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    /// One line of it, from the side to move to the five, against the most stubborn defence in the proof.
    pub(crate) line: Vec<Move>,
    /// No defence holds out for more of the attacker's moves than this, the five included.
    pub(crate) turns: u16,
}

/// What is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win(Proof),
    /// No win of the kind and length asked for exists.
    None,
    Unknown,
}

/// A search for a forced win, run in slices.
pub(crate) struct Solver {
    goal: Goal,
    order: Order,
    probe: Probe,
    guide: Guide,
    /// `None` once there is nothing more to find out.
    search: Option<Graph>,
    verdict: Verdict,
    #[cfg(any(feature = "site", not(target_arch = "wasm32")))]
    proven: Option<Graph>,
}

impl Solver {
    /// A search in the classical evaluator's order, which is the same in every build.
    #[cfg(test)]
    pub(crate) fn new(game: &Game, goal: Goal) -> Self {
        Self::in_order(Order::Guided, game, goal)
    }

    pub(crate) fn in_order(order: Order, game: &Game, goal: Goal) -> Self {
        Self::start(order, Evaluator::CLASSICAL, game, goal)
    }

    pub(crate) fn guided_by(evaluator: Evaluator, game: &Game, goal: Goal) -> Self {
        Self::start(Order::Guided, evaluator, game, goal)
    }

    fn start(order: Order, evaluator: Evaluator, game: &Game, goal: Goal) -> Self {
        let board = Board::new(game);
        let mut guide = Guide::default();
        guide.inference = evaluator.network.map(|network| Inference::new(&network, &board));
        let mut solver = Self {
            goal,
            order,
            probe: Probe { board, nodes: 0, is_first_pass: order == Order::Fixed && goal.kind != Kind::Vcf },
            guide,
            search: None,
            verdict: Verdict::Unknown,
            #[cfg(any(feature = "site", not(target_arch = "wasm32")))]
            proven: None,
        };
        match game.outcome() {
            None => solver.restart(),
            Some(end) if end.winner == Some(goal.attacker) => {
                solver.verdict = Verdict::Win(Proof { line: Vec::new(), turns: 0 });
            }
            Some(_) => solver.verdict = Verdict::None,
        }
        solver
    }

    /// Searches about `nodes` more nodes, and says whether the search has ended.
    pub(crate) fn run(&mut self, nodes: u64) -> bool {
        let stop = self.probe.nodes.saturating_add(nodes);
        while let Some(search) = &mut self.search {
            if search.is_done() {
                self.conclude();
            } else if search.bytes() > MOST_BYTES || !search.reserve_step() {
                self.search = None;
            } else if self.probe.nodes < stop {
                search.step(&mut self.probe, &mut self.guide);
            } else {
                return false;
            }
        }
        true
    }

    /// What is known so far. While a shorter win is sought, it is the best one yet.
    pub(crate) const fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    pub(crate) const fn nodes(&self) -> u64 {
        self.probe.nodes
    }

    /// Whether the search has stored all that a browser allows. Whoever stops then answers alike everywhere.
    pub(crate) fn fills_a_browser(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.bytes() >= BROWSER_BYTES)
    }

    /// The whole proof of the win in the verdict. `game` is the one that the solver was given.
    #[cfg(any(feature = "site", not(target_arch = "wasm32")))]
    pub(crate) fn strategy(&mut self, game: &Game) -> Option<Strategy<'_>> {
        let proof = self.proven.as_ref()?;
        // A search for a shorter win has left its stones on the board.
        (self.search, self.probe.board, self.probe.is_first_pass) = (None, Board::new(game), false);
        Some(Strategy { probe: &mut self.probe, proof, attacker: self.goal.attacker })
    }

    fn restart(&mut self) {
        let role = self.probe.role(self.goal.attacker);
        self.search =
            Some(Graph::new(&mut self.probe, &mut self.guide, self.goal.kind, self.order, role, self.goal.turns));
    }

    fn conclude(&mut self) {
        let Some(search) = self.search.take() else { return };
        if let Some(turns) = search.proven_turns() {
            let was_first_pass = std::mem::take(&mut self.probe.is_first_pass);
            let line = Strategy { probe: &mut self.probe, proof: &search, attacker: self.goal.attacker }.line();
            self.probe.is_first_pass = was_first_pass;
            self.verdict = Verdict::Win(Proof { line, turns });
            #[cfg(any(feature = "site", not(target_arch = "wasm32")))]
            self.proven.replace(search);
            if self.goal.shortest && turns > 1 {
                self.goal.turns = turns - 1;
                self.restart();
            }
        } else if std::mem::take(&mut self.probe.is_first_pass) {
            // Its failure refutes nothing.
            drop(search);
            self.restart();
        } else if self.verdict == Verdict::Unknown {
            self.verdict = Verdict::None;
        }
    }
}
