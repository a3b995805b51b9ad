//! The few operations on sixteen 16-bit numbers that the network is made of.
//!
//! Every kind of vector gives the same bits. Sums wrap round, so even absurd weights cannot make them differ.

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(any(not(target_arch = "wasm32"), feature = "plain-network"))]
pub(super) mod plain;
#[cfg(all(target_arch = "wasm32", not(feature = "plain-network")))]
pub(super) mod simd128;

pub(super) const LANES: usize = 16;
pub(super) const HALF: usize = LANES / 2;

/// A vector in memory. Where it holds features, one half is X's and the other O's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub(super) [i16; LANES]);

/// A vector in registers.
pub(super) trait Vector: Copy {
    /// Eight 32-bit numbers.
    type Sums: Copy;

    fn load(lanes: &Lanes) -> Self;
    /// With the halves exchanged if `side` is 1, which puts that side's features first.
    fn load_for(lanes: &Lanes, side: usize) -> Self;
    /// Lanes `2 * pair` and `2 * pair + 1`, eight times over.
    fn load_pair(lanes: &Lanes, pair: usize) -> Self;
    fn store(self) -> Lanes;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// Negative lanes become zero.
    fn positive(self) -> Self;
    /// The product with a fraction in 32,768ths, rounded. No lane of `fraction` may be -32,768.
    fn times(self, fraction: Self) -> Self;
    fn no_sums() -> Self::Sums;
    /// Adds the products of lanes `2 * i` and `2 * i + 1` to sum `i`.
    fn add_products(self, other: Self, sums: Self::Sums) -> Self::Sums;
    /// Sixteen sums, shifted right and clamped to 16 bits.
    fn narrow(low: Self::Sums, high: Self::Sums, shift: u32) -> Self;
    fn total(sums: Self::Sums) -> i32;
}

/// A loop of at most twelve turns, written out: the wasm build unrolls nothing by itself.
macro_rules! unrolled {
    ($i:ident < $count:expr => $body:expr) => {
        unrolled!($i < $count => $body; 0 1 2 3 4 5 6 7 8 9 10 11)
    };
    ($i:ident < $count:expr => $body:expr; $($index:literal)*) => {{
        const { assert!($count <= [$($index),*].len()) };
        $(if $index < $count { let $i: usize = $index % $count; $body; })*
    }};
}
pub(super) use unrolled;
