//! What a search judges positions by, together with the numbers that were tuned for it.

use std::sync::Arc;

use super::network::Network;
use super::score::{PER_LOG_ODDS, Score};
use super::tuning::Tuning;
use crate::rules::Rules;

#[derive(Clone)]
pub(crate) struct Evaluator {
    /// Without one, the classical evaluation judges alone.
    pub(crate) network: Option<Arc<Network>>,
    pub(crate) tuning: Tuning,
    pub(crate) calibration: Calibration,
}

/// What turns an estimate into the true log-odds of winning, by `inarow-train calibrate`. A small lead counts
/// for less than a large one, since so many such games are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Calibration {
    /// The percentage for the part of a lead up to [`Self::SMALL_LEAD`], and for the rest.
    pub(crate) small: i32,
    pub(crate) large: i32,
}

impl Calibration {
    const SMALL_LEAD: Score = PER_LOG_ODDS;

    pub(crate) fn apply(self, score: Score) -> Score {
        let small = score.clamp(-Self::SMALL_LEAD, Self::SMALL_LEAD);
        (small * self.small + (score - small) * self.large) / 100
    }
}

impl Evaluator {
    /// What levels 1 to 8 and the coach use, so that they need no download and answer alike everywhere.
    pub(crate) const CLASSICAL: Self =
        Self { network: None, tuning: Tuning::CLASSICAL, calibration: Calibration { small: 75, large: 75 } };

    pub(crate) fn with(network: Arc<Network>) -> Self {
        Self { network: Some(network), tuning: Tuning::NETWORK, calibration: Calibration { small: 65, large: 105 } }
    }

    /// Whether the network won its matches under such rules. Elsewhere the classical evaluator plays.
    pub(crate) fn network_suits(rules: Rules) -> bool {
        rules.run() == 5 && rules.width().min(rules.height()) >= 11
    }

    /// The network where it suits the rules and is at hand, and otherwise the classical evaluator.
    pub(crate) fn strongest(rules: Rules) -> Self {
        Self::network_suits(rules).then(Network::shipped).flatten().map_or(Self::CLASSICAL, Self::with)
    }
}
