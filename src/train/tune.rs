//! Adjusts all the search's numbers at once, by simultaneous perturbation (SPSA): nudge each up or
//! down at random, play that against the opposite nudges, and move towards the winner.

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::arena::game::play_pair;
use super::arena::local::Local;
use super::arena::openings;
use super::contender::{self, Contender, knob_name};
use crate::engine::board::mix;
use crate::rules::Rule;

/// The share of a nudge that one pair of games won outright moves a number by.
const RATE: f64 = 0.035;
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
    /// Numbers to leave alone. By default, those that trade time for nodes, which a node limit cannot judge
    #[arg(long, value_delimiter = ',', default_value = "fours_depth,refinement_base,refinement_per_turn")]
    keep: Vec<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Knob {
    name: &'static str,
    value: f64,
    step: f64,
    /// The value wanders, so the result is its mean, with later values weighing more.
    mean: f64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let rules = contender::rules(Rule::Freestyle, contender::SIDE)?;
    let mut engine = Contender::parse(&args.engine, rules, args.nodes)?;
    let mut rng = Rng::with_seed(mix(args.seed));
    let knob = |(name, &mut value, step): (&'static str, &mut i32, i32)| {
        let step = if args.keep.iter().any(|kept| knob_name(kept) == name) { 0 } else { step };
        Knob { name, value: value.into(), step: step.into(), mean: value.into() }
    };
    let mut knobs: Vec<Knob> = engine.evaluator.tuning.knobs().into_iter().map(knob).collect();
    for kept in args.keep.iter().filter(|kept| !kept.is_empty()) {
        ensure!(knobs.iter().any(|knob| knob.name == knob_name(kept)), "--keep: \"{kept}\" is not a tuned number");
    }
    for pair in 1..=args.pairs {
        let nudges: Vec<f64> = knobs.iter().map(|knob| if rng.bool() { knob.step } else { -knob.step }).collect();
        let nudged = |sign: f64| {
            let mut engine = engine.clone();
            for (((_, number, _), knob), nudge) in engine.evaluator.tuning.knobs().into_iter().zip(&knobs).zip(&nudges)
            {
                *number = (knob.value + sign * nudge).round() as i32;
            }
            Local::engine(engine)
        };
        let opening = openings::judged(pair as usize, rules, &mut rng);
        let [first, second] = play_pair(&mut [nudged(1.0), nudged(-1.0)], &opening)?.half_points();
        let lead = (first + second) as f64 / 2.0 - 1.0;
        for (knob, nudge) in knobs.iter_mut().zip(&nudges) {
            knob.value += RATE * lead * nudge;
            knob.mean += (knob.value - knob.mean) * 3.0 / f64::from(pair + 2);
        }
        if pair % REPORT_EVERY == 0 || pair == args.pairs {
            let settings: Vec<String> = knobs.iter().map(|knob| format!("{}={:.0}", knob.name, knob.mean)).collect();
            println!("{pair} pairs: {}", settings.join(","));
        }
    }
    Ok(())
}
