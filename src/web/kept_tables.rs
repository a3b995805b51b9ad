//! The transposition tables that `best` keeps from one move of a game to the next.

use std::cell::RefCell;

use crate::bots::KeptTable;

/// Tables are kept for this many games: those that moved last.
const KEPT_GAMES: usize = 3;
/// The table of a search that shares the worker with many others, and so gets through few nodes.
const CROWDED_BYTES: usize = 256 << 10;

thread_local! {
    /// By the page's number for each game, the latest last.
    static KEPT: RefCell<Vec<(u32, KeptTable)>> = const { RefCell::new(Vec::new()) };
}

/// Lends `search` the table of `game`, or a new one.
pub(super) fn with_table<T>(game: Option<u32>, is_crowded: bool, search: impl FnOnce(&mut KeptTable) -> T) -> T {
    match game {
        _ if is_crowded => search(&mut KeptTable::at_most(CROWDED_BYTES)),
        None => search(&mut KeptTable::default()),
        Some(game) => KEPT.with_borrow_mut(|kept| {
            let known = kept.iter().position(|(other, _)| *other == game);
            let mut table = known.map(|at| kept.remove(at).1).unwrap_or_default();
            if kept.len() == KEPT_GAMES {
                kept.remove(0);
            }
            let result = search(&mut table);
            kept.push((game, table));
            result
        }),
    }
}
