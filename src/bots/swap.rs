//! The choices of the swap and swap2 openings.

use fastrand::Rng;

use super::decision::Decision;
use crate::engine::board::Board;
use crate::engine::score::Score;
use crate::engine::search::{Search, SearchOptions};
use crate::rules::{Game, Move, Player, Point};

/// A position this close to even gives the chooser nothing, so swap2's third option is taken.
const EVEN: Score = 40;
/// How many places are tried for the stone after which the other player chooses.
const CANDIDATES: usize = 20;
/// The first stone goes this far from an edge, where Black's first move counts for less.
const EDGE_DISTANCES: std::ops::RangeInclusive<u8> = 2..=3;

/// `score` is for `mover`, the colour that plays next.
pub(super) fn choose_side(score: Score, mover: Player, may_add: bool) -> Decision {
    if may_add && score.abs() < EVEN {
        Decision::AddTwo
    } else {
        Decision::Take(if score >= 0 { mover } else { mover.other() })
    }
}

/// Looks for the stone that leaves the most even position, searching one candidate after another.
pub(super) struct Balancer {
    game: Game,
    options: SearchOptions,
    untried: Vec<Point>,
    current: Option<(Point, Search)>,
    best: Option<Point>,
    least_imbalance: Score,
}

impl Balancer {
    /// Only the last of the `remaining` stones needs a search: it can make up for the others.
    pub(super) fn new(game: &Game, remaining: u8, options: SearchOptions) -> Self {
        let mut rng = Rng::with_seed(options.seed);
        let mut places = places(game, remaining <= 1);
        let mut draw = || (!places.is_empty()).then(|| places.swap_remove(rng.u32(..places.len() as u32) as usize));
        let best = draw();
        let untried = if remaining > 1 {
            Vec::new()
        } else {
            std::iter::from_fn(draw).take(CANDIDATES - 1).chain(best).collect()
        };
        let options = SearchOptions { nodes: options.nodes / CANDIDATES as u64, wants_score: true, ..options };
        Self { game: game.clone(), options, untried, current: None, best, least_imbalance: Score::MAX }
    }

    /// Searches at most about `nodes` more nodes, and says whether the choice is made.
    pub(super) fn step(&mut self, nodes: u64) -> bool {
        let Some((point, search)) = &mut self.current else {
            let Some(point) = self.untried.pop() else { return true };
            let mut after = self.game.clone();
            if after.play(point).is_ok() && after.outcome().is_none() {
                self.current = Some((point, Search::new(&after, self.options)));
            }
            return false;
        };
        if search.step(nodes) {
            if search.score().abs() < self.least_imbalance {
                (self.best, self.least_imbalance) = (Some(*point), search.score().abs());
            }
            self.current = None;
        }
        false
    }

    pub(super) fn best_move(&self) -> Move {
        self.best.map_or(Move::Pass, Move::from)
    }
}

/// The legal points near the stones or, on an empty board, towards an edge.
fn places(game: &Game, is_last: bool) -> Vec<Point> {
    let (rules, near) = (game.rules(), Board::new(game).near_stones());
    // A stone well away from the others is the way to take back a lead.
    let near = if is_last { near.surroundings() } else { near };
    let edge_distance = |point: Point| {
        let (column, row) = (point.column(), point.row());
        column.min(row).min(rules.width() - 1 - column).min(rules.height() - 1 - row)
    };
    let suits = |&point: &Point| match game.board().stone_count() {
        0 => EDGE_DISTANCES.contains(&edge_distance(point)),
        _ => near.contains(point.into()),
    };
    let suitable: Vec<Point> = game.legal_points().filter(suits).collect();
    if suitable.is_empty() { game.legal_points().collect() } else { suitable }
}
