//! Fits the weights: logistic regression for the evaluation, and softmax for the move order.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::samples::{Choice, ROLES, SHAPE_INPUTS, Samples, Worth};
use crate::engine::classical::{
    CORRECTIONS, COUNT, ClassicalWeights, LANES, ORDER_LANE, PAIRS, Role, SITUATION, TRIPLES, UNIT, VALUE_FINENESS,
    for_each_term,
};
use crate::engine::shape::{Shape, all_patterns};
use crate::train::lessons::logistic;
use crate::train::{classical_file, games};

pub(in crate::train) const EPOCHS: u32 = 12;
const BATCH: usize = 2_048;
/// One game in this many is kept out of the fit, to measure it by.
const HELD_OUT_EVERY: usize = 20;

/// How one kind of weight is fitted and stored.
struct Regime {
    rate: f32,
    /// The pull towards zero, against the summed loss of all samples.
    prior: f32,
    /// What one log-odds is stored as.
    unit: i32,
    /// The stored number is a multiple of this, which makes the file pack smaller.
    grain: i32,
}

impl Regime {
    /// The more often a term occurs in one position, the smaller its steps and its grain.
    fn of(index: usize) -> Self {
        let value = |rate: f32, grain| Self { rate, prior: 3.0, unit: UNIT * VALUE_FINENESS, grain };
        let term = index / LANES;
        match term.checked_sub(CORRECTIONS).map_or(term, |correction| correction % TRIPLES) {
            _ if index >= SITUATION || index % LANES >= ORDER_LANE => {
                Self { rate: 0.015, prior: 12.0, unit: UNIT, grain: 16 }
            }
            ..PAIRS => value(0.000_5, 1),
            PAIRS..TRIPLES => value(0.001_5, 1),
            _ => value(0.01, 16),
        }
    }

    fn stored(&self, weight: f32) -> i16 {
        ((weight * (self.unit / self.grain) as f32).round() * self.grain as f32) as i16
    }
}

#[derive(clap::Args)]
pub(in crate::train) struct Args {
    /// Files of self-play games
    #[arg(required = true)]
    pub(in crate::train) games: Vec<PathBuf>,
    /// The weights file to write
    #[arg(long)]
    pub(in crate::train) out: PathBuf,
    #[arg(long, default_value_t = EPOCHS)]
    pub(in crate::train) epochs: u32,
}

pub(in crate::train) fn run(args: &Args) -> Result<()> {
    games::spare(&args.out)?;
    let (mut training, mut held_out) = (Samples::new(), Samples::new());
    for path in &args.games {
        for (number, game) in (1..).zip(games::read(path)?) {
            if number % HELD_OUT_EVERY == 0 { &mut held_out } else { &mut training }.add(&game);
        }
    }
    ensure!(
        !held_out.worths.is_empty() && !training.choices.is_empty(),
        "too few games: a file needs at least {HELD_OUT_EVERY}"
    );
    eprintln!("{} positions, {} choices", training.worths.len(), training.choices.len());
    let mut model = Model::new();
    let mut rng = Rng::with_seed(1);
    for epoch in 0..args.epochs {
        rng.shuffle(&mut training.worths);
        rng.shuffle(&mut training.choices);
        model.train(&training, |done| 1.0 - (epoch as f32 + done) / args.epochs as f32);
    }
    for (name, samples) in [("fitted", &training), ("held out", &held_out)] {
        let value = mean(samples.worths.iter().map(|worth| model.learn_worth(worth)));
        let order = mean(samples.choices.iter().map(|choice| model.learn_choice(choice)));
        eprintln!("{name}: evaluation loss {value:.5}, order loss {order:.4}");
    }
    let stored = model.weights.iter().zip(&model.regimes).map(|(&weight, regime)| regime.stored(weight));
    classical_file::write(&args.out, &ClassicalWeights(stored.collect()))
}

fn mean(losses: impl ExactSizeIterator<Item = f32>) -> f64 {
    let count = losses.len();
    losses.map(f64::from).sum::<f64>() / count as f64
}

/// The weights under Adam's method, and their sums for each input.
struct Model {
    weights: Vec<f32>,
    /// Running means of each weight's gradient and of its square.
    moments: Vec<(f32, f32)>,
    regimes: Vec<Regime>,
    steps: i32,
    /// For each shape in each role: where its inputs start, and where its terms do.
    shape_terms: Vec<(usize, Vec<usize>)>,
    inputs: Vec<f32>,
    input_gradients: Vec<f32>,
    odds: Vec<f32>,
}

