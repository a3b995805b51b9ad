//! The engine under given weights, numbers and limits, and the openings that it starts from.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use fastrand::Rng;

use super::classical_file;
use crate::engine::board::Board;
use crate::engine::evaluator::Evaluator;
use crate::engine::network::Network;
use crate::engine::rule_tables::RuleTables;
use crate::engine::score::Score;
use crate::engine::search::effort::MOVES_TO_PLAN_FOR;
use crate::engine::search::{Search, SearchOptions};
use crate::engine::transposition::TranspositionTable;
use crate::rules::{Game, Point, Rule, Rules};

/// The side of the board that training is done on.
pub(super) const SIDE: u8 = 15;
const JUDGING_NODES: u64 = 2_000;
/// Nodes between two looks at the clock.
const SLICE_NODES: u64 = 50;
const NODES_PER_MICROSECOND: u64 = 2;

/// Reads `--size`.
pub(super) fn side_parser() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(9..=22)
}

pub(super) fn rules(rule: Rule, side: u8) -> Result<Rules> {
    Ok(Rules::new(side, side, 5, rule)?)
}

pub(super) fn usual(rule: Rule) -> Rules {
    rules(rule, SIDE).expect("every rule suits this side")
}

fn read_network(path: &Path) -> Result<Arc<Network>> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    Network::from_bytes(&bytes)
        .map(Arc::new)
        .map_err(|_| anyhow!("{}: not a network of this version and shape", path.display()))
}

/// The present name of a tuned number, so that commands written with an earlier one still work.
pub(super) fn knob_name(name: &str) -> &str {
    match name {
        "count_base" => "move_count_base",
        "count_linear" => "move_count_linear",
        "count_square" => "move_count_square",
        "count_losing" => "move_count_losing",
        "late_reduction" => "late_move_reduction",
        "principal_relief" => "pv_relief",
        "unknown_reduction" => "internal_iterative_reduction",
        "second_look_base" => "refinement_base",
        "second_look_per_turn" => "refinement_per_turn",
        name => name,
    }
}

/// What each move may take.
#[derive(Clone, Copy)]
enum Limit {
    Nodes(u64),
    Microseconds(u64),
    /// A share of these nodes, which are what is left for the whole game.
    Clock(u64),
}

#[derive(Clone)]
pub(super) struct Contender {
    /// Those of a file of weights, which serve one rule. Without them it plays any.
    own_tables: Option<Arc<RuleTables>>,
    pub(super) evaluator: Evaluator,
    limit: Limit,
    /// Nodes that it searches on the opponent's time.
    pondering: u64,
}

impl Contender {
    pub(super) const fn classical(nodes: u64) -> Self {
        Self { own_tables: None, evaluator: Evaluator::CLASSICAL, limit: Limit::Nodes(nodes), pondering: 0 }
    }

    /// Reads `classical` or `network`, either with `=FILE`, then changes such as `,nodes=9000,razor=60`.
    pub(super) fn parse(text: &str, rules: Rules, nodes: u64) -> Result<Self> {
        let mut engine = Self::classical(nodes);
        let mut parts = text.split(',').map(|part| part.split_once('=').map_or((part, None), |(a, b)| (a, Some(b))));
        match parts.next().unwrap_or_default() {
            ("classical" | "tables", None) => {}
            ("classical" | "tables", Some(path)) => {
                engine.own_tables = Some(RuleTables::new(rules, &classical_file::read(Path::new(path))?).into());
            }
            ("network", None) => {
                engine.evaluator = Evaluator::with(Network::shipped().context("the shipped network is damaged")?);
            }
            ("network", Some(path)) => engine.evaluator = Evaluator::with(read_network(Path::new(path))?),
            _ => bail!("\"{text}\" does not begin with classical or network"),
        }
        for (name, value) in parts {
            let number = value.and_then(|value| value.parse().ok());
            engine.set(name, number.with_context(|| format!("\"{name}\" needs =NUMBER, up to {}", i32::MAX))?)?;
        }
        Ok(engine)
    }

    fn set(&mut self, name: &str, number: i32) -> Result<()> {
        let amount = || u64::try_from(number).map_err(|_| anyhow!("\"{name}\" cannot be negative"));
        match knob_name(name) {
            "nodes" => self.limit = Limit::Nodes(amount()?),
            "microseconds" => self.limit = Limit::Microseconds(amount()?),
            "clock" => self.limit = Limit::Clock(amount()?),
            "ponder" => self.pondering = amount()?,
            name => match self.evaluator.tuning.knobs().into_iter().find(|knob| knob.0 == name) {
                Some(knob) => *knob.1 = number,
                None => bail!("\"{name}\" is not nodes, microseconds, clock, ponder or a tuned number"),
            },
        }
        Ok(())
    }

    pub(super) const fn has_own_tables(&self) -> bool {
        self.own_tables.is_some()
    }

    pub(super) fn board(&self, game: &Game) -> Board {
        self.own_tables.clone().map_or_else(|| Board::new(game), |tables| Board::with_tables(game, tables))
    }

    /// A table for one game.
    pub(super) fn table(&self) -> Arc<TranspositionTable> {
        let nodes = match self.limit {
            Limit::Nodes(nodes) => nodes,
            Limit::Microseconds(time) => time * NODES_PER_MICROSECOND,
            Limit::Clock(left) => left / u64::from(MOVES_TO_PLAN_FOR),
        };
        Arc::new(TranspositionTable::for_nodes(4 * nodes.max(self.pondering)))
    }

    pub(super) fn search(&self, game: &Game, table: &Arc<TranspositionTable>, options: SearchOptions) -> Search {
        self.search_board(self.board(game), table, options)
    }

    pub(super) fn search_board(&self, board: Board, table: &Arc<TranspositionTable>, options: SearchOptions) -> Search {
        table.advance_age();
        let start = |options| Search::with_table(board, Arc::clone(table), options, self.evaluator.clone());
        match self.limit {
            Limit::Nodes(nodes) => start(SearchOptions { nodes, ..options }).finish(),
            Limit::Microseconds(time) => {
                let (mut search, end) = (start(options), Instant::now() + Duration::from_micros(time));
                while !search.step(SLICE_NODES) && Instant::now() < end {}
                search
            }
            Limit::Clock(left) => {
                let (mut search, usual) = (start(options), left / u64::from(MOVES_TO_PLAN_FOR));
                while !search.step(SLICE_NODES) && 100 * search.nodes() < usual * u64::from(search.time_percent()) {}
                search
            }
        }
    }

    /// Chooses a move in a game on which it has `spent` some nodes already, and ponders on the reply.
    pub(super) fn take_turn(&self, game: &Game, table: &Arc<TranspositionTable>, seed: u64, spent: u64) -> Search {
        let options = SearchOptions { seed, ..SearchOptions::default() };
        let search = match self.limit {
            Limit::Clock(whole) => self.within(Limit::Clock(whole.saturating_sub(spent))).search(game, table, options),
            _ => self.search(game, table, options),
        };
        if self.pondering > 0
            && let game = game.after(search.best_move())
            && game.outcome().is_none()
        {
            let options = SearchOptions { wants_score: true, ..options };
            self.within(Limit::Nodes(self.pondering)).search(&game, table, options);
        }
        search
    }

    fn within(&self, limit: Limit) -> Self {
        Self { limit, ..self.clone() }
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
                let judge = self.within(Limit::Nodes(nodes));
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
