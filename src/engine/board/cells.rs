//! What each player would make at each point.

use std::ops::{Index, IndexMut};

use crate::engine::pattern::MOST_REACH;
use crate::engine::rule_tables::RuleTables;
use crate::engine::shape::{Shape, filled};
use crate::engine::spot::{SPOTS, Spot, offset_along};

/// The furthest that a point's index lies from that of a stone within reach.
pub(super) const MARGIN: usize = offset_along(2, MOST_REACH as i32) as usize;

/// What each player would make at a point. An occupied point is dead for both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(8))]
pub(super) struct Cell {
    /// A byte for each direction: X's pattern in its low half, O's in its high half.
    pub(super) lines: u32,
    pub(super) shapes: [Shape; 2],
}

impl Cell {
    /// The cell with these patterns: a byte for each direction, as the pattern table gives them.
    #[inline(always)]
    pub(super) fn new(tables: &RuleTables, lines: u32) -> Self {
        let mut cell = Self { lines, ..Self::default() };
        cell.shapes = [tables.shapes[cell.unordered(0)], tables.shapes[cell.unordered(1)]];
        cell
    }

    /// One side's four patterns in sixteen bits, with the middle two directions swapped.
    #[inline(always)]
    pub(super) fn unordered(self, side: usize) -> usize {
        let own = self.lines >> (4 * side) & 0x0f0f_0f0f;
        usize::from((own | own >> 12) as u16)
    }
}

/// A cell for each spot, with a margin at both ends. All those off the board are dead.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Cells(Box<[Cell; SPOTS + 2 * MARGIN]>);

impl Cells {
    pub(super) fn dead() -> Self {
        Self(filled(Cell::default()))
    }

    /// The cells from [`MARGIN`] before a spot to as many after it.
    #[inline(always)]
    pub(super) fn around(&self, spot: Spot) -> &[Cell] {
        &self.0[spot.index()..][..=2 * MARGIN]
    }
}

impl Index<Spot> for Cells {
    type Output = Cell;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &Cell {
        &self.0[MARGIN + spot.index()]
    }
}

impl IndexMut<Spot> for Cells {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut Cell {
        &mut self.0[MARGIN + spot.index()]
    }
}
