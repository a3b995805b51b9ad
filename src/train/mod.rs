//! Fits the engine to its own games, and measures changes to it.

mod duel;
mod fit;
mod games;
mod player;
mod puzzles;
mod samples;
#[cfg(test)]
mod tests;
mod tune;
mod weights_file;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::rules::Rule;

/// Fits the engine to its own games.
#[derive(Parser)]
#[command(name = "inarow-train")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play and fit in rounds, starting from rough weights
    Rounds(Rounds),
    /// Add self-play games to a file
    Play(games::Args),
    /// Fit weights to files of games
    Fit(fit::Args),
    /// Play two settings of the engine, or two opponents, against each other
    Duel(duel::Args),
    /// Adjust the search's numbers by play
    Tune(tune::Args),
    /// Make the site's puzzles from the engine's games
    Puzzles(puzzles::Args),
}

#[derive(clap::Args)]
struct Rounds {
    /// Where the games and weights of each round go
    #[arg(long, default_value = "target/train")]
    folder: PathBuf,
    #[arg(long, default_value_t = 6)]
    rounds: u64,
    /// Freestyle games in each round, which also has half as many of renju
    #[arg(long, default_value_t = 4_000)]
    games: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
}

/// Each round is fitted to the games of this many rounds, its own included.
const ROUNDS_REMEMBERED: u64 = 4;

fn run_rounds(args: &Rounds) -> Result<(), String> {
    std::fs::create_dir_all(&args.folder).map_err(|error| about(&args.folder, &error))?;
    let weights = |round: u64| args.folder.join(format!("weights-{round}.bin"));
    let games = |round: u64| args.folder.join(format!("games-{round}.txt"));
    weights_file::write(&weights(0), &weights_file::rough())?;
    for round in 1..=args.rounds {
        for (rule, count) in [(Rule::Freestyle, args.games), (Rule::Renju, args.games / 2)] {
            let (out, weights) = (games(round), Some(weights(round - 1)));
            games::run(&games::Args { out, weights, rule, games: count, nodes: args.nodes, seed: round })?;
        }
        let recent = (round.saturating_sub(ROUNDS_REMEMBERED) + 1..=round).map(games).collect();
        fit::run(&fit::Args { games: recent, out: weights(round), epochs: fit::EPOCHS })?;
    }
    println!("To ship the result, copy {} to src/engine/weights.bin", weights(args.rounds).display());
    Ok(())
}

fn about(path: &std::path::Path, error: &dyn std::fmt::Display) -> String {
    format!("{}: {error}", path.display())
}

/// Runs the command line of `inarow-train`.
#[must_use]
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Rounds(args) => run_rounds(&args),
        Command::Play(args) => games::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Duel(args) => duel::run(&args),
        Command::Tune(args) => tune::run(&args),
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
