//! The network's numbers, as its file holds them.
//!
//! `src/train/python/network_file.py` writes the file: a header, then the vectors of each part in the order
//! read here. A number is stored as twice its size, less one if it is negative, and all the low
//! bytes come before all the high ones, which packs well.

use std::sync::{Arc, OnceLock};

use super::segments::KINDS;
use super::tables::Tables;
use super::vector::{LANES, Lanes};
use super::window::{REACH, ROLES, TERMS, role};
use crate::engine::rule_tables::RuleTables;
use crate::rules::Player;

pub(super) const HEADER: &[u8] = b"inarow-network 4";

/// Vectors of features at each point.
pub(super) const FEATURES: usize = 4;
/// Segments of two stones take this vector of their points' features, and those of three take the next.
pub(super) const SEGMENT_FEATURES: usize = FEATURES - 2;
/// The hidden layer takes the total of the points, and one of each kind of segment.
pub(super) const INPUTS: usize = FEATURES + KINDS;
/// Vectors in the hidden layer.
pub(super) const HIDDEN: usize = 2;
/// The policy weighs a point's features, and one vector from its neighbours.
pub(super) const POLICY: usize = FEATURES + 1;
/// Each player has one of this many sets of threats.
pub(super) const THREAT_SETS: usize = 16;
/// The numbers of an [`Opinion`](crate::engine::score::Opinion).
pub(super) const OUTPUTS: usize = 2;
/// A term has half a vector for each vector of features, then one vector of gates.
pub(super) const TERM_VECTORS: usize = FEATURES / 2 + 1;

/// Where each part starts among the vectors that follow the terms.
pub(super) const BLANK: usize = 0;
pub(super) const GATE_BIAS: usize = BLANK + FEATURES;
pub(super) const BY_DISTANCE: usize = GATE_BIAS + 1;
pub(super) const NEIGHBOUR_BIAS: usize = BY_DISTANCE + 2 * REACH as usize;
pub(super) const SEGMENT_WEIGHTS: usize = NEIGHBOUR_BIAS + 1;
pub(super) const SEGMENT_BIASES: usize = SEGMENT_WEIGHTS + KINDS;
pub(super) const HIDDEN_WEIGHTS: usize = SEGMENT_BIASES + KINDS;
pub(super) const THREAT_BIASES: usize = HIDDEN_WEIGHTS + INPUTS * LANES * HIDDEN;
pub(super) const POLICY_WEIGHTS: usize = THREAT_BIASES + 2 * THREAT_SETS * HIDDEN;
const BY_ROLE: usize = POLICY_WEIGHTS + HIDDEN * LANES * POLICY;
const PARTS: usize = BY_ROLE + ROLES.len() * ROLE_VECTORS;

/// Where each part starts among a role's own vectors.
pub(super) const HIDDEN_BIAS: usize = 0;
pub(super) const OUTPUT_WEIGHTS: usize = HIDDEN_BIAS + HIDDEN;
pub(super) const POLICY_BIAS: usize = OUTPUT_WEIGHTS + OUTPUTS * HIDDEN;
/// The bias of each output, then the shares in 256ths of the classical evaluation and policy.
pub(super) const SCALARS: usize = POLICY_BIAS + POLICY;
const ROLE_VECTORS: usize = SCALARS + 1;

pub(super) const NUMBERS: usize = (TERMS * TERM_VECTORS + PARTS) * LANES;

/// The bytes are not a network of this version and shape.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct NotANetwork;

/// A network, for every rule and any size of board.
pub(crate) struct Network {
    terms: Vec<Lanes>,
    parts: Parts,
    /// For X's role under each rule. They take megabytes, so each is made at its first use.
    tables: [OnceLock<Arc<Tables>>; ROLES.len()],
}

/// All that follows the terms.
#[derive(Clone)]
pub(super) struct Parts(Box<[Lanes; PARTS]>);

impl Parts {
    /// The vectors from one of the starts above.
    pub(super) fn from(&self, start: usize) -> &[Lanes] {
        &self.0[start..]
    }

    pub(super) fn of_role(&self, role: usize) -> &[Lanes; ROLE_VECTORS] {
        &self.from(BY_ROLE).as_chunks().0[role]
    }
}

/// A vector from the low and the high bytes of its stored numbers. Vector instructions differ on the least
/// number, so it is left out.
fn decode(low: &[u8; LANES], high: &[u8; LANES]) -> Lanes {
    Lanes(std::array::from_fn(|lane| {
        let stored = u16::from(high[lane]) << 8 | u16::from(low[lane]);
        (stored >> 1 ^ (stored & 1).wrapping_neg()).cast_signed().max(-i16::MAX)
    }))
}

impl Network {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, NotANetwork> {
        let body = bytes.strip_prefix(HEADER).filter(|body| body.len() == 2 * NUMBERS).ok_or(NotANetwork)?;
        let (low, high) = body.split_at(NUMBERS);
        let mut terms: Vec<Lanes> =
            low.as_chunks().0.iter().zip(high.as_chunks().0).map(|(low, high)| decode(low, high)).collect();
        let parts = terms.split_off(TERMS * TERM_VECTORS).try_into().map_err(|_| NotANetwork)?;
        Ok(Self { terms, parts: Parts(parts), tables: Default::default() })
    }

    /// Only for rules under which five in a row wins.
    pub(super) fn tables(&self, rules: &RuleTables) -> Arc<Tables> {
        let expand = || Arc::new(Tables::new(self.terms.as_chunks().0, self.parts.clone(), rules));
        Arc::clone(self.tables[role(rules.rule, Player::X)].get_or_init(expand))
    }
}
