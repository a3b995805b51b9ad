//! The moves that leave a position most even, for preparing an opening.

use std::cell::Cell;
use std::rc::Rc;

use serde::Deserialize;
use tsify::Tsify;

use super::work::Work;
use crate::bots::judge::{Judge, near_stones, unlike};
use crate::engine::evaluator::Evaluator;
use crate::engine::search::SearchOptions;
use crate::engine::slices::Sliced;
use crate::rules::{BEFORE_THE_FIFTH, Game, Opening, Point, Rule, lines_from_centre};

/// About two seconds' work.
const NODES: u64 = 1_200_000;

/// The most even comes first. Each score is for the side to move, and calibrated against real results.
pub(super) type EvenMoves = Vec<(Point, i32)>;

#[derive(Deserialize, Tsify)]
pub(super) struct EvenRequest {
    pub(super) position: Game,
    /// The rule whose zones the move must keep to.
    opening: Option<Opening>,
}

/// Both of renju's opening rules have the same zones for three stones, so those hold where none is named.
fn places(game: &Game, opening: Option<Opening>) -> Vec<Point> {
    let (rules, ply) = (game.rules(), game.moves().len());
    let starts_at_centre =
        game.board().stone_count() == ply && game.moves().first().is_none_or(|&first| first == rules.centre().into());
    let is_renju_opening = starts_at_centre && rules.rule() == Rule::Renju;
    let reach = opening.or(is_renju_opening.then_some(Opening::Soosyrv8)).and_then(|opening| opening.reach(ply));
    let is_in_zone = |&point: &Point| reach.is_none_or(|reach| lines_from_centre(game, point) <= reach);
    // On an empty board, only nearness to an edge can take away the first move's lead. An eighth of it has every case.
    let is_in_eighth = |point: &Point| point.column() <= point.row() && point.row() <= rules.centre().row();
    match game.board().stone_count() {
        0 => game.legal_points().filter(is_in_eighth).filter(is_in_zone).collect(),
        _ => {
            let places = near_stones(game, true).into_iter().filter(is_in_zone).collect();
            // Nearer an edge, points that the shape makes alike may differ.
            if starts_at_centre && ply <= BEFORE_THE_FIFTH { unlike(game, places) } else { places }
        }
    }
}

pub(super) struct Balancing {
    work: Sliced<'static, EvenMoves>,
    is_hurried: Rc<Cell<bool>>,
}

impl Balancing {
    pub(super) fn new(EvenRequest { position: game, opening }: EvenRequest) -> Self {
        let evaluator = Evaluator::strongest(game.rules());
        let calibration = evaluator.calibration;
        let judge = Judge::new(SearchOptions { nodes: NODES, ..SearchOptions::default() }, evaluator);
        let is_hurried = Rc::clone(&judge.is_hurried);
        let work = Sliced::new(async move {
            let places = places(&game, opening);
            let moves = if places.is_empty() { Vec::new() } else { judge.most_even(&game, places).await };
            moves.into_iter().map(|(point, score)| (point, calibration.apply(score))).collect()
        });
        Self { work, is_hurried }
    }
}

impl Work for Balancing {
    type Answer = EvenMoves;

    fn step(&mut self, _nodes: u32, _elapsed_ms: u32) -> Option<EvenMoves> {
        self.work.advance()
    }

    fn finish(&mut self) -> EvenMoves {
        self.is_hurried.set(true);
        self.work.complete()
    }
}
