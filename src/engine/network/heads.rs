//! From the features to an opinion and a policy. `src/train/python/check.py` has the same sums in floating point.

use super::parameters::{
    BY_DISTANCE, FEATURES, HIDDEN, HIDDEN_BIAS, HIDDEN_WEIGHTS, INPUTS, NEIGHBOUR_BIAS, OUTPUT_WEIGHTS, OUTPUTS,
    POLICY, POLICY_BIAS, POLICY_WEIGHTS, SCALARS, SEGMENT_BIASES, SEGMENT_FEATURES, SEGMENT_WEIGHTS, THREAT_BIASES,
    THREAT_SETS,
};
use super::points::Points;
use super::segments::{KINDS, Segment};
use super::tables::{Features, Tables};
use super::vector::{HALF, Lanes, Simd, Vector};
use super::window::{REACH, recoloured};
use crate::engine::board::Board;
use crate::engine::evaluate::{evaluate, threat_set};
use crate::engine::score::Opinion;
use crate::engine::spot::{DIRECTIONS, Spot};
use crate::rules::Player;

/// What brings each sum of products back to its unit: 128ths for the hidden layer, 256ths for an
/// opinion, 512ths for the policy's weights, and 512ths for a move's logit.
const HIDDEN_SHIFT: u32 = 14;
const OUTPUT_SHIFT: u32 = 9;
const POLICY_SHIFT: u32 = 8;
const LOGIT_SHIFT: u32 = 7;
/// No logit from the network goes beyond this, so that it fits beside a move's point.
const MOST_LOGIT: i32 = 1 << 16;

/// What the network makes of a whole position, for the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Activations {
    hidden: [Lanes; HIDDEN],
    pub(super) opinion: Opinion,
}

/// A matrix times a vector. The weights come in the order of use: for each pair of inputs, two
/// vectors for each vector of outputs.
#[inline(always)]
fn multiply<S: Simd, const WIDTH: usize>(
    simd: S,
    inputs: &[Lanes],
    weights: &[Lanes],
    shift: u32,
) -> [S::Vector; WIDTH] {
    let mut sums = [[simd.no_sums(); 2]; WIDTH];
    let rows = weights.as_chunks::<2>().0.as_chunks::<WIDTH>().0;
    for (pair, row) in rows[..inputs.len() * HALF].iter().enumerate() {
        let input = simd.load_pair(&inputs[pair / HALF], pair);
        for (sums, weights) in sums.as_flattened_mut().iter_mut().zip(row.as_flattened()) {
            *sums = simd.add_products(input, simd.load(weights), *sums);
        }
    }
    let mut outputs = [simd.load(&Lanes::default()); WIDTH];
    for (output, [low, high]) in outputs.iter_mut().zip(sums) {
        *output = simd.narrow(low, high, shift);
    }
    outputs
}

/// What the hidden layer takes, with the mover's features and segments first.
#[inline(always)]
pub(super) fn inputs(
    simd: impl Simd,
    tables: &Tables,
    mover: Player,
    total: &Features,
    points: &Points,
    segments: &[Segment],
) -> [Lanes; INPUTS] {
    let (side, mut inputs) = (mover as usize, [Lanes::default(); INPUTS]);
    for (input, total) in inputs.iter_mut().zip(&total.0) {
        *input = simd.load_for(total, side).store();
    }
    let (weights, biases) = (tables.parts.from(SEGMENT_WEIGHTS), tables.parts.from(SEGMENT_BIASES));
    for segment in segments {
        let kind = (segment.kind() ^ (2 * side)) % KINDS;
        let mut sum = simd.load(&Lanes::default());
        for number in 0..3 {
            let features = &points.at(segment.empty_point(number))[SEGMENT_FEATURES + kind % 2];
            sum = sum.add(simd.load_for(features, side).positive());
        }
        let joined = sum.times(simd.load(&weights[kind])).add(simd.load(&biases[kind]));
        inputs[FEATURES + kind] = simd.load(&inputs[FEATURES + kind]).add(joined.positive()).store();
    }
    inputs
}

