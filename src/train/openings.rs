//! Prints even openings for `cargo xtask match --openings`.

use fastrand::Rng;

use super::player::{self, Contender};
use crate::engine::board::mix;
use crate::engine::score::Score;
use crate::engine::search::SearchOptions;
use crate::rules::Rule;

const MARGIN: Score = 80;
const JUDGING_NODES: u64 = 50_000;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, default_value_t = 200)]
    count: usize,
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The tables are the judge, so that the openings do not lean towards any one network.
pub(super) fn run(args: &Args) -> Result<(), String> {
    let rules = player::rules(args.rule, player::SIDE)?;
    let (judge, mut rng) = (Contender::by_tables(rules, JUDGING_NODES), Rng::with_seed(mix(args.seed)));
    let settings = SearchOptions { wants_score: true, ..SearchOptions::default() };
    let openings = std::iter::repeat_with(|| judge.opening(rules, MARGIN, &mut rng));
    let even = openings.filter(|game| judge.search(game, &judge.table(), settings).score().abs() <= MARGIN);
    for game in even.take(args.count) {
        println!("{}", game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "));
    }
    Ok(())
}
