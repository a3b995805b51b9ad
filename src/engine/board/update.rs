//! What one new stone does to the points on its four lines. A third of a search's time is spent here.
//!
//! The wasm build is optimised for size and unrolls nothing, so the loops over sides and
//! directions are written out.

use super::{Board, Cell, MOST_TOUCHED, Summary};
use crate::engine::pattern::{EMPTY, PatternTable};
use crate::engine::rule_tables::{RuleTables, Tally};
use crate::engine::shape::Threat;
use crate::engine::spot::{SPOTS, Spot};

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

impl Summary {
    /// Accounts for a cell's change. `tallies` stands in for the summary's own, in registers.
    #[inline(always)]
    pub(super) fn replace(&mut self, tallies: &mut [Tally; 2], tables: &RuleTables, spot: Spot, old: Cell, new: Cell) {
        self.replace_for::<0>(&mut tallies[0], tables, spot, old, new);
        self.replace_for::<1>(&mut tallies[1], tables, spot, old, new);
    }

    #[inline(always)]
    fn replace_for<const SIDE: usize>(
        &mut self,
        tally: &mut Tally,
        tables: &RuleTables,
        spot: Spot,
        old: Cell,
        new: Cell,
    ) {
        let (old, new) = (old.shapes[SIDE], new.shapes[SIDE]);
        let of_shape = &tables.sides[SIDE].tallies;
        tally.replace(&of_shape[old.index()], &of_shape[new.index()]);
        self.fours[SIDE].toggle_if(spot, old.reaches(Threat::Four) != new.reaches(Threat::Four));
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
        let (tables, cells) = (&*self.tables, &mut *self.cells);
        let reach = if REACH == 0 { tables.patterns.reach() } else { REACH };
        let turn = &mut self.turns[self.played - 1];

        let mut changes = Changes { spots: &mut turn.spots, lines: [0; MOST_TOUCHED], count: 1 };
        changes.spots[0] = stone;
        changes.list::<0>(&tables.patterns, cells, stone, self.lines.window(stone, 0, 2 * reach), reach);
        changes.list::<1>(&tables.patterns, cells, stone, self.lines.window(stone, 1, 2 * reach), reach);
        changes.list::<2>(&tables.patterns, cells, stone, self.lines.window(stone, 2, 2 * reach), reach);
        changes.list::<3>(&tables.patterns, cells, stone, self.lines.window(stone, 3, 2 * reach), reach);

        let mut tallies = self.summary.tallies;
        for at in 0..changes.count.min(MOST_TOUCHED) {
            let (spot, new) = (changes.spots[at], Cell::new(tables, changes.lines[at]));
            let old = std::mem::replace(&mut cells[spot.index()], new);
            turn.cells[at] = old;
            self.summary.replace(&mut tallies, tables, spot, old, new);
        }
        turn.touched = changes.count;
        self.summary.tallies = tallies;
    }
}

/// The points that a stone changes, with their new patterns. The first is its own, now dead.
struct Changes<'a> {
    spots: &'a mut [Spot; MOST_TOUCHED],
    lines: [u32; MOST_TOUCHED],
    count: usize,
}

impl Changes<'_> {
    /// Adds those along one line, without a branch: which points change is past all prediction.
    #[inline(always)]
    fn list<const DIRECTION: usize>(
        &mut self,
        table: &PatternTable,
        cells: &[Cell; SPOTS],
        stone: Spot,
        line: u64,
        reach: u32,
    ) {
        for neighbour in 0..2 * reach {
            let at = neighbour + u32::from(neighbour >= reach);
            let (spot, window) = (stone.step(DIRECTION, at as i32 - reach as i32), line >> (2 * at));
            let old = cells[spot.index()].lines;
            let new = old & !(0xff << (8 * DIRECTION)) | u32::from(table.both_within(window, reach)) << (8 * DIRECTION);
            self.spots[self.count % MOST_TOUCHED] = spot;
            self.lines[self.count % MOST_TOUCHED] = new;
            self.count += usize::from((new != old) & (window >> (2 * reach) & 3 == EMPTY));
        }
    }
}
