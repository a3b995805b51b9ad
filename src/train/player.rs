//! The engine under given weights, numbers and limits, and the openings that it starts from.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::about;
use super::tables::weights_file;
use crate::engine::board::Board;
use crate::engine::evaluator::Evaluator;
use crate::engine::network::Network;
use crate::engine::rule_tables::RuleTables;
use crate::engine::score::Score;
use crate::engine::search::{Search, SearchOptions};
use crate::engine::transposition::TranspositionTable;
use crate::rules::{Game, Point, Rule, Rules};

/// The side of the board that training is done on.
pub(super) const SIDE: u8 = 15;
const JUDGING_NODES: u64 = 2_000;
/// Nodes between two looks at the clock.
const SLICE_NODES: u64 = 50;
const NODES_PER_MICROSECOND: u64 = 2;

pub(super) fn rules(rule: Rule, side: u8) -> Result<Rules, String> {
    Rules::new(side, side, 5, rule).map_err(|error| error.to_string())
}

pub(super) fn read_network(path: &Path) -> Result<Arc<Network>, String> {
    let bytes = std::fs::read(path).map_err(|error| about(path, &error))?;
    Network::from_bytes(&bytes).map(Arc::new).map_err(|_| about(path, &"not a network of this version and shape"))
}

/// What each move may take.
#[derive(Clone, Copy)]
pub(super) enum Limit {
    Nodes(u64),
    Microseconds(u64),
}

#[derive(Clone)]
pub(super) struct Contender {
    tables: Arc<RuleTables>,
    pub(super) evaluator: Evaluator,
    limit: Limit,
}

impl Contender {
    pub(super) fn by_tables(rules: Rules, nodes: u64) -> Self {
        Self { tables: RuleTables::shared(rules), evaluator: Evaluator::CLASSICAL, limit: Limit::Nodes(nodes) }
    }

    /// Reads `tables` or `network`, either with `=FILE`, then changes such as `,nodes=9000,razor=60`.
    pub(super) fn parse(text: &str, rules: Rules, nodes: u64) -> Result<Self, String> {
        let mut engine = Self::by_tables(rules, nodes);
        let mut parts = text.split(',').map(|part| part.split_once('=').map_or((part, None), |(a, b)| (a, Some(b))));
        match parts.next().unwrap_or_default() {
            ("tables", None) => {}
            ("tables", Some(path)) => {
                engine.tables = RuleTables::new(rules, &weights_file::read(Path::new(path))?).into()
            }
            ("network", None) => {
                engine.evaluator = Evaluator::with(Network::shipped().ok_or("the shipped network is damaged")?)
            }
            ("network", Some(path)) => engine.evaluator = Evaluator::with(read_network(Path::new(path))?),
            _ => return Err(format!("\"{text}\" does not begin with tables or network")),
        }
        for (name, value) in parts {
            let bad = || format!("\"{name}\" needs to be nodes, microseconds or a tuned number, with =NUMBER");
            let number: i32 = value.and_then(|value| value.parse().ok()).ok_or_else(bad)?;
            match name {
                "nodes" => engine.limit = Limit::Nodes(number.try_into().map_err(|_| bad())?),
                "microseconds" => engine.limit = Limit::Microseconds(number.try_into().map_err(|_| bad())?),
                _ => {
                    *engine.evaluator.tuning.knobs().into_iter().find(|knob| knob.0 == name).ok_or_else(bad)?.1 = number
                }
            }
        }
        Ok(engine)
    }

    pub(super) fn board(&self, game: &Game) -> Board {
        Board::with_tables(game, Arc::clone(&self.tables))
    }

    /// A table for one game.
    pub(super) fn table(&self) -> Arc<TranspositionTable> {
        let nodes = match self.limit {
            Limit::Nodes(nodes) => nodes,
            Limit::Microseconds(time) => time * NODES_PER_MICROSECOND,
        };
        Arc::new(TranspositionTable::for_nodes(4 * nodes))
    }

    pub(super) fn search(&self, game: &Game, table: &Arc<TranspositionTable>, settings: SearchOptions) -> Search {
        table.advance_age();
        let start =
            |settings| Search::with_table(self.board(game), Arc::clone(table), settings, self.evaluator.clone());
        match self.limit {
            Limit::Nodes(nodes) => start(SearchOptions { nodes, ..settings }).finish(),
            Limit::Microseconds(time) => {
                let (mut search, end) = (start(settings), Instant::now() + Duration::from_micros(time));
                while !search.step(SLICE_NODES) && Instant::now() < end {}
                search
            }
        }
    }

    /// A few random stones close together, which this engine judges within `margin` of even.
    pub(super) fn opening(&self, rules: Rules, margin: Score, rng: &mut Rng) -> Game {
        loop {
            let mut game = Game::new(rules);
            let centre = [rng.u8(2..rules.width() - 2), rng.u8(2..rules.height() - 2)];
            let (stones, radius) = (rng.u8(2..=8), rng.u8(2..=4));
            while game.moves().len() < stones.into() {
                let [column, row] = centre.map(|at| rng.u8(at.saturating_sub(radius)..=at + radius));
                // A point that is taken or off the board is simply drawn again.
                game.play(Point::new(column, row)).ok();
            }
            let score = |nodes| {
                let judge = Self { limit: Limit::Nodes(nodes), ..self.clone() };
                judge
                    .search(&game, &judge.table(), SearchOptions { wants_score: true, ..SearchOptions::default() })
                    .score()
            };
            // A glance rejects most openings for a tenth of the work.
            if score(JUDGING_NODES / 10).abs() <= 2 * margin && score(JUDGING_NODES).abs() <= margin {
                return game;
            }
        }
    }
}
