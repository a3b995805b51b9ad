//! The engine: a pattern board, a classical evaluator, a network, and a search that runs in slices.
//!
//! `docs/engine.md` explains how the parts fit.

mod ban;
pub(crate) mod bench;
pub(crate) mod board;
pub(crate) mod classical;
pub(crate) mod evaluate;
pub(crate) mod evaluator;
pub(crate) mod kept_table;
#[cfg(not(target_arch = "wasm32"))]
mod memory;
pub(crate) mod moves;
#[cfg_attr(all(target_arch = "wasm32", not(feature = "network")), path = "no_network.rs")]
pub(crate) mod network;
pub(crate) mod pattern;
pub(crate) mod rule_tables;
pub(crate) mod score;
pub(crate) mod search;
pub(crate) mod shape;
pub(crate) mod slices;
pub(crate) mod solver;
pub(crate) mod sorting;
pub(crate) mod spot;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod threads;
pub(crate) mod transposition;
pub(crate) mod tuning;
#[cfg(test)]
mod walks;
