//! The engine under a given set of weights and numbers, and the openings that it starts from.

use std::sync::Arc;

use fastrand::Rng;

use crate::engine::board::Board;
use crate::engine::score::Score;
use crate::engine::search::{Search, Settings};
use crate::engine::table::Table;
use crate::engine::tables::Tables;
use crate::engine::tuning::Tuning;
use crate::engine::weights::Weights;
use crate::rules::{Game, Point, Rule, Rules};

const SIDE: u8 = 15;
const JUDGING_NODES: u64 = 2_000;

/// The board that training is done on.
pub(super) fn rules(rule: Rule) -> Result<Rules, String> {
    Rules::new(SIDE, SIDE, 5, rule).map_err(|error| error.to_string())
}

#[derive(Clone)]
pub(super) struct Contender {
    tables: Arc<Tables>,
    pub(super) tuning: Tuning,
    nodes: u64,
}

impl Contender {
    pub(super) fn new(rules: Rules, weights: &Weights, nodes: u64) -> Self {
        Self { tables: Arc::new(Tables::new(rules, weights)), tuning: Tuning::SHIPPED, nodes }
    }

    pub(super) fn board(&self, game: &Game) -> Board {
        Board::with_tables(game, Arc::clone(&self.tables))
    }

    /// A table for one game.
    pub(super) fn table(&self) -> Arc<Table> {
        Arc::new(Table::for_nodes(4 * self.nodes))
    }

    pub(super) fn search(&self, game: &Game, table: &Arc<Table>, settings: Settings) -> Search {
        table.grow_older();
        let settings = Settings { nodes: self.nodes, ..settings };
        Search::with_table(self.board(game), Arc::clone(table), settings, self.tuning).finish()
    }

    /// A few random stones close together, which this engine judges within `margin` of even.
    pub(super) fn opening(&self, rules: Rules, margin: Score, rng: &mut Rng) -> Game {
        let judge = Self { nodes: JUDGING_NODES, ..self.clone() };
        loop {
            let mut game = Game::new(rules);
            let centre = [rng.u8(2..SIDE - 2), rng.u8(2..SIDE - 2)];
            let (stones, radius) = (rng.u8(2..=8), rng.u8(2..=4));
            while game.moves().len() < stones.into() {
                let [column, row] = centre.map(|at| rng.u8(at.saturating_sub(radius)..=at + radius));
                // A point that is taken or off the board is simply drawn again.
                game.play(Point::new(column, row)).ok();
            }
            let settings = Settings { wants_score: true, ..Settings::default() };
            if judge.search(&game, &judge.table(), settings).score().abs() <= margin {
                return game;
            }
        }
    }
}
