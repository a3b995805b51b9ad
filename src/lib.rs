//! Tic-tac-toe, gomoku and renju: the rules, and computer opponents from random to very strong.

#![deny(missing_docs)]

mod bots;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
mod engine;
mod notation;
mod record;
mod rules;
#[cfg(all(feature = "train", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod train;

pub use bots::Opponent;
#[cfg(not(target_arch = "wasm32"))]
pub use bots::choose_move;
pub use rules::{
    Ending, Foul, Game, IllegalMove, Line, Move, Outcome, ParsePointError, Player, Point, Rule, Rules, RulesError,
    SetupError, UnknownName,
};