impl Activations {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, tables: &Tables, board: &Board, inputs: &[Lanes; INPUTS]) -> Self {
        let (mover, parts) = (board.mover(), &tables.parts);
        let role = parts.of_role(tables.roles[mover as usize]);
        let products = multiply::<S, HIDDEN>(simd, inputs, parts.from(HIDDEN_WEIGHTS), HIDDEN_SHIFT);
        let own = parts.from(THREAT_BIASES + threat_set(board, mover) * HIDDEN);
        let other = parts.from(THREAT_BIASES + (THREAT_SETS + threat_set(board, mover.other())) * HIDDEN);
        let (mut hidden, mut sums) = ([Lanes::default(); HIDDEN], [simd.no_sums(); OUTPUTS]);
        for i in 0..HIDDEN {
            let bias = simd.load(&role[HIDDEN_BIAS + i]).add(simd.load(&own[i])).add(simd.load(&other[i]));
            let lanes = products[i].add(bias).positive();
            for (output, sums) in sums.iter_mut().enumerate() {
                *sums = simd.add_products(lanes, simd.load(&role[OUTPUT_WEIGHTS + output * HIDDEN + i]), *sums);
            }
            hidden[i] = lanes.store();
        }
        let (scalars, mut outputs) = (&role[SCALARS].0, [0; OUTPUTS]);
        for (at, output) in outputs.iter_mut().enumerate() {
            *output = (simd.total(sums[at]) >> OUTPUT_SHIFT) + i32::from(scalars[at]);
        }
        let [value, spread] = outputs;
        let classical = (evaluate(board) * i32::from(scalars[OUTPUTS])) >> 8;
        Self { hidden, opinion: Opinion::new(value + classical, spread) }
    }
}

/// How the moves of one position are weighed. All of it is in the board's colours, not the mover's.
pub(super) struct Policy<S: Simd> {
    simd: S,
    weights: [S::Vector; POLICY],
    classical_share: i32,
}

impl<S: Simd> Policy<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, tables: &Tables, board: &Board, activations: &Activations) -> Self {
        let (parts, side) = (&tables.parts, board.mover() as usize);
        let role = parts.of_role(tables.roles[side]);
        let mut weights = multiply::<S, POLICY>(simd, &activations.hidden, parts.from(POLICY_WEIGHTS), POLICY_SHIFT);
        for (weight, bias) in weights.iter_mut().zip(&role[POLICY_BIAS..]) {
            *weight = simd.load_for(&weight.add(simd.load(bias)).store(), side);
        }
        Self { simd, weights, classical_share: role[SCALARS].0[OUTPUTS + 1].into() }
    }

    /// A move's logit from its own four lines, given its classical policy.
    #[inline(always)]
    pub(super) fn base_logit(&self, points: &Points, spot: Spot, classical: i32) -> i32 {
        let (simd, mut sums) = (self.simd, self.simd.no_sums());
        for (features, &weights) in points.at(spot).iter().zip(&self.weights) {
            sums = simd.add_products(simd.load(features).positive(), weights, sums);
        }
        ((simd.total(sums) >> LOGIT_SHIFT) + (classical.wrapping_mul(self.classical_share) >> 8))
            .clamp(-MOST_LOGIT, MOST_LOGIT)
    }

    /// What to add for the points along those lines, where the stone's lines would meet others.
    #[inline(always)]
    pub(super) fn refinement(&self, tables: &Tables, points: &Points, board: &Board, spot: Spot) -> i32 {
        let (simd, side, gates) = (self.simd, board.mover() as usize, tables.gates(board.mover()));
        let mut seen = simd.load_for(&tables.parts.from(NEIGHBOUR_BIAS)[0], side);
        for direction in DIRECTIONS {
            let mut along = simd.load(&Lanes::default());
            let by_distance = tables.parts.from(BY_DISTANCE + direction / 2 * REACH as usize);
            for (distance, weight) in (1..).zip(&by_distance[..REACH as usize]) {
                let ahead = simd.load(&points.at(spot.step(direction, distance))[0]).positive();
                let behind = simd.load(&points.at(spot.step(direction, -distance))[0]).positive();
                along = along.add(ahead.add(behind).times(simd.load_for(weight, side)));
            }
            let line = board.line(spot, direction, REACH);
            let window = tables.windows.number(if side == 0 { line } else { recoloured(line) }, direction);
            let twice = along.add(along);
            seen = seen.add(twice.add(twice).times(simd.load_for(&gates[window], side)));
        }
        let sums = simd.add_products(seen.positive(), self.weights[FEATURES], simd.no_sums());
        (simd.total(sums) >> LOGIT_SHIFT).clamp(-MOST_LOGIT, MOST_LOGIT)
    }
}
