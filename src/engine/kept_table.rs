//! A transposition table that lasts from one move of a game to the next.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::evaluator::Evaluator;
use super::score::Score;
use super::search::SearchOptions;
use super::transposition::TranspositionTable;
use crate::rules::Rules;

/// All that a stored score depends on, beside its position.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Conditions {
    rules: Rules,
    uses_network: bool,
    /// The noise in the evaluation, if there is any, and the seed that fixes it.
    noise: Option<(Score, u64)>,
}

/// Whoever plays a game owns one. It takes no memory until it is first used.
#[derive(Default)]
pub(crate) struct KeptTable {
    kept: Option<(Arc<TranspositionTable>, Conditions, usize)>,
    most_bytes: Option<usize>,
}

impl KeptTable {
    /// One that stays this small, whatever a search wants.
    pub(crate) const fn at_most(bytes: usize) -> Self {
        Self { kept: None, most_bytes: Some(bytes) }
    }

    /// The table for the next search: the last one, aged, if its scores still hold and it has at least half
    /// the size wanted, or else an empty one. `bytes` runs from the size wanted to the most allowed.
    pub(crate) fn for_search(
        &mut self,
        rules: Rules,
        evaluator: &Evaluator,
        options: SearchOptions,
        bytes: RangeInclusive<usize>,
    ) -> Arc<TranspositionTable> {
        let noise = (options.noise != 0).then_some((options.noise, options.seed));
        let conditions = Conditions { rules, uses_network: evaluator.network.is_some(), noise };
        let wanted = (*bytes.start().min(bytes.end())).min(self.most_bytes.unwrap_or(usize::MAX));
        // The old table goes first, so that the two never add up.
        self.kept.take_if(|(_, old, size)| *old != conditions || !(wanted / 2..=*bytes.end()).contains(size));
        let (table, ..) =
            self.kept.get_or_insert_with(|| (Arc::new(TranspositionTable::new(wanted)), conditions, wanted));
        table.advance_age();
        Arc::clone(table)
    }
}

#[cfg(test)]
mod tests {
    use super::{Arc, Evaluator, KeptTable, RangeInclusive, Rules, SearchOptions};

    #[derive(Clone)]
    struct Asked {
        rules: Rules,
        evaluator: Evaluator,
        seed: u64,
        noise: i32,
        bytes: RangeInclusive<usize>,
    }

    fn is_kept(first: &Asked, second: &Asked) -> bool {
        let mut kept = KeptTable::default();
        let [first, second] = [first, second].map(|asked| {
            let options = SearchOptions { seed: asked.seed, noise: asked.noise, ..SearchOptions::default() };
            kept.for_search(asked.rules, &asked.evaluator, options, asked.bytes.clone())
        });
        Arc::ptr_eq(&first, &second)
    }

    #[test]
    fn the_table_lasts_only_while_its_scores_hold_and_its_size_suits() {
        let usual =
            || Asked { rules: Rules::GOMOKU, evaluator: Evaluator::CLASSICAL, seed: 1, noise: 0, bytes: 4096..=8192 };
        assert!(is_kept(&usual(), &Asked { seed: 2, ..usual() }));
        assert!(is_kept(&usual(), &Asked { bytes: 1024..=8192, ..usual() }));
        assert!(is_kept(&usual(), &Asked { bytes: 8192..=8192, ..usual() }));

        assert!(!is_kept(&usual(), &Asked { bytes: 16_384..=16_384, ..usual() }));
        assert!(!is_kept(&usual(), &Asked { bytes: 1024..=2048, ..usual() }));
        assert!(!is_kept(&usual(), &Asked { rules: Rules::TIC_TAC_TOE, ..usual() }));
        assert!(!is_kept(&usual(), &Asked { evaluator: Evaluator::strongest(Rules::GOMOKU), ..usual() }));
        let noisy = || Asked { noise: 40, ..usual() };
        assert!(!is_kept(&noisy(), &usual()));
        assert!(!is_kept(&noisy(), &Asked { seed: 2, ..noisy() }));
    }
}
