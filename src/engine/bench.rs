//! Fixed positions searched to a fixed depth. The node count is the search's signature: it is the
//! same on every machine, and a change that only makes the engine faster keeps it.

use std::sync::Arc;

use super::board::Board;
use super::evaluator::Evaluator;
use super::search::{Search, SearchOptions};
use super::transposition::TranspositionTable;
use crate::rules::{Game, Point, Rule, Rules, list};

const DEPTH: u32 = 16;
const TABLE_BYTES: usize = 2 << 20;

const POSITIONS: [(Rule, u8, &str); 8] = [
    (Rule::Freestyle, 15, "c3 e4 d6 f5"),
    (Rule::Freestyle, 15, "h8 h7 i7 g9 h6 g5 j8 i8 k9 l10"),
    (Rule::Freestyle, 20, "c17 e15 f17 e16 e14"),
    (Rule::Standard, 15, "m3 k4 l6 j6 k7"),
    (Rule::Renju, 15, "h8 i9 f6 g7 g9 i7 h7 h6"),
    (Rule::Renju, 15, "d12 e11 b10 e13"),
    (Rule::Omok, 19, "j10 k11 h8 i9 i11 k9"),
    (Rule::Caro, 15, "h8 i9 j8 i8 i7 h6"),
];

/// The searches of the benchmark, each made when it is asked for.
pub(crate) fn searches() -> impl Iterator<Item = Search> {
    searches_by(Evaluator::strongest)
}

fn searches_by(evaluator: impl Fn(Rules) -> Evaluator) -> impl Iterator<Item = Search> {
    POSITIONS.into_iter().filter_map(move |(rule, size, moves)| {
        let mut game = Game::new(Rules::new(size, size, 5, rule).ok()?);
        for point in list::read::<Point>(moves).ok()? {
            game.play(point).ok()?;
        }
        let options = SearchOptions { depth: DEPTH, wants_score: true, ..SearchOptions::default() };
        Some(Search::with_table(
            Board::new(&game),
            Arc::new(TranspositionTable::new(TABLE_BYTES)),
            options,
            evaluator(game.rules()),
        ))
    })
}

/// Runs the whole benchmark and returns its node count.
pub(crate) fn run() -> u64 {
    searches().map(|search| search.finish().nodes()).sum()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_node_count_is_pinned() {
        assert_eq!(super::searches().count(), super::POSITIONS.len());
        assert_eq!(super::run(), 3_201_292);
    }

    /// The levels, and the coach's advice, play by this search.
    #[test]
    fn so_is_that_of_the_classical_evaluator() {
        let searches = super::searches_by(|_| super::Evaluator::CLASSICAL);
        assert_eq!(searches.map(|search| search.finish().nodes()).sum::<u64>(), 1_282_953);
    }
}
