//! The network's numbers, read from its file and expanded to a table of windows.
//!
//! `src/train/python/network_file.py` writes the file: a header, then the vectors of each part in the order
//! read here. A number is stored as twice its size, less one if it is negative, and all the low
//! bytes come before all the high ones, which packs well.

use super::vector::{HALF, LANES, Lanes};
use super::window::{REACH, TERMS, WINDOWS, Windows};

pub(super) const HEADER: &[u8] = b"inarow-network 1";

/// Vectors of features at each point.
pub(super) const FEATURES: usize = 4;
/// Vectors in the hidden layer.
pub(super) const HIDDEN: usize = 2;
/// The policy weighs a point's features, and one vector from its neighbours.
pub(super) const POLICY: usize = FEATURES + 1;
/// Each player has one of this many sets of threats.
pub(super) const THREAT_SETS: usize = 16;
/// A term has half a vector for each vector of features, then one vector of gates.
const TERM_VECTORS: usize = FEATURES / 2 + 1;
/// Gates are stored in 128ths, and used as a quarter of their size in 32,768ths.
const GATE_FACTOR: i16 = 64;

/// A point's features, in 128ths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Features(pub(super) [Lanes; FEATURES]);

/// The bytes are not a network of this version and shape.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct NotANetwork;

/// A network, ready to use on a board of any size.
pub(crate) struct Network {
    pub(super) windows: Windows,
    /// What each window adds to its centre's features.
    pub(super) features: Vec<Features>,
    /// For each window as the mover sees it, how much the neighbours along it count in the policy.
    pub(super) gates: Vec<Lanes>,
    /// The rest of the file, which [`Self::part`] finds its way in.
    parts: Box<[Lanes; END]>,
}

/// Where each part starts among the vectors that follow the terms.
pub(super) const BLANK: usize = 0;
pub(super) const GATE_BIAS: usize = BLANK + FEATURES;
pub(super) const BY_DISTANCE: usize = GATE_BIAS + 1;
pub(super) const NEIGHBOUR_BIAS: usize = BY_DISTANCE + 2 * REACH as usize;
pub(super) const HIDDEN_WEIGHTS: usize = NEIGHBOUR_BIAS + 1;
pub(super) const HIDDEN_BIASES: usize = HIDDEN_WEIGHTS + FEATURES * LANES * HIDDEN;
pub(super) const VALUE_WEIGHTS: usize = HIDDEN_BIASES + 2 * THREAT_SETS * HIDDEN;
pub(super) const POLICY_WEIGHTS: usize = VALUE_WEIGHTS + HIDDEN;
pub(super) const POLICY_BIAS: usize = POLICY_WEIGHTS + HIDDEN * LANES * POLICY;
/// The value's bias, then the shares in 256ths of the classical evaluation and policy.
pub(super) const SCALARS: usize = POLICY_BIAS + POLICY;
const END: usize = SCALARS + 1;

pub(super) const NUMBERS: usize = (TERMS * TERM_VECTORS + END) * LANES;

impl Network {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, NotANetwork> {
        let body = bytes.strip_prefix(HEADER).filter(|body| body.len() == 2 * NUMBERS).ok_or(NotANetwork)?;
        let mut vectors = vec![Lanes::default(); NUMBERS / LANES];
        for at in 0..NUMBERS {
            let stored = u16::from_le_bytes([body[at], body[NUMBERS + at]]);
            vectors[at / LANES].0[at % LANES] =
                (stored >> 1 ^ (stored & 1).wrapping_neg()).cast_signed().max(-i16::MAX);
        }
        let parts = vectors.split_off(TERMS * TERM_VECTORS).try_into().map_err(|_| NotANetwork)?;
        let (features, gates) = (vec![Features::default(); WINDOWS], vec![Lanes::default(); WINDOWS]);
        let mut network = Self { windows: Windows::new(), features, gates, parts };
        network.expand(&vectors);
        Ok(network)
    }

    /// Adds up each window's terms.
    fn expand(&mut self, terms: &[Lanes]) {
        for (number, window) in self.windows.all().iter().enumerate() {
            let mut sums = [Lanes::default(); TERM_VECTORS];
            sums[TERM_VECTORS - 1] = self.parts[GATE_BIAS];
            for &term in &window.terms {
                for (sum, term) in sums.iter_mut().zip(&terms[usize::from(term) * TERM_VECTORS..]) {
                    *sum = super::add(sum, term);
                }
            }
            for (gate, sum) in self.gates[number].0.iter_mut().zip(sums[TERM_VECTORS - 1].0) {
                *gate = sum.saturating_mul(GATE_FACTOR).max(-i16::MAX);
            }
            for vector in 0..if window.has_stone { FEATURES } else { 0 } {
                let half = &sums[vector / 2].0[vector % 2 * HALF..][..HALF];
                self.features[number].0[vector].0[..HALF].copy_from_slice(half);
                self.features[usize::from(window.recoloured)].0[vector].0[HALF..].copy_from_slice(half);
            }
        }
    }

    /// The vectors from one of the starts above.
    #[inline(always)]
    pub(super) fn part(&self, start: usize) -> &[Lanes] {
        &self.parts[start..]
    }
}
