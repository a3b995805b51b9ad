//! Tic-tac-toe, gomoku and renju: the rules, and computer opponents from random to very strong.
//!
//! Start a [`Game`] under some [`Rules`], and [`Game::play`] each [`Point`], or the move that `choose_move`
//! gives for an [`Opponent`], until it has an [`Outcome`].

#![deny(missing_docs)]

mod bots;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
// The page and the terminal each use only part of the crate. One build or the other checks each module for dead code.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod coach;
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
mod engine;
#[cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]
mod notation;
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
mod record;
mod rules;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod session;
#[cfg(test)]
mod test_support;
#[cfg(all(feature = "train", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod train;
#[cfg(target_arch = "wasm32")]
mod web;

pub use bots::Opponent;
#[cfg(not(target_arch = "wasm32"))]
pub use bots::choose_move;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub use notation::round_trip as fuzz;
pub use rules::{
    Ending, Foul, Game, IllegalMove, Line, Move, Outcome, ParsePointError, Player, Point, Rule, Rules, RulesError,
    SetupError, UnknownName,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
