//! One lane at a time: the definition that the others are tested against, and what other processors run.

use std::array::from_fn;

use super::{HALF, LANES, Lanes, Vector};

#[derive(Clone, Copy)]
pub(in crate::engine::network) struct Plain([i16; LANES]);

impl Vector for Plain {
    type Sums = [i32; HALF];

    #[inline(always)]
    fn load(lanes: &Lanes) -> Self {
        Self(lanes.0)
    }

    #[inline(always)]
    fn load_for(lanes: &Lanes, side: usize) -> Self {
        Self(from_fn(|i| lanes.0[(i + side * HALF) % LANES]))
    }

    #[inline(always)]
    fn load_pair(lanes: &Lanes, pair: usize) -> Self {
        Self(from_fn(|i| lanes.0[2 * (pair % HALF) + i % 2]))
    }

    #[inline(always)]
    fn store(self) -> Lanes {
        Lanes(self.0)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i].wrapping_add(other.0[i])))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i].wrapping_sub(other.0[i])))
    }

    #[inline(always)]
    fn positive(self) -> Self {
        Self(from_fn(|i| self.0[i].max(0)))
    }

    #[inline(always)]
    fn times(self, fraction: Self) -> Self {
        Self(from_fn(|i| ((i32::from(self.0[i]) * i32::from(fraction.0[i]) + (1 << 14)) >> 15) as i16))
    }

    #[inline(always)]
    fn no_sums() -> Self::Sums {
        [0; HALF]
    }

    #[inline(always)]
    fn add_products(self, other: Self, sums: Self::Sums) -> Self::Sums {
        let product = |lane: usize| i32::from(self.0[lane]) * i32::from(other.0[lane]);
        from_fn(|i| sums[i].wrapping_add(product(2 * i)).wrapping_add(product(2 * i + 1)))
    }

    #[inline(always)]
    fn narrow(low: Self::Sums, high: Self::Sums, shift: u32) -> Self {
        Self(from_fn(|i| ([low, high][i / HALF][i % HALF] >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16))
    }

    #[inline(always)]
    fn total(sums: Self::Sums) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}
