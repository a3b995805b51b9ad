//! The network: a value and a policy from the lines through every empty point, in 16-bit integers.
//!
//! `docs/network.md` explains its shape, and `docs/training.md` its training.

pub(crate) mod bench;
mod cache;
mod heads;
mod inference;
mod parameters;
mod points;
#[cfg(test)]
mod tests;
mod vector;
pub(crate) mod window;

use std::sync::{Arc, OnceLock};

pub(crate) use inference::Inference;
pub(crate) use parameters::Network;

#[cfg(any(not(target_arch = "wasm32"), feature = "plain-network"))]
use vector::plain::Plain as Portable;
#[cfg(all(target_arch = "wasm32", not(feature = "plain-network")))]
use vector::simd128::Simd128 as Portable;
use vector::{Lanes, Vector};

/// The vector instructions that an [`Inference`] uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Instructions {
    /// Those that every processor of the target has: `simd128` in wasm, and natively plain code.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Detected),
}

/// Proof that the processor was asked.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Detected(());

impl Instructions {
    pub(crate) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self::Avx2(Detected(()));
        }
        Self::Portable
    }
}

#[inline(always)]
fn add(first: &Lanes, second: &Lanes) -> Lanes {
    Portable::load(first).add(Portable::load(second)).store()
}

static SHIPPED: OnceLock<Option<Arc<Network>>> = OnceLock::new();

impl Network {
    /// The one that ships. Its weights are expanded at the first call.
    pub(crate) fn shipped() -> Option<Arc<Self>> {
        SHIPPED.get_or_init(|| Self::from_bytes(include_bytes!("network.bin")).ok().map(Arc::new)).clone()
    }
}
