//! The network: a value and a policy from the lines through every empty point, in 16-bit integers.
//!
//! `docs/network.md` explains its shape, and `docs/training.md` its training.

pub(crate) mod bench;
mod cache;
mod heads;
mod inference;
mod parameters;
mod points;
mod segments;
mod stone;
mod tables;
#[cfg(test)]
mod tests;
mod vector;
pub(crate) mod window;

use std::sync::{Arc, OnceLock};

pub(crate) use inference::Inference;
pub(crate) use parameters::Network;
pub(crate) use vector::Instructions;

static SHIPPED: OnceLock<Option<Arc<Network>>> = OnceLock::new();

impl Network {
    /// The one that ships.
    pub(crate) fn shipped() -> Option<Arc<Self>> {
        SHIPPED.get_or_init(|| Self::from_bytes(include_bytes!("network.bin")).ok().map(Arc::new)).clone()
    }
}
