//! Quick matches inside one process. By nodes, they come out the same on any machine, busy or not.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::arena::local::Local;
use super::arena::openings;
use super::arena::results::Results;
use super::arena::runner::Match;
use super::arena::statistics::{Sprt, Verdict};
use super::boards::Boards;
use crate::engine::board::mix;

const REPORT_EVERY: usize = 250;

#[derive(clap::Args)]
pub(super) struct Args {
    /// An opponent's name, or an engine: `classical` (also called `tables`) or `network`, either with `=FILE`,
    /// then any changes, as in `network=FILE,nodes=9000,razor=60` or `classical,microseconds=5000`.
    /// `clock=N` shares N nodes among a game's moves, and `ponder=N` searches N on the opponent's time
    pub(super) first: String,
    /// The same, for the other side
    pub(super) second: String,
    #[command(flatten)]
    pub(super) boards: Boards,
    /// Openings, each played from both sides
    #[arg(long, default_value_t = 200)]
    pub(super) pairs: u32,
    /// Stop once it is clear which of two Elo gains is nearer the truth, such as 0,10
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub(super) sprt: Option<Sprt>,
    /// Nodes for each move of an engine
    #[arg(long, default_value_t = 10_000)]
    pub(super) nodes: u64,
    /// Milliseconds for each move of `best`
    #[arg(long, default_value_t = 200)]
    pub(super) think: u64,
    /// Games played at the same time. With more than one, a sequential test may stop at another game
    #[arg(long, value_name = "N", default_value = "1")]
    pub(super) at_once: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

impl Args {
    fn entrant(&self, text: &str) -> Result<Local> {
        match text.parse() {
            Ok(opponent) => Ok(Local::bot(opponent, Duration::from_millis(self.think))),
            Err(unknown) if text.starts_with("level") => Err(unknown.into()),
            Err(_) => self.boards.contender(text, self.nodes).map(Local::engine),
        }
    }
}

/// Plays the match, prints its report, and says whether the first entrant passed the sequential test.
pub(super) fn run(args: &Args) -> Result<bool> {
    let entrants = [args.entrant(&args.first)?, args.entrant(&args.second)?];
    let mut boards = vec![entrants; args.at_once.get()];
    let mut rng = Rng::with_seed(mix(args.seed));
    let openings =
        (0..args.pairs as usize).map(|played| openings::judged(played + 1, args.boards.draw(&mut rng), &mut rng));
    let mut duel = Match {
        names: [&args.first, &args.second],
        sprt: args.sprt,
        minutes: None,
        report_every: REPORT_EVERY,
        results: Results::default(),
        file: None,
    };
    duel.run(&mut boards, openings)?;
    Ok(duel.verdict() == Some(Verdict::Passed))
}
