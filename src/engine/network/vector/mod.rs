//! The few operations on sixteen 16-bit numbers that the network is made of.
//!
//! Every kind of vector gives the same bits. Sums wrap round, so even absurd weights cannot make them differ.
//!
//! Code that is generic over [`Simd`] is `inline(always)`, since only inlining lets it be compiled for AVX2.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod operations;
#[cfg_attr(all(target_feature = "simd128", not(feature = "plain-network")), path = "simd128.rs")]
mod portable;

pub(super) use operations::{HALF, LANES, Lanes, Simd, Vector};
pub(super) use portable::Portable;

/// The instructions that the network runs on.
#[derive(Clone, Copy)]
pub(crate) enum Instructions {
    /// Those that every processor of the target has: `simd128` in wasm that is built with it, or plain code.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon(neon::Neon),
}

impl Instructions {
    pub(crate) fn fastest() -> Self {
        cfg_select! {
            target_arch = "x86_64" => avx2::Avx2::detect().map_or(Self::Portable, Self::Avx2),
            all(target_arch = "aarch64", target_feature = "neon") => Self::Neon(neon::Neon),
            _ => Self::Portable,
        }
    }
}
