//! A verdict on every move of one position.

use super::{Goal, Solver, Verdict};
use crate::rules::{Game, Point};

/// Setting up a board for a move takes about as long as this many nodes.
const SET_UP_NODES: u64 = 300;

/// Solves the position after each legal move, in slices.
///
/// With the attacker to move, the moves with [`Verdict::Win`] are those that keep the win. With the
/// defender to move, those with [`Verdict::None`] hold, and the win with most turns is the longest defence.
pub(crate) struct Survey {
    game: Game,
    goal: Goal,
    nodes_each: u64,
    waiting: Vec<Point>,
    current: Option<(Point, Solver)>,
    verdicts: Vec<(Point, Verdict)>,
}

impl Survey {
    /// `goal.turns` counts from after the surveyed move. A move that takes more than `nodes_each` stays unknown.
    pub(crate) fn new(game: &Game, goal: Goal, nodes_each: u64) -> Self {
        let mut waiting: Vec<Point> = game.legal_points().collect();
        waiting.reverse();
        Self { game: game.clone(), goal, nodes_each, waiting, current: None, verdicts: Vec::new() }
    }

    /// Searches about `nodes` more nodes, and says whether every move has its verdict.
    pub(crate) fn run(&mut self, mut nodes: u64) -> bool {
        while nodes > 0 {
            let Some((point, solver)) = &mut self.current else {
                let Some(point) = self.waiting.pop() else { return true };
                if self.game.play(point).is_ok() {
                    let solver = Solver::new(&self.game, self.goal);
                    nodes = nodes.saturating_sub(SET_UP_NODES + solver.nodes());
                    self.current = Some((point, solver));
                    self.game.undo();
                }
                continue;
            };
            let before = solver.nodes();
            let has_ended = solver.run(nodes.min(self.nodes_each.saturating_sub(before)));
            nodes = nodes.saturating_sub(solver.nodes() - before);
            if has_ended || solver.nodes() >= self.nodes_each {
                self.verdicts.push((*point, solver.verdict().clone()));
                self.current = None;
            }
        }
        false
    }

    /// The moves judged so far, in reading order.
    pub(crate) fn verdicts(&self) -> &[(Point, Verdict)] {
        &self.verdicts
    }
}
