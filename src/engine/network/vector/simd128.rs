//! Two of WebAssembly's 128-bit registers.

use std::arch::wasm32::{
    i16x8_add, i16x8_max, i16x8_narrow_i32x4, i16x8_q15mulr_sat, i16x8_splat, i16x8_sub, i32x4_add, i32x4_dot_i16x8,
    i32x4_extract_lane, i32x4_shr, i32x4_shuffle, v128, v128_load32_splat,
};
use std::mem::transmute;

use super::operations::{HALF, Lanes, Simd, Vector};

#[derive(Clone, Copy)]
pub(in crate::engine::network) struct Portable;

#[derive(Clone, Copy)]
pub(in crate::engine::network) struct Registers(v128, v128);

impl Simd for Portable {
    type Vector = Registers;
    type Sums = (v128, v128);

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Registers {
        self.load_for(lanes, 0)
    }

    #[inline(always)]
    fn load_for(self, lanes: &Lanes, side: usize) -> Registers {
        // SAFETY: both types are 32 bytes, `Lanes` is the more strictly aligned, and any bits are valid.
        let halves: &[v128; 2] = unsafe { &*std::ptr::from_ref(lanes).cast() };
        Registers(halves[side % 2], halves[(side + 1) % 2])
    }

    #[inline(always)]
    fn load_pair(self, lanes: &Lanes, pair: usize) -> Registers {
        // SAFETY: `Lanes` holds `HALF` pairs.
        let pairs = unsafe { v128_load32_splat(std::ptr::from_ref(lanes).cast::<u32>().add(pair % HALF)) };
        Registers(pairs, pairs)
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        (i16x8_splat(0), i16x8_splat(0))
    }

    #[inline(always)]
    fn add_products(self, first: Registers, second: Registers, sums: Self::Sums) -> Self::Sums {
        (i32x4_add(sums.0, i32x4_dot_i16x8(first.0, second.0)), i32x4_add(sums.1, i32x4_dot_i16x8(first.1, second.1)))
    }

    #[inline(always)]
    fn narrow(self, low: Self::Sums, high: Self::Sums, shift: u32) -> Registers {
        Registers(
            i16x8_narrow_i32x4(i32x4_shr(low.0, shift), i32x4_shr(low.1, shift)),
            i16x8_narrow_i32x4(i32x4_shr(high.0, shift), i32x4_shr(high.1, shift)),
        )
    }

    #[inline(always)]
    fn total(self, sums: Self::Sums) -> i32 {
        let four = i32x4_add(sums.0, sums.1);
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(i32x4_add(two, i32x4_shuffle::<1, 0, 3, 2>(two, two)))
    }
}

impl Vector for Registers {
    #[inline(always)]
    fn store(self) -> Lanes {
        // SAFETY: both types are 32 bytes, and any bits are valid.
        unsafe { transmute::<[v128; 2], Lanes>([self.0, self.1]) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(i16x8_add(self.0, other.0), i16x8_add(self.1, other.1))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(i16x8_sub(self.0, other.0), i16x8_sub(self.1, other.1))
    }

    #[inline(always)]
    fn positive(self) -> Self {
        Self(i16x8_max(self.0, i16x8_splat(0)), i16x8_max(self.1, i16x8_splat(0)))
    }

    #[inline(always)]
    fn times(self, fraction: Self) -> Self {
        Self(i16x8_q15mulr_sat(self.0, fraction.0), i16x8_q15mulr_sat(self.1, fraction.1))
    }
}
