//! The stones, stored once for each direction so that any line is one shift away.

use crate::engine::pattern::{LOW_BITS, WALL};
use crate::engine::spot::{MAX_SIDE, Spot};

/// Every line of the board, two bits a point. A line has room for 32 points; those off the board
/// are walls, so rotating it shows a wall past either end.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Lines([[u64; 64]; 4]);

impl Lines {
    pub(super) fn new(spots: impl IntoIterator<Item = Spot>) -> Self {
        let mut lines = Self([[u64::MAX; 64]; 4]);
        spots.into_iter().for_each(|spot| lines.flip(spot, WALL));
        lines
    }

    /// Which line passes through a spot, and how far along it the spot is.
    #[inline(always)]
    fn locate(spot: Spot, direction: usize) -> (usize, u32) {
        let (x, y) = (spot.x(), spot.y());
        let (line, along) = match direction {
            0 => (y, x),
            1 => (x, y),
            2 => ((x + MAX_SIDE).wrapping_sub(y), x),
            _ => (x + y, x),
        };
        (line % 64, along as u32)
    }

    /// Puts down or takes up a stone.
    #[inline(always)]
    pub(super) fn flip(&mut self, spot: Spot, bits: u64) {
        self.flip_along(spot, 0, bits);
        self.flip_along(spot, 1, bits);
        self.flip_along(spot, 2, bits);
        self.flip_along(spot, 3, bits);
    }

    #[inline(always)]
    fn flip_along(&mut self, spot: Spot, direction: usize, bits: u64) {
        let (line, along) = Self::locate(spot, direction);
        self.0[direction][line] ^= bits << (2 * along);
    }

    /// The line through a spot, starting `lead` points before it.
    #[inline(always)]
    pub(super) fn window(&self, spot: Spot, direction: usize, lead: u32) -> u64 {
        let (line, along) = Self::locate(spot, direction);
        self.0[direction][line].rotate_right(along.wrapping_sub(lead).wrapping_mul(2))
    }

    /// The signed distances to the empty points within `reach` of a spot along one line.
    #[inline(always)]
    pub(super) fn empty_near(&self, spot: Spot, direction: usize, reach: u32) -> impl Iterator<Item = i32> + use<> {
        let window = self.window(spot, direction, reach);
        let near = ((1 << (4 * reach + 2)) - 1) ^ 1 << (2 * reach);
        let mut empty = !(window | window >> 1) & LOW_BITS & near;
        std::iter::from_fn(move || {
            let bit = std::num::NonZeroU64::new(empty)?.trailing_zeros();
            empty &= empty - 1;
            Some((bit / 2) as i32 - reach as i32)
        })
    }
}
