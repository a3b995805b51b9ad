//! Holds an input to its limits.

use super::draft::Draft;
use super::error::ReadError;
use super::limits::{MAX_BYTES, MAX_GAMES, MAX_NODES};

pub(super) const fn check_length(length: usize) -> Result<(), ReadError> {
    if length > MAX_BYTES { Err(ReadError::TooManyBytes) } else { Ok(()) }
}

/// Counts what a parser has produced, so that it stops at the limits before any move is checked.
#[derive(Default)]
pub(super) struct Quota {
    nodes: usize,
    games: usize,
}

impl Quota {
    pub(super) const fn take_node(&mut self) -> Result<(), ReadError> {
        self.nodes += 1;
        if self.nodes > MAX_NODES { Err(ReadError::TooManyMoves) } else { Ok(()) }
    }

    pub(super) fn take_game(&mut self) -> Result<Draft, ReadError> {
        self.games += 1;
        if self.games > MAX_GAMES { Err(ReadError::TooManyGames) } else { Ok(Draft::new()) }
    }
}
