//! From the features to a value and a policy. `src/train/python/model.py` has the same sums in floating point.

use super::parameters::{
    BY_DISTANCE, FEATURES, Features, HIDDEN, HIDDEN_BIASES, HIDDEN_WEIGHTS, NEIGHBOUR_BIAS, Network, POLICY,
    POLICY_BIAS, POLICY_WEIGHTS, SCALARS, THREAT_SETS, VALUE_WEIGHTS,
};
use super::points::Points;
use super::vector::{HALF, Lanes, Vector, unrolled};
use super::window::{REACH, recoloured};
use crate::engine::board::Board;
use crate::engine::evaluate::{evaluate, threat_set};
use crate::engine::score::{MAX_ESTIMATE, Score};
use crate::engine::spot::Spot;

/// What brings each sum of products back to its unit: 128ths for the hidden layer, a score for the
/// value, 512ths for the policy's weights, and 512ths for a move's logit.
const HIDDEN_SHIFT: u32 = 12;
const VALUE_SHIFT: u32 = 9;
const POLICY_SHIFT: u32 = 8;
const LOGIT_SHIFT: u32 = 7;
/// No logit from the network goes beyond this, so that it fits beside a move's point.
const MOST_LOGIT: i32 = 1 << 16;

/// What the network makes of a whole position, for the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Activations {
    hidden: [Lanes; HIDDEN],
    pub(super) value: Score,
}

/// A matrix times a vector. The weights come in the order of use: for each pair of inputs, two
/// vectors for each vector of outputs.
#[inline(always)]
fn multiply<V: Vector, const OUTPUTS: usize>(inputs: &[Lanes], weights: &[Lanes], shift: u32) -> [V; OUTPUTS] {
    let mut sums = [[V::no_sums(); 2]; OUTPUTS];
    let rows = weights.as_chunks::<2>().0.as_chunks::<OUTPUTS>().0;
    for (pair, row) in rows[..inputs.len() * HALF].iter().enumerate() {
        let input = V::load_pair(&inputs[pair / HALF], pair);
        unrolled!(i < OUTPUTS => {
            sums[i] = [input.add_products(V::load(&row[i][0]), sums[i][0]), input.add_products(V::load(&row[i][1]), sums[i][1])];
        });
    }
    let mut outputs = [V::load(&inputs[0]); OUTPUTS];
    unrolled!(i < OUTPUTS => outputs[i] = V::narrow(sums[i][0], sums[i][1], shift));
    outputs
}

impl Activations {
    #[inline(always)]
    pub(super) fn new<V: Vector>(network: &Network, board: &Board, total: &Features) -> Self {
        let mover = board.mover();
        let mut inputs = Features::default().0;
        unrolled!(i < FEATURES => inputs[i] = V::load_for(&total.0[i], mover as usize).store());
        let products = multiply::<V, HIDDEN>(&inputs, network.part(HIDDEN_WEIGHTS), HIDDEN_SHIFT);
        let own = network.part(HIDDEN_BIASES + threat_set(board, mover) * HIDDEN);
        let other = network.part(HIDDEN_BIASES + (THREAT_SETS + threat_set(board, mover.other())) * HIDDEN);
        let (mut hidden, mut sums) = ([Lanes::default(); HIDDEN], V::no_sums());
        unrolled!(i < HIDDEN => {
            let lanes = products[i].add(V::load(&own[i])).add(V::load(&other[i])).positive();
            sums = lanes.add_products(V::load(&network.part(VALUE_WEIGHTS)[i]), sums);
            hidden[i] = lanes.store();
        });
        let [bias, share, ..] = network.part(SCALARS)[0].0;
        let value = (V::total(sums) >> VALUE_SHIFT) + i32::from(bias) + ((evaluate(board) * i32::from(share)) >> 8);
        Self { hidden, value: value.clamp(-MAX_ESTIMATE, MAX_ESTIMATE) }
    }
}

/// How the moves of one position are weighed. All of it is in the board's colours, not the mover's.
pub(super) struct Policy<V> {
    weights: [V; POLICY],
    classical_share: i32,
}

impl<V: Vector> Policy<V> {
    #[inline(always)]
    pub(super) fn new(network: &Network, board: &Board, activations: &Activations) -> Self {
        let mut weights = multiply::<V, POLICY>(&activations.hidden, network.part(POLICY_WEIGHTS), POLICY_SHIFT);
        unrolled!(i < POLICY => {
            let lanes = weights[i].add(V::load(&network.part(POLICY_BIAS)[i])).store();
            weights[i] = V::load_for(&lanes, board.mover() as usize);
        });
        Self { weights, classical_share: network.part(SCALARS)[0].0[2].into() }
    }

    /// A move's logit from its own four lines, given its classical policy.
    #[inline(always)]
    pub(super) fn base_logit(&self, points: &Points, spot: Spot, classical: i32) -> i32 {
        let (features, mut sums) = (points.at(spot), V::no_sums());
        unrolled!(i < FEATURES => sums = V::load(&features[i]).positive().add_products(self.weights[i], sums));
        ((V::total(sums) >> LOGIT_SHIFT) + (classical.wrapping_mul(self.classical_share) >> 8))
            .clamp(-MOST_LOGIT, MOST_LOGIT)
    }

    /// What to add for the points along those lines, where the stone's lines would meet others.
    #[inline(always)]
    pub(super) fn refinement(&self, network: &Network, points: &Points, board: &Board, spot: Spot) -> i32 {
        let side = board.mover() as usize;
        let mut seen = V::load_for(&network.part(NEIGHBOUR_BIAS)[0], side);
        unrolled!(direction < 4 => {
            let mut along = V::load(&Lanes::default());
            unrolled!(step < REACH as usize => {
                let ahead = V::load(&points.at(spot.step(direction, step as i32 + 1))[0]).positive();
                let behind = V::load(&points.at(spot.step(direction, -(step as i32) - 1))[0]).positive();
                let weight = V::load_for(&network.part(BY_DISTANCE)[direction / 2 * REACH as usize + step], side);
                along = along.add(ahead.add(behind).times(weight));
            });
            let line = board.line(spot, direction, REACH);
            let window = network.windows.number(if side == 0 { line } else { recoloured(line) }, direction);
            let twice = along.add(along);
            seen = seen.add(twice.add(twice).times(V::load_for(&network.gates[window], side)));
        });
        (V::total(seen.positive().add_products(self.weights[FEATURES], V::no_sums())) >> LOGIT_SHIFT)
            .clamp(-MOST_LOGIT, MOST_LOGIT)
    }
}
