//! The engine: a pattern board, fitted tables, a network, and a search that runs in slices.
//!
//! `docs/engine.md` explains how the parts fit.

pub(crate) mod bench;
pub(crate) mod board;
pub(crate) mod brain;
pub(crate) mod evaluate;
pub(crate) mod moves;
pub(crate) mod network;
pub(crate) mod pattern;
pub(crate) mod score;
pub(crate) mod search;
pub(crate) mod shape;
pub(crate) mod solver;
pub(crate) mod spot;
pub(crate) mod table;
pub(crate) mod tables;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod threads;
pub(crate) mod tuning;
pub(crate) mod weights;
