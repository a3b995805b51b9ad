//! Adjusts all the search's numbers at once, by simultaneous perturbation (SPSA): nudge each up or
//! down at random, play that against the opposite nudges, and move towards the winner.

use fastrand::Rng;

use super::duel::{Entrant, play_pair};
use super::player::{self, Contender};
use crate::engine::board::mix;
use crate::rules::Rule;

/// The share of a nudge that one pair of games won outright moves a number by, at the start.
const FIRST_RATE: f64 = 0.07;
const REPORT_EVERY: u32 = 250;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The engine to start from, as in `duel`
    #[arg(default_value = "network")]
    engine: String,
    /// Openings, each played from both sides
    #[arg(long, default_value_t = 4_000)]
    pairs: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> Result<(), String> {
    let rules = player::rules(Rule::Freestyle, player::SIDE)?;
    let mut engine = Contender::parse(&args.engine, rules, args.nodes)?;
    let mut rng = Rng::with_seed(mix(args.seed));
    let mut knobs: Vec<(&str, f64, f64)> = engine
        .brain
        .tuning
        .knobs()
        .into_iter()
        .map(|(name, value, step)| (name, f64::from(*value), step.into()))
        .collect();
    for pair in 1..=args.pairs {
        let nudges: Vec<f64> = knobs.iter().map(|&(_, _, step)| if rng.bool() { step } else { -step }).collect();
        let nudged = |sign: f64| {
            let mut engine = engine.clone();
            for (((_, knob, _), (_, value, _)), nudge) in
                engine.brain.tuning.knobs().into_iter().zip(&knobs).zip(&nudges)
            {
                *knob = (value + sign * nudge).round() as i32;
            }
            Entrant::Engine(engine)
        };
        let [first, second] = play_pair(rules, [&nudged(1.0), &nudged(-1.0)], &mut rng);
        let lead = (first + second) as f64 / 2.0 - 1.0;
        let rate = FIRST_RATE * (1.0 - 0.8 * f64::from(pair) / f64::from(args.pairs));
        knobs.iter_mut().zip(&nudges).for_each(|((_, value, _), nudge)| *value += rate * lead * nudge);
        if pair % REPORT_EVERY == 0 || pair == args.pairs {
            let settings: Vec<String> = knobs.iter().map(|(name, value, _)| format!("{name}={value:.0}")).collect();
            println!("{pair} pairs: {}", settings.join(","));
        }
    }
    Ok(())
}
