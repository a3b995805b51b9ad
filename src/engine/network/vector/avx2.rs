//! One 256-bit register.
//!
//! SAFETY, for every block here: its function takes an [`Avx2`] or a [`Register`]. The fields of both are private
//! to this file, where only [`Avx2::detect`] makes the first, and it takes one of the two to make the second.
//! So the processor has AVX2. Every pointer stays within its `Lanes`, which is aligned for a register.

use std::arch::x86_64::{
    __m256i, _mm_add_epi32, _mm_cvtsi32_si128, _mm_cvtsi128_si32, _mm_shuffle_epi32, _mm256_add_epi16,
    _mm256_add_epi32, _mm256_castsi256_si128, _mm256_extracti128_si256, _mm256_loadu2_m128i, _mm256_madd_epi16,
    _mm256_max_epi16, _mm256_mulhrs_epi16, _mm256_packs_epi32, _mm256_permute4x64_epi64, _mm256_set1_epi32,
    _mm256_setzero_si256, _mm256_sra_epi32, _mm256_sub_epi16,
};
use std::mem::transmute;

use super::operations::{HALF, Lanes, Simd, Vector};

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

#[derive(Clone, Copy)]
pub(in crate::engine::network) struct Register(__m256i);

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    /// Runs `work` in a function that is compiled for AVX2. Only code that is inlined there gets the
    /// instructions inline too; any other is still correct, but slow.
    #[inline(always)]
    pub(in crate::engine::network) fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { enabled(work) }
    }
}

impl Simd for Avx2 {
    type Vector = Register;
    type Sums = __m256i;

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Register {
        Register(unsafe { *std::ptr::from_ref(lanes).cast() })
    }

    #[inline(always)]
    fn load_for(self, lanes: &Lanes, side: usize) -> Register {
        let half = |half: usize| lanes.0[half % 2 * HALF..].as_ptr().cast();
        Register(unsafe { _mm256_loadu2_m128i(half(side + 1), half(side)) })
    }

    #[inline(always)]
    fn load_pair(self, lanes: &Lanes, pair: usize) -> Register {
        Register(unsafe { _mm256_set1_epi32(*std::ptr::from_ref(lanes).cast::<i32>().add(pair % HALF)) })
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        unsafe { _mm256_setzero_si256() }
    }

    #[inline(always)]
    fn add_products(self, first: Register, second: Register, sums: Self::Sums) -> Self::Sums {
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(first.0, second.0)) }
    }

    #[inline(always)]
    fn narrow(self, low: Self::Sums, high: Self::Sums, shift: u32) -> Register {
        unsafe {
            let shift = _mm_cvtsi32_si128(shift as i32);
            // Packing works on each half by itself, which leaves the middle quarters exchanged.
            let packed = _mm256_packs_epi32(_mm256_sra_epi32(low, shift), _mm256_sra_epi32(high, shift));
            Register(_mm256_permute4x64_epi64::<0b11_01_10_00>(packed))
        }
    }

    #[inline(always)]
    fn total(self, sums: Self::Sums) -> i32 {
        unsafe {
            let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two)))
        }
    }
}

impl Vector for Register {
    #[inline(always)]
    fn store(self) -> Lanes {
        unsafe { transmute::<__m256i, Lanes>(self.0) }
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn positive(self) -> Self {
        Self(unsafe { _mm256_max_epi16(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn times(self, fraction: Self) -> Self {
        Self(unsafe { _mm256_mulhrs_epi16(self.0, fraction.0) })
    }
}