impl Model {
    fn new() -> Self {
        Self {
            weights: vec![0.0; COUNT],
            moments: vec![(0.0, 0.0); COUNT],
            regimes: (0..COUNT).map(Regime::of).collect(),
            steps: 0,
            shape_terms: shape_terms(),
            inputs: vec![0.0; SHAPE_INPUTS + COUNT],
            input_gradients: vec![0.0; SHAPE_INPUTS + COUNT],
            odds: Vec::new(),
        }
    }

    /// One pass over the samples, with steps scaled by `pace` of the share done.
    fn train(&mut self, samples: &Samples, pace: impl Fn(f32) -> f32) {
        let batches = samples.worths.len().div_ceil(BATCH);
        let choices = samples.choices.chunks(samples.choices.len().div_ceil(batches));
        for (batch, (worths, choices)) in samples.worths.chunks(BATCH).zip(choices).enumerate() {
            for worth in worths {
                self.learn_worth(worth);
            }
            for choice in choices {
                self.learn_choice(choice);
            }
            self.step(pace(batch as f32 / batches as f32), 1.0 / batches as f32);
        }
    }

    /// Adds a position's gradient, and returns its loss.
    fn learn_worth(&mut self, Worth { inputs, chance }: &Worth) -> f32 {
        let sum = inputs.iter().map(|&(input, count)| self.inputs[input as usize] * f32::from(count)).sum();
        let guess = logistic(sum).clamp(1e-6, 1.0 - 1e-6);
        for &(input, count) in inputs {
            self.input_gradients[input as usize] += (guess - chance) * f32::from(count);
        }
        -(chance * guess.ln() + (1.0 - chance) * (1.0 - guess).ln())
    }

    /// Adds a choice's gradient, and returns its loss.
    fn learn_choice(&mut self, Choice { moves, chosen }: &Choice) -> f32 {
        let odds = |inputs: &[u32; 5]| inputs.iter().map(|&input| self.inputs[input as usize]).sum::<f32>().exp();
        self.odds.clear();
        self.odds.extend(moves.iter().map(odds));
        let total: f32 = self.odds.iter().sum();
        for (index, (inputs, odds)) in moves.iter().zip(&self.odds).enumerate() {
            let error = odds / total - f32::from(index == *chosen);
            for &input in inputs {
                self.input_gradients[input as usize] += error;
            }
        }
        -(self.odds[*chosen] / total).ln()
    }

    /// Applies the gradients gathered from `share` of the samples.
    fn step(&mut self, pace: f32, share: f32) {
        const MEMORY: (f32, f32) = (0.9, 0.999);
        let (of_shapes, gradients) = self.input_gradients.split_at_mut(SHAPE_INPUTS);
        for (start, terms) in &self.shape_terms {
            let lanes = &of_shapes[*start..start + LANES];
            if lanes.iter().any(|&gradient| gradient != 0.0) {
                terms.iter().for_each(|&term| add(&mut gradients[term..term + LANES], lanes));
            }
        }
        self.steps += 1;
        let warm_up = (1.0 - MEMORY.1.powi(self.steps)).sqrt() / (1.0 - MEMORY.0.powi(self.steps));
        for (index, (weight, (mean, square))) in self.weights.iter_mut().zip(&mut self.moments).enumerate() {
            let Regime { rate, prior, .. } = self.regimes[index];
            let gradient = gradients[index] + prior * share * *weight;
            *mean += (1.0 - MEMORY.0) * (gradient - *mean);
            *square += (1.0 - MEMORY.1) * (gradient * gradient - *square);
            *weight -= pace * rate * warm_up * *mean / (square.sqrt() + 0.1);
        }
        self.input_gradients.fill(0.0);
        let (of_shapes, plain) = self.inputs.split_at_mut(SHAPE_INPUTS);
        plain.copy_from_slice(&self.weights);
        for (start, terms) in &self.shape_terms {
            let lanes = &mut of_shapes[*start..start + LANES];
            lanes.fill(0.0);
            for &term in terms {
                add(lanes, &self.weights[term..term + LANES]);
            }
        }
    }
}

fn shape_terms() -> Vec<(usize, Vec<usize>)> {
    let of_role = |role: Role| {
        all_patterns().into_iter().enumerate().map(move |(shape, patterns)| {
            let mut terms = Vec::new();
            for_each_term(patterns, role, |term| terms.push(term));
            ((role as usize * Shape::SLOTS + shape) * LANES, terms)
        })
    };
    ROLES.into_iter().flat_map(of_role).collect()
}

fn add(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}
