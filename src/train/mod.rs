//! Fits the engine to its own games, and measures changes to it.
//!
//! Each command is a module with its `Args` and a `run`. `arena` plays the matches, and `python/` fits the network.

mod arena;
mod boards;
mod calibrate;
mod classical;
mod classical_file;
mod contender;
mod duel;
mod export;
mod games;
mod generations;
mod lessons;
mod opening_duel;
mod openings;
mod protocol_match;
pub(crate) mod puzzles;
mod python;
#[cfg(test)]
mod scratch;
#[cfg(test)]
mod tests;
mod threads;
mod tune;
mod variations;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Fits the engine to its own games.
#[derive(Parser)]
#[command(name = "inarow-train")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Train the network: play, fit and test, generation after generation
    Generations(generations::Args),
    /// Fit the classical evaluator in rounds of play, starting from rough weights
    Rounds(classical::Rounds),
    /// Fill a file with self-play games
    Play(games::Args),
    /// Fit the classical evaluator to files of games
    Fit(classical::fit::Args),
    /// Turn games into samples for the network
    Export(export::Args),
    /// Play two settings of the engine, or two opponents, against each other
    Duel(duel::Args),
    /// Play `best` against itself making its choices in an opening at random
    OpeningDuel(opening_duel::Args),
    /// Play two Gomocup engines against each other
    Match(protocol_match::Args),
    /// Adjust the search's numbers by play
    Tune(tune::Args),
    /// Hold the engine's winning chances against how games end
    Calibrate(calibrate::Args),
    /// Print even openings for a match
    Openings(openings::Args),
    /// Add to the site's puzzles, from the engine's games
    Puzzles(puzzles::Args),
}

/// Runs the command line of `inarow-train`.
#[must_use]
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Generations(args) => generations::run(&args),
        Command::Rounds(args) => classical::run_rounds(&args),
        Command::Play(args) => games::run(&args),
        Command::Fit(args) => classical::fit::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Duel(args) => duel::run(&args).map(|_| ()),
        Command::OpeningDuel(args) => opening_duel::run(&args),
        Command::Match(args) => protocol_match::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Calibrate(args) => calibrate::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
