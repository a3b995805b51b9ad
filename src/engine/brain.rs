//! What a search judges positions by, together with the numbers that were tuned for it.

use std::sync::Arc;

use super::network::Network;
use super::tuning::Tuning;
use crate::rules::Rules;

#[derive(Clone)]
pub(crate) struct Brain {
    /// Without one, the fitted tables judge alone.
    pub(crate) network: Option<Arc<Network>>,
    pub(crate) tuning: Tuning,
    /// The percentage that turns an estimate into the true log-odds of winning, by `inarow-train calibrate`.
    #[cfg_attr(not(any(feature = "train", target_arch = "wasm32")), expect(dead_code))]
    pub(crate) certainty: i32,
}

impl Brain {
    /// What the levels and the coach use, so that they need no download and answer alike everywhere.
    pub(crate) const TABLES: Self = Self { network: None, tuning: Tuning::TABLES, certainty: 75 };

    pub(crate) fn with(network: Arc<Network>) -> Self {
        Self { network: Some(network), tuning: Tuning::NETWORK, certainty: 65 }
    }

    /// The network where it suits the rules and is at hand, and otherwise the tables.
    pub(crate) fn strongest(rules: Rules) -> Self {
        Network::suits(rules).then(Network::shipped).flatten().map_or(Self::TABLES, Self::with)
    }
}
