//! The terminal programs. Each command is a module with its `Args` and a `run`.

mod bench;
mod convert;
mod play;
pub mod protocol;
mod referee;
mod screen;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tic-tac-toe, gomoku and renju in the terminal.
#[derive(Parser)]
#[command(name = "inarow", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Convert a saved game to a move list, SGF or psq
    Convert(convert::Args),
    /// Prove or refute a forced win for the side to move
    Solve(solve::Args),
    /// Search fixed positions, and print the node count and the speed
    Bench,
    #[command(hide = true)]
    Referee(referee::Args),
}

/// Runs `inarow`.
#[must_use]
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => play::run(cli.play),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Bench) => bench::run(),
        Some(Command::Referee(args)) => referee::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(refusal) => {
            eprintln!("error: {refusal}");
            ExitCode::FAILURE
        }
    }
}
