//! Fits the engine to its own games.

fn main() {}
