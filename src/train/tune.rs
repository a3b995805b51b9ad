//! Adjusts all the search's numbers at once, by simultaneous perturbation (SPSA): nudge each up or
//! down at random, play that against the opposite nudges, and move towards the winner.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::arena::game::play_pair;
use super::arena::local::Local;
use super::arena::openings;
use super::boards::Boards;
use super::contender::{Contender, knob_name};
use super::threads;
use crate::engine::board::mix;

/// The share of a nudge that one pair of games won outright moves a number by.
const RATE: f64 = 0.035;
const REPORT_EVERY: u32 = 250;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The engine to start from, as in `duel`
    #[arg(default_value = "network")]
    engine: String,
    #[command(flatten)]
    boards: Boards,
    /// Openings, each played from both sides
    #[arg(long, default_value_t = 4_000)]
    pairs: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Numbers to leave alone. By default, those about time, which a limit on each move's nodes cannot judge
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "fours_depth,refinement_base,refinement_per_turn,time_settled,time_unsettled"
    )]
    keep: Vec<String>,
    /// Games played at the same time. With more than one, the result differs from run to run
    #[arg(long, value_name = "N", default_value = "1")]
    at_once: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone)]
struct Knob {
    name: &'static str,
    value: f64,
    step: f64,
    /// The value wanders, so the result is its mean, with later values weighing more.
    mean: f64,
}

struct Progress {
    knobs: Vec<Knob>,
    pairs: u32,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut engine = args.boards.contender(&args.engine, args.nodes)?;
    let knob = |(name, &mut value, step): (&'static str, &mut i32, i32)| {
        let step = if args.keep.iter().any(|kept| knob_name(kept) == name) { 0 } else { step };
        Knob { name, value: value.into(), step: step.into(), mean: value.into() }
    };
    let knobs: Vec<Knob> = engine.evaluator.tuning.knobs().into_iter().map(knob).collect();
    for kept in args.keep.iter().filter(|kept| !kept.is_empty()) {
        ensure!(knobs.iter().any(|knob| knob.name == knob_name(kept)), "--keep: \"{kept}\" is not a tuned number");
    }
    let (progress, started) = (Mutex::new(Progress { knobs, pairs: 0 }), AtomicU32::new(0));
    let progress = || progress.lock().unwrap_or_else(PoisonError::into_inner);
    threads::each(0..args.at_once.get(), |_| {
        for pair in std::iter::repeat_with(|| started.fetch_add(1, Relaxed) + 1).take_while(|&pair| pair <= args.pairs)
        {
            let (knobs, rng) = (progress().knobs.clone(), &mut Rng::with_seed(mix(mix(args.seed) ^ u64::from(pair))));
            let nudges: Vec<f64> = knobs.iter().map(|knob| if rng.bool() { knob.step } else { -knob.step }).collect();
            let opening = openings::judged(pair as usize, args.boards.draw(rng), rng);
            let mut entrants = [1.0, -1.0].map(|sign| nudged(&engine, &knobs, &nudges, sign));
            let [first, second] = play_pair(&mut entrants, &opening)?.half_points();
            progress().learn(&nudges, (first + second) as f64 / 2.0 - 1.0, args.pairs);
        }
        Ok(())
    })
}

fn nudged(engine: &Contender, knobs: &[Knob], nudges: &[f64], sign: f64) -> Local {
    let mut engine = engine.clone();
    for (((_, number, _), knob), nudge) in engine.evaluator.tuning.knobs().into_iter().zip(knobs).zip(nudges) {
        *number = (knob.value + sign * nudge).round() as i32;
    }
    Local::engine(engine)
}

impl Progress {
    /// `lead` runs from -1, if the nudges lost both games, to 1.
    fn learn(&mut self, nudges: &[f64], lead: f64, planned: u32) {
        self.pairs += 1;
        for (knob, nudge) in self.knobs.iter_mut().zip(nudges) {
            knob.value += RATE * lead * nudge;
            knob.mean += (knob.value - knob.mean) * 3.0 / f64::from(self.pairs + 2);
        }
        if self.pairs.is_multiple_of(REPORT_EVERY) || self.pairs == planned {
            let settings: Vec<_> = self.knobs.iter().map(|knob| format!("{}={:.0}", knob.name, knob.mean)).collect();
            println!("{} pairs: {}", self.pairs, settings.join(","));
        }
    }
}
