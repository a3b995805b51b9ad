//! The engine's best few lines in a position.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::work::Work;
use crate::engine::board::Board;
use crate::engine::evaluator::{Calibration, Evaluator};
use crate::engine::score::turns_to_five;
use crate::engine::search::{Search, SearchOptions, Variation};
use crate::engine::transposition::TranspositionTable;
use crate::rules::{Game, IllegalMove, Point};
use crate::session::Refusal;

/// A long analysis gets no larger table than a search of this many nodes.
const TABLE_NODES: u64 = 2_000_000;

#[derive(Deserialize, Tsify)]
pub(super) struct AnalysisRequest {
    position: Game,
    /// Without this, it goes on until it is stopped or has nothing more to find.
    #[tsify(optional)]
    nodes: Option<u32>,
    lines: u8,
}

impl AnalysisRequest {
    pub(super) fn wants_network(&self) -> bool {
        Evaluator::network_suits(self.position.rules())
    }
}

#[derive(Serialize, Tsify)]
pub(super) struct Analysis {
    depth: u32,
    /// The best comes first.
    lines: Vec<ScoredLine>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ScoredLine {
    /// For the side to move, and calibrated against real results.
    score: i32,
    /// If the search saw the end: in how many of its own moves the winner wins.
    wins_in: Option<u32>,
    moves: Vec<Point>,
}

pub(super) struct Analysing {
    search: Search,
    calibration: Calibration,
}

impl Analysing {
    pub(super) fn new(request: &AnalysisRequest) -> Result<Self, Refusal> {
        let (game, nodes) = (&request.position, request.nodes.map_or(u64::MAX, u64::from));
        if game.outcome().is_some() {
            return Err(Refusal::Illegal(IllegalMove::GameOver, Vec::new()));
        }
        let multi_pv = request.lines.max(1).into();
        let options = SearchOptions { nodes, multi_pv, wants_score: true, ..SearchOptions::default() };
        let table = Arc::new(TranspositionTable::for_nodes(nodes.min(TABLE_NODES)));
        let evaluator = Evaluator::strongest(game.rules());
        let calibration = evaluator.calibration;
        Ok(Self { search: Search::with_table(Board::new(game), table, options, evaluator), calibration })
    }
}

impl Work for Analysing {
    type Answer = Analysis;

    fn step(&mut self, nodes: u32, _elapsed_ms: u32) -> Option<Analysis> {
        self.search.step(nodes.into()).then(|| self.finish())
    }

    fn finish(&mut self) -> Analysis {
        let scored = |line: &Variation| ScoredLine {
            score: self.calibration.apply(line.score),
            wins_in: turns_to_five(line.score).map(|turns| turns.div_ceil(2) as u32),
            moves: line.moves.clone(),
        };
        Analysis { depth: self.search.depth(), lines: self.search.variations().iter().map(scored).collect() }
    }

    fn progress(&mut self) -> Option<Analysis> {
        Some(self.finish())
    }
}
