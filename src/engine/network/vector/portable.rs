//! Plain code, one lane at a time: the definition that the others are tested against, and what other processors run.

use std::array::from_fn;

use super::operations::{HALF, LANES, Lanes, Simd, Vector};

#[derive(Clone, Copy)]
pub(in crate::engine::network) struct Portable;

#[derive(Clone, Copy)]
pub(in crate::engine::network) struct Array([i16; LANES]);

impl Simd for Portable {
    type Vector = Array;
    type Sums = [i32; HALF];

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Array {
        Array(lanes.0)
    }

    #[inline(always)]
    fn load_for(self, lanes: &Lanes, side: usize) -> Array {
        Array(from_fn(|i| lanes.0[(i + side * HALF) % LANES]))
    }

    #[inline(always)]
    fn load_pair(self, lanes: &Lanes, pair: usize) -> Array {
        Array(from_fn(|i| lanes.0[2 * (pair % HALF) + i % 2]))
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        [0; HALF]
    }

    #[inline(always)]
    fn add_products(self, first: Array, second: Array, sums: Self::Sums) -> Self::Sums {
        let product = |lane: usize| i32::from(first.0[lane]) * i32::from(second.0[lane]);
        from_fn(|i| sums[i].wrapping_add(product(2 * i)).wrapping_add(product(2 * i + 1)))
    }

    #[inline(always)]
    fn narrow(self, low: Self::Sums, high: Self::Sums, shift: u32) -> Array {
        Array(from_fn(|i| ([low, high][i / HALF][i % HALF] >> shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16))
    }

    #[inline(always)]
    fn total(self, sums: Self::Sums) -> i32 {
        sums.into_iter().fold(0, i32::wrapping_add)
    }
}

impl Vector for Array {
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
}
