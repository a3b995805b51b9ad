//! What each set of instructions must provide.

pub(in crate::engine::network) const LANES: usize = 16;
pub(in crate::engine::network) const HALF: usize = LANES / 2;

/// A vector in memory. Where it holds features, one half is X's and the other O's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(in crate::engine::network) struct Lanes(pub(in crate::engine::network) [i16; LANES]);

/// A set of vector instructions. Holding a value of the type is proof that the processor has them.
pub(in crate::engine::network) trait Simd: Copy {
    type Vector: Vector;
    /// Eight 32-bit numbers.
    type Sums: Copy;

    fn load(self, lanes: &Lanes) -> Self::Vector;
    /// With the halves exchanged if `side` is 1, which puts that side's features first.
    fn load_for(self, lanes: &Lanes, side: usize) -> Self::Vector;
    /// Lanes `2 * pair` and `2 * pair + 1`, eight times over.
    fn load_pair(self, lanes: &Lanes, pair: usize) -> Self::Vector;
    fn no_sums(self) -> Self::Sums;
    /// Adds the products of lanes `2 * i` and `2 * i + 1` to sum `i`.
    fn add_products(self, first: Self::Vector, second: Self::Vector, sums: Self::Sums) -> Self::Sums;
    /// Sixteen sums, shifted right and clamped to 16 bits.
    fn narrow(self, low: Self::Sums, high: Self::Sums, shift: u32) -> Self::Vector;
    fn total(self, sums: Self::Sums) -> i32;
}

/// A vector in registers. Only its [`Simd`] makes one, so it carries the same proof.
pub(in crate::engine::network) trait Vector: Copy {
    fn store(self) -> Lanes;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// Negative lanes become zero.
    fn positive(self) -> Self;
    /// The product with a fraction in 32,768ths, rounded. No lane of `fraction` may be -32,768.
    fn times(self, fraction: Self) -> Self;
}
