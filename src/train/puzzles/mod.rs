//! Makes the site's puzzles. `docs/training.md` describes the method, and `docs/storage.md` the files.

mod composing;
mod files;
mod mining;
mod proving;
pub(crate) mod puzzle;
mod rating;
mod shelves;
#[cfg(test)]
pub(crate) mod tests;
mod themes;

use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;

use crate::engine::board::mix;
use shelves::Shelves;

/// How many new puzzles an interrupted run can lose.
const SAVE_EVERY: usize = 10;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder of the collection to extend
    #[arg(long, default_value = "www/site/puzzles/data")]
    out: PathBuf,
    /// How many puzzles it is to hold
    #[arg(long, default_value_t = 2_400)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// First work out again the length, themes and rating of each puzzle that is there
    #[arg(long)]
    restate: bool,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut puzzles = files::read(&args.out)?;
    if args.restate {
        for (number, puzzle) in (1..).zip(&mut puzzles) {
            *puzzle = proving::restate(puzzle).with_context(|| format!("puzzle {number} is no longer a task"))?;
        }
    }
    if puzzles.len() < args.count {
        mining::add_tic_tac_toe(&mut puzzles, args.count);
    }
    files::write(&args.out, &puzzles)?;
    while puzzles.len() < args.count {
        // Each puzzle has a seed of its own, so a run that is stopped and started again finds the same ones.
        let mut rng = Rng::with_seed(mix(mix(args.seed) ^ puzzles.len() as u64));
        let shelves = Shelves::new(&puzzles, args.count);
        puzzles.push(mining::find(&puzzles, &shelves, &mut rng)?);
        if puzzles.len().is_multiple_of(SAVE_EVERY) || puzzles.len() == args.count {
            files::write(&args.out, &puzzles)?;
            eprintln!("{} of {} puzzles", puzzles.len(), args.count);
        }
    }
    Ok(())
}
