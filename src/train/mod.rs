//! Fits the engine to its own games, and measures changes to it.

mod calibrate;
mod duel;
mod export;
mod games;
mod generations;
mod lessons;
mod openings;
mod player;
mod puzzles;
mod python;
mod statistics;
mod tables;
#[cfg(test)]
mod tests;
mod tune;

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
    /// Fit the tables in rounds of play, starting from rough weights
    Rounds(tables::Rounds),
    /// Fill a file with self-play games
    Play(games::Args),
    /// Fit the tables to files of games
    Fit(tables::fit::Args),
    /// Turn games into samples for the network
    Export(export::Args),
    /// Play two settings of the engine, or two opponents, against each other
    Duel(duel::Args),
    /// Adjust the search's numbers by play
    Tune(tune::Args),
    /// Hold the engine's winning chances against how games end
    Calibrate(calibrate::Args),
    /// Print even openings for a match
    Openings(openings::Args),
    /// Make the site's puzzles from the engine's games
    Puzzles(puzzles::Args),
}

fn about(path: &std::path::Path, error: &dyn std::fmt::Display) -> String {
    format!("{}: {error}", path.display())
}

/// Runs the command line of `inarow-train`.
#[must_use]
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Generations(args) => generations::run(&args),
        Command::Rounds(args) => tables::run_rounds(&args),
        Command::Play(args) => games::run(&args),
        Command::Fit(args) => tables::fit::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Duel(args) => duel::run(&args).map(|_| ()),
        Command::Tune(args) => tune::run(&args),
        Command::Calibrate(args) => calibrate::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
    };
    result.map_or_else(
        |message| {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
