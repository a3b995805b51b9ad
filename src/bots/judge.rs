//! The searches behind the choices of an opening, which weigh several moves and not only the best.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use fastrand::Rng;

use crate::engine::board::Board;
use crate::engine::evaluator::Evaluator;
use crate::engine::moves::root_moves;
use crate::engine::score::Score;
use crate::engine::search::{Search, SearchOptions};
use crate::engine::slices::{SLICE_NODES, pause};
use crate::engine::sorting::sort_by_key;
use crate::engine::transposition::TranspositionTable;
use crate::rules::{Game, Point, are_symmetric};

/// A move, and its score for the side that plays it.
pub(crate) type Weighed = (Point, Score);

pub(crate) struct Judge {
    /// Its `nodes` are for the whole decision.
    options: SearchOptions,
    evaluator: Evaluator,
    table: Arc<TranspositionTable>,
    /// Once this is set, each search ends after one more slice.
    pub(crate) is_hurried: Rc<Cell<bool>>,
}

impl Judge {
    pub(crate) fn new(options: SearchOptions, evaluator: Evaluator) -> Self {
        Self {
            table: TranspositionTable::for_nodes(options.nodes).into(),
            options,
            evaluator,
            is_hurried: Rc::default(),
        }
    }

    /// The `count` best of `moves`, or of all if there are none, best first. It takes one in `parts` of the nodes.
    pub(super) async fn rank(&self, game: &Game, moves: &[Point], count: usize, parts: u64) -> Vec<Weighed> {
        let mut search = self.search(game, moves, count, parts);
        while !search.step(SLICE_NODES) && !self.is_hurried.get() {
            pause().await;
        }
        let mut ranked: Vec<Weighed> = search.variations().iter().map(|line| (line.moves[0], line.score)).collect();
        // An iteration that was cut short leaves its lines out of order.
        sort_by_key(&mut ranked, |&(_, score)| -score);
        ranked
    }

    fn search(&self, game: &Game, moves: &[Point], count: usize, parts: u64) -> Box<Search> {
        let board = Board::new(game);
        let moves =
            if moves.is_empty() { root_moves(&board) } else { moves.iter().map(|&point| point.into()).collect() };
        let options =
            SearchOptions { nodes: self.options.nodes / parts, multi_pv: count, wants_score: true, ..self.options };
        Box::new(Search::among(moves, board, Arc::clone(&self.table), options, self.evaluator.clone()))
    }

    /// A few of `moves`, from the one that leaves the most even position. Each round looks deeper at fewer.
    pub(crate) async fn most_even(&self, game: &Game, mut moves: Vec<Point>) -> Vec<Weighed> {
        const KEPT: [usize; 3] = [12, 5, 5];
        let mut ranked = Vec::new();
        for kept in KEPT {
            ranked = self.rank(game, &moves, moves.len(), KEPT.len() as u64).await;
            sort_by_key(&mut ranked, |&(_, score)| score.abs());
            ranked.truncate(kept);
            moves = ranked.iter().map(|&(point, _)| point).collect();
            if self.is_hurried.get() {
                break;
            }
        }
        ranked
    }
}

/// `count` of `points` in a random order, or all if there are fewer.
pub(super) fn draw(mut points: Vec<Point>, count: usize, rng: &mut Rng) -> Vec<Point> {
    (0..count.min(points.len())).map(|_| points.swap_remove(rng.u32(..points.len() as u32) as usize)).collect()
}

/// The legal points that leave the game open, near the stones or, if `is_wide`, a line further out. A stone well away
/// from the others is the way to take back a lead.
pub(crate) fn near_stones(game: &Game, is_wide: bool) -> Vec<Point> {
    let near = Board::new(game).near_stones();
    let near = if is_wide { near.surroundings() } else { near };
    let leaves_open = |point: Point| {
        let mut after = game.clone();
        after.play(point).is_ok() && after.outcome().is_none()
    };
    game.legal_points().filter(|&point| near.contains(point.into()) && leaves_open(point)).collect()
}

/// One of each set of symmetric points.
pub(crate) fn unlike(game: &Game, points: Vec<Point>) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for point in points {
        if !kept.iter().any(|&earlier| are_symmetric(game, earlier, point)) {
            kept.push(point);
        }
    }
    kept
}
