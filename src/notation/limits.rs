//! How much one input may hold.

/// The longest input that is read.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// The most moves in one input, counting every variation of every game.
pub(crate) const MAX_NODES: usize = 1_000_000;
pub(super) const MAX_GAMES: usize = 100_000;
/// The most comments, labels, marks and other properties in one input.
pub(super) const MAX_NOTES: usize = 4_000_000;
