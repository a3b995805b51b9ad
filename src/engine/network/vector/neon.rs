//! Two of Arm's 128-bit registers.
//!
//! SAFETY, for every block here: this file is compiled only for processors that have NEON. A `Lanes` is two
//! registers or eight pairs, is aligned for either, and any bits are valid for all three.

use std::arch::aarch64::{
    int16x8_t, int32x4_t, vaddq_s16, vaddq_s32, vaddvq_s32, vdupq_n_s16, vdupq_n_s32, vget_low_s16, vld1q_dup_s32,
    vmaxq_s16, vmlal_high_s16, vmlal_s16, vpaddq_s32, vqmovn_high_s32, vqmovn_s32, vqrdmulhq_s16,
    vreinterpretq_s16_s32, vshlq_s32, vsubq_s16,
};
use std::mem::transmute;

use super::operations::{HALF, Lanes, Simd, Vector};

#[derive(Clone, Copy)]
pub(crate) struct Neon;

#[derive(Clone, Copy)]
pub(in crate::engine::network) struct Registers(int16x8_t, int16x8_t);

/// The sums of neighbouring products, shifted by `left` and clamped to 16 bits.
#[inline(always)]
fn narrow([a, b, c, d]: [int32x4_t; 4], left: int32x4_t) -> int16x8_t {
    unsafe { vqmovn_high_s32(vqmovn_s32(vshlq_s32(vpaddq_s32(a, b), left)), vshlq_s32(vpaddq_s32(c, d), left)) }
}

impl Simd for Neon {
    type Vector = Registers;
    /// NEON adds each product to a sum of its own, so pairs are joined only when the sums are read.
    type Sums = [int32x4_t; 4];

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Registers {
        self.load_for(lanes, 0)
    }

    #[inline(always)]
    fn load_for(self, lanes: &Lanes, side: usize) -> Registers {
        let halves: &[int16x8_t; 2] = unsafe { &*std::ptr::from_ref(lanes).cast() };
        Registers(halves[side % 2], halves[(side + 1) % 2])
    }

    #[inline(always)]
    fn load_pair(self, lanes: &Lanes, pair: usize) -> Registers {
        let pairs =
            unsafe { vreinterpretq_s16_s32(vld1q_dup_s32(std::ptr::from_ref(lanes).cast::<i32>().add(pair % HALF))) };
        Registers(pairs, pairs)
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        [unsafe { vdupq_n_s32(0) }; 4]
    }

    #[inline(always)]
    fn add_products(self, first: Registers, second: Registers, [a, b, c, d]: Self::Sums) -> Self::Sums {
        unsafe {
            [
                vmlal_s16(a, vget_low_s16(first.0), vget_low_s16(second.0)),
                vmlal_high_s16(b, first.0, second.0),
                vmlal_s16(c, vget_low_s16(first.1), vget_low_s16(second.1)),
                vmlal_high_s16(d, first.1, second.1),
            ]
        }
    }

    #[inline(always)]
    fn narrow(self, low: Self::Sums, high: Self::Sums, shift: u32) -> Registers {
        let left = unsafe { vdupq_n_s32(-shift.cast_signed()) };
        Registers(narrow(low, left), narrow(high, left))
    }

    #[inline(always)]
    fn total(self, [a, b, c, d]: Self::Sums) -> i32 {
        unsafe { vaddvq_s32(vaddq_s32(vaddq_s32(a, b), vaddq_s32(c, d))) }
    }
}

impl Vector for Registers {
    #[inline(always)]
    fn store(self) -> Lanes {
        unsafe { transmute::<[int16x8_t; 2], Lanes>([self.0, self.1]) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        unsafe { Self(vaddq_s16(self.0, other.0), vaddq_s16(self.1, other.1)) }
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        unsafe { Self(vsubq_s16(self.0, other.0), vsubq_s16(self.1, other.1)) }
    }

    #[inline(always)]
    fn positive(self) -> Self {
        unsafe { Self(vmaxq_s16(self.0, vdupq_n_s16(0)), vmaxq_s16(self.1, vdupq_n_s16(0))) }
    }

    #[inline(always)]
    fn times(self, fraction: Self) -> Self {
        unsafe { Self(vqrdmulhq_s16(self.0, fraction.0), vqrdmulhq_s16(self.1, fraction.1)) }
    }
}
