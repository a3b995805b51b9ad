//! Holds an input to its limits.

use super::draft::Draft;
use super::error::ReadError;
use super::limits::{MAX_BYTES, MAX_GAMES, MAX_NODES, MAX_NOTES};

pub(super) const fn check_length(length: usize) -> Result<(), ReadError> {
    if length > MAX_BYTES { Err(ReadError::TooManyBytes) } else { Ok(()) }
}

/// What a parser may still produce, so that it stops at the limits before any move is checked.
pub(super) struct Quota {
    nodes: usize,
    games: usize,
    notes: usize,
    depth: usize,
}

impl Default for Quota {
    fn default() -> Self {
        Self { nodes: MAX_NODES, games: MAX_GAMES, notes: MAX_NOTES, depth: MAX_NODES }
    }
}

impl Quota {
    pub(super) const UNLIMITED: Self = Self { nodes: usize::MAX, games: 1, notes: usize::MAX, depth: usize::MAX };

    pub(super) fn take_node(&mut self) -> Result<(), ReadError> {
        take(&mut self.nodes, ReadError::TooManyMoves)
    }

    pub(super) fn take_note(&mut self) -> Result<(), ReadError> {
        take(&mut self.notes, ReadError::TooManyNotes)
    }

    pub(super) fn take_game(&mut self) -> Result<Draft, ReadError> {
        take(&mut self.games, ReadError::TooManyGames).map(|()| Draft::new())
    }

    /// `depth` is the number of forks that are open.
    pub(super) const fn check_depth(&self, depth: usize) -> Result<(), ReadError> {
        if depth > self.depth { Err(ReadError::TooManyMoves) } else { Ok(()) }
    }
}

fn take(left: &mut usize, refusal: ReadError) -> Result<(), ReadError> {
    *left = left.checked_sub(1).ok_or(refusal)?;
    Ok(())
}
