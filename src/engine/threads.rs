//! The native engine: a table that lasts from move to move, a clock, and any number of threads.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::board::{Board, mix};
use super::search::{Search, Settings};
use super::table::Table;
use super::tuning::Tuning;
use crate::rules::{Game, Rules};

/// The clock is read this often: about every tenth of a millisecond.
const SLICE_NODES: u64 = 500;

/// An engine that plays whole games.
pub(crate) struct Engine {
    table: Arc<Table>,
    table_bytes: usize,
    /// The rules that the table's entries are for.
    rules: Option<Rules>,
}

impl Engine {
    /// Beyond its table, the engine needs about 2 MB, and under 1 MB for each thread.
    pub(crate) fn new(table_bytes: usize) -> Self {
        Self { table: Arc::new(Table::new(table_bytes)), table_bytes, rules: None }
    }

    /// Searches until `deadline` or a limit in `settings`, and returns the main thread's search.
    /// `report` sees it after each iteration.
    pub(crate) fn think(
        &mut self,
        game: &Game,
        settings: Settings,
        deadline: Option<Instant>,
        threads: usize,
        mut report: impl FnMut(&Search),
    ) -> Search {
        if self.rules.replace(game.rules()).is_some_and(|old| old != game.rules()) {
            // The old table goes first, so that the two never add up.
            self.table = Arc::new(Table::new(0));
            self.table = Arc::new(Table::new(self.table_bytes));
        }
        self.table.grow_older();
        let board = Board::new(game);
        let start = |settings| Search::with_table(board.clone(), Arc::clone(&self.table), settings, Tuning::SHIPPED);
        let stop = AtomicBool::new(false);
        std::thread::scope(|scope| {
            // Helpers search the same position in another order, and help only through the table.
            for helper in 1..threads as u64 {
                let (start, stop) = (&start, &stop);
                let help = move || {
                    let mut search = start(Settings { seed: mix(settings.seed ^ helper), ..settings });
                    while !stop.load(Relaxed) && !search.step(SLICE_NODES) {}
                };
                if std::thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            let mut search = start(settings);
            let mut reported = 0;
            loop {
                let is_over = search.step(SLICE_NODES);
                if std::mem::replace(&mut reported, search.depth()) < search.depth() {
                    report(&search);
                }
                if is_over || deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                    stop.store(true, Relaxed);
                    return search;
                }
            }
        })
    }
}
