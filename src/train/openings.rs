//! Prints even openings for `cargo xtask match --openings`.

use anyhow::Result;
use fastrand::Rng;

use super::contender::{self, Contender};
use crate::engine::board::mix;
use crate::engine::score::Score;
use crate::engine::search::SearchOptions;
use crate::rules::{Rule, list};

const MARGIN: Score = 80;
const JUDGING_NODES: u64 = 50_000;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, default_value_t = 200)]
    count: usize,
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// The board's side
    #[arg(long, default_value_t = contender::SIDE, value_parser = contender::side_parser())]
    size: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The classical evaluator is the judge, so that the openings do not lean towards any one network.
pub(super) fn run(args: &Args) -> Result<()> {
    let rules = contender::rules(args.rule, args.size)?;
    let (judge, mut rng) = (Contender::classical(JUDGING_NODES), Rng::with_seed(mix(args.seed)));
    let options = SearchOptions { wants_score: true, ..SearchOptions::default() };
    let openings = std::iter::repeat_with(|| judge.opening(rules, MARGIN, &mut rng));
    let even = openings.filter(|game| judge.search(game, &judge.table(), options).score().abs() <= MARGIN);
    for game in even.take(args.count) {
        println!("{}", list::write(game.moves()));
    }
    Ok(())
}
