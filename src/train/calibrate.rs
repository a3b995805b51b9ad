//! Holds the winning chances that a review shows against how games really end.

use anyhow::Result;
use fastrand::Rng;

use super::contender::{self, Contender};
use super::lessons::logistic;
use crate::engine::board::mix;
use crate::engine::evaluator::Calibration;
use crate::engine::score::{PER_LOG_ODDS, Score, is_decided};
use crate::engine::search::SearchOptions;
use crate::rules::{Game, Player, Rule};

/// Lopsided openings too, so that every range of chances is met.
const OPENING_MARGIN: Score = 600;
const BANDS: usize = 10;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The engine, as in `duel`
    #[arg(default_value = "network")]
    engine: String,
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Nodes for each move; the default is what a review spends on a position
    #[arg(long, default_value_t = 15_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// An estimate, and what its side went on to score: 1, a half or 0.
type Forecast = (Score, f32);

/// Plays until a side sees a forced result, or the board is full.
fn forecasts(engine: &Contender, mut game: Game) -> Vec<Forecast> {
    let mut estimates: Vec<(Score, Player)> = Vec::new();
    let mut winner = None;
    while game.outcome().is_none() {
        let search =
            engine.search(&game, &engine.table(), SearchOptions { wants_score: true, ..SearchOptions::default() });
        if is_decided(search.score()) {
            winner = Some(if search.score() > 0 { game.turn() } else { game.turn().other() });
            break;
        }
        estimates.push((search.score(), game.turn()));
        if game.play(search.best_move()).is_err() {
            break;
        }
    }
    let result = |side| winner.map_or(0.5, |winner| f32::from(winner == side));
    estimates.into_iter().map(|(score, side)| (score, result(side))).collect()
}

fn chance(score: Score, calibration: Calibration) -> f32 {
    logistic(calibration.apply(score) as f32 / PER_LOG_ODDS as f32).clamp(1e-4, 1.0 - 1e-4)
}

/// The one that makes the results likeliest.
pub(super) fn best_calibration(forecasts: &[Forecast]) -> Calibration {
    let surprise = |calibration| -> f64 {
        let each = |&(score, result): &Forecast| {
            let chance = chance(score, calibration);
            f64::from(-result * chance.ln() - (1.0 - result) * (1.0 - chance).ln())
        };
        forecasts.iter().map(each).sum()
    };
    let percentages = || (20..=200).step_by(5);
    let tried = percentages().flat_map(|small| percentages().map(move |large| Calibration { small, large }));
    let surprises = tried.map(|calibration| (calibration, surprise(calibration)));
    surprises.min_by(|a, b| a.1.total_cmp(&b.1)).expect("some were tried").0
}

pub(super) fn run(args: &Args) -> Result<()> {
    let rules = contender::rules(args.rule, contender::SIDE)?;
    let engine = Contender::parse(&args.engine, rules, args.nodes)?;
    let mut rng = Rng::with_seed(mix(args.seed));
    let all: Vec<Forecast> =
        (0..args.games).flat_map(|_| forecasts(&engine, engine.opening(rules, OPENING_MARGIN, &mut rng))).collect();
    let shipped = engine.evaluator.calibration;
    println!("{} positions fit {:?}. With the shipped {shipped:?}:", all.len(), best_calibration(&all));
    let mut bands = [(0u32, 0.0, 0.0); BANDS];
    for (score, result) in all {
        let chance = chance(score, shipped);
        let band = &mut bands[(chance * BANDS as f32) as usize];
        *band = (band.0 + 1, band.1 + 100.0 * chance, band.2 + 100.0 * result);
    }
    for (count, shown, scored) in bands.into_iter().filter(|band| band.0 > 0) {
        println!("shown {:4.1}%, scored {:4.1}%, in {count} positions", shown / count as f32, scored / count as f32);
    }
    Ok(())
}
