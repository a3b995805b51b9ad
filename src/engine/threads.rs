//! The native engine: a table that lasts from move to move, and any number of threads.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::board::{Board, mix};
use super::search::{Search, Settings};
use super::table::Table;
use super::tuning::Tuning;
use crate::rules::{Game, Rules};

/// Nodes between two chances to stop: a fraction of a millisecond.
const SLICE_NODES: u64 = 500;

/// An engine for the moves of one game.
#[derive(Default)]
pub(crate) struct Engine {
    /// The table, with the rules that its entries are for and its size in bytes.
    kept: Option<(Arc<Table>, Rules, usize)>,
}

impl Engine {
    /// The last table if it suits, or else a new one of the least of `bytes`.
    fn table(&mut self, rules: Rules, bytes: RangeInclusive<usize>) -> Arc<Table> {
        // The old table goes first, so that the two never add up.
        self.kept
            .take_if(|(_, old_rules, size)| *old_rules != rules || *size < bytes.start() / 2 || *size > *bytes.end());
        let size = *bytes.start().min(bytes.end());
        let (table, ..) = self.kept.get_or_insert_with(|| (Arc::new(Table::new(size)), rules, size));
        table.grow_older();
        Arc::clone(table)
    }

    /// Searches until `must_stop` or a limit in `settings`, and returns the main thread's search.
    /// `table_bytes` runs from the size wanted to the most allowed.
    pub(crate) fn think(
        &mut self,
        game: &Game,
        settings: Settings,
        table_bytes: RangeInclusive<usize>,
        threads: usize,
        mut must_stop: impl FnMut() -> bool,
    ) -> Search {
        let (table, board) = (self.table(game.rules(), table_bytes), Board::new(game));
        let start = |settings| Search::with_table(board.clone(), Arc::clone(&table), settings, Tuning::SHIPPED);
        let mut search = start(settings);
        if search.step(SLICE_NODES) {
            return search;
        }
        let stopped = AtomicBool::new(false);
        std::thread::scope(|scope| {
            // Helpers search the same position in another order, and help only through the table.
            for helper in 1..threads as u64 {
                let (start, stopped) = (&start, &stopped);
                let help = move || {
                    let mut search = start(Settings { seed: mix(settings.seed ^ helper), ..settings });
                    while !stopped.load(Relaxed) && !search.step(SLICE_NODES) {}
                };
                if must_stop() || std::thread::Builder::new().spawn_scoped(scope, help).is_err() {
                    break;
                }
            }
            while !must_stop() && !search.step(SLICE_NODES) {}
            stopped.store(true, Relaxed);
        });
        search
    }
}
