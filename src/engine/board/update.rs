//! What one new stone does to the points on its four lines. A quarter of a search's time is spent here.
//!
//! The small wasm build unrolls nothing, so the loops over sides and directions are written out.

use super::cells::{Cell, MARGIN};
use super::{Board, MOST_TOUCHED, Summary};
use crate::engine::pattern::PatternTable;
use crate::engine::rule_tables::{RuleTables, Tally};
use crate::engine::shape::Threat;
use crate::engine::spot::{Spot, offset_along};

impl Summary {
    /// Accounts for a cell's change. `tallies` stands in for the summary's own, in registers.
    #[inline(always)]
    pub(super) fn replace(&mut self, tallies: &mut [Tally; 2], tables: &RuleTables, spot: Spot, old: Cell, new: Cell) {
        let (x_tallies, o_tallies) = (&tables.sides[0].tallies, &tables.sides[1].tallies);
        let ([old_x, old_o], [new_x, new_o]) = (old.shapes, new.shapes);
        tallies[0].replace(&x_tallies[old_x.index()], &x_tallies[new_x.index()]);
        tallies[1].replace(&o_tallies[old_o.index()], &o_tallies[new_o.index()]);
        let x_toggles = old_x.reaches(Threat::Four) != new_x.reaches(Threat::Four);
        let o_toggles = old_o.reaches(Threat::Four) != new_o.reaches(Threat::Four);
        if x_toggles | o_toggles {
            self.fours[0].toggle_if(spot, x_toggles);
            self.fours[1].toggle_if(spot, o_toggles);
        }
    }
}

impl Board {
    /// Brings cells and summary up to date with a stone that is already in the lines, and notes
    /// the old cells in the current turn.
    #[inline]
    pub(super) fn refresh_around(&mut self, spot: Spot) {
        match self.tables.patterns.reach() {
            4 => self.refresh_within::<4>(spot),
            5 => self.refresh_within::<5>(spot),
            _ => self.refresh_within::<0>(spot),
        }
    }

    /// `REACH` is the table's reach, which lets the compiler unroll; 0 reads it at run time.
    #[inline(never)]
    fn refresh_within<const REACH: u32>(&mut self, stone: Spot) {
        let tables = &*self.tables;
        let reach = if REACH == 0 { tables.patterns.reach() } else { REACH };
        let turn = &mut self.turns[self.played - 1];

        let around = self.cells.around(stone);
        let mut changes = Changes { table: &tables.patterns, around, reach, list: &mut turn.changes, count: 0 };
        changes.list::<0>(self.lines.window(stone, 0, 2 * reach));
        changes.list::<1>(self.lines.window(stone, 1, 2 * reach));
        changes.list::<2>(self.lines.window(stone, 2, 2 * reach));
        changes.list::<3>(self.lines.window(stone, 3, 2 * reach));
        turn.touched = changes.count.min(MOST_TOUCHED);

        let mut tallies = self.summary.tallies;
        turn.own_cell = std::mem::take(&mut self.cells[stone]);
        self.summary.replace(&mut tallies, tables, stone, turn.own_cell, Cell::default());
        for (change, saved) in turn.changes[..turn.touched].iter().zip(&mut turn.cells) {
            let spot = change.spot(stone);
            let old = self.cells[spot];
            let new = Cell::new(tables, old.lines ^ change.flipped_bits());
            (*saved, self.cells[spot]) = (old, new);
            self.summary.replace(&mut tallies, tables, spot, old, new);
        }
        self.summary.tallies = tallies;
    }
}

/// A change to a point's patterns along one line. From the top: 16 bits for the point's offset from the
/// stone, 8 for where the line's byte lies in a cell, and the 8 bits of that byte that flip.
#[derive(Clone, Copy, Default)]
pub(super) struct Change(i32);

impl Change {
    #[inline(always)]
    pub(super) fn spot(self, stone: Spot) -> Spot {
        stone.shifted(self.0 >> 16)
    }

    #[inline(always)]
    fn flipped_bits(self) -> u32 {
        u32::from(self.0 as u8).wrapping_shl((self.0 >> 8) as u32)
    }
}

/// The list of a stone's changes, in the making.
struct Changes<'a> {
    table: &'a PatternTable,
    around: &'a [Cell],
    reach: u32,
    list: &'a mut [Change; MOST_TOUCHED],
    count: usize,
}

impl Changes<'_> {
    /// Adds those along one line, without a branch: which points change is past all prediction.
    #[inline(always)]
    fn list<const DIRECTION: usize>(&mut self, line: u64) {
        let (reach, shift) = (self.reach, 8 * DIRECTION as i32);
        for neighbour in 0..2 * reach {
            let at = neighbour + u32::from(neighbour >= reach);
            let offset = offset_along(DIRECTION, at as i32 - reach as i32);
            let old = (self.around[(MARGIN as i32 + offset) as usize].lines >> shift) as u8;
            let flipped = old ^ self.table.both_if_empty(line >> (2 * at), reach);
            self.list[self.count % MOST_TOUCHED] = Change(offset << 16 | shift << 8 | i32::from(flipped));
            self.count += usize::from(flipped != 0);
        }
    }
}
