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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::with_table;
    use crate::engine::evaluator::Evaluator;
    use crate::engine::search::SearchOptions;
    use crate::engine::transposition::TranspositionTable;
    use crate::rules::Rules;

    fn table(game: Option<u32>, is_crowded: bool) -> Arc<TranspositionTable> {
        with_table(game, is_crowded, |kept| {
            kept.for_search(Rules::GOMOKU, &Evaluator::CLASSICAL, SearchOptions::default(), 4096..=4096)
        })
    }

    #[test]
    fn a_game_gets_its_own_table_back_until_three_others_have_moved() {
        let first = table(Some(1), false);
        let is_kept_after = |others: &[u32]| {
            assert!(others.iter().all(|&other| !Arc::ptr_eq(&first, &table(Some(other), false))));
            Arc::ptr_eq(&first, &table(Some(1), false))
        };
        assert!(!Arc::ptr_eq(&first, &table(None, false)));
        assert!(!Arc::ptr_eq(&first, &table(Some(1), true)));
        assert!(is_kept_after(&[2, 3]));
        assert!(is_kept_after(&[4, 5]));
        assert!(!is_kept_after(&[2, 3, 4]));
    }
}
