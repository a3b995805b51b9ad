//! The match runner. Two entrants play each opening from both sides, under the crate's own rules.
//!
//! An entrant is an engine in this process ([`local`]) or a program that speaks the Gomocup protocol ([`pbrain`]).

pub(super) mod game;
pub(super) mod local;
pub(super) mod match_file;
pub(super) mod openings;
pub(super) mod pbrain;
mod process;
pub(super) mod results;
pub(super) mod runner;
pub(super) mod statistics;
#[cfg(test)]
mod tests;
