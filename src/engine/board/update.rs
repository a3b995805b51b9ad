//! What one new stone does to the points on its four lines. Half of a search's time is spent here.

use super::{Board, Cell, MOST_TOUCHED, Summary};
use crate::engine::shape::Threat;
use crate::engine::spot::Spot;
use crate::engine::tables::{Tables, Tally};

impl Cell {
    /// The cell with these patterns: a byte for each direction, as the pattern table gives them.
    #[inline(always)]
    pub(super) fn new(tables: &Tables, lines: u32) -> Self {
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
    pub(super) fn replace(&mut self, tallies: &mut [Tally; 2], tables: &Tables, spot: Spot, old: Cell, new: Cell) {
        for (side, tally) in tallies.iter_mut().enumerate() {
            let (old, new) = (old.shapes[side], new.shapes[side]);
            let of_shape = &tables.sides[side].tallies;
            tally.replace(&of_shape[old.index()], &of_shape[new.index()]);
            self.fours[side].toggle_if(spot, old.reaches(Threat::Four) != new.reaches(Threat::Four));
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
        let (tables, cells) = (&*self.tables, &mut *self.cells);
        let reach = if REACH == 0 { tables.patterns.reach() } else { REACH };
        let turn = &mut self.turns[self.played - 1];

        // First list the points that change, without a branch: which do is past all prediction.
        let mut changes = [0u32; MOST_TOUCHED];
        turn.spots[0] = stone;
        let mut touched = 1;
        let mut list = |direction: usize, line: u64| {
            for neighbour in 0..2 * reach {
                let at = neighbour + u32::from(neighbour >= reach);
                let spot = stone.step(direction, at as i32 - reach as i32);
                let window = line >> (2 * at);
                let old = cells[spot.index()].lines;
                let new = u32::from(tables.patterns.both_within(window, reach)) << (8 * direction);
                let new = old & !(0xff << (8 * direction)) | new;
                turn.spots[touched % MOST_TOUCHED] = spot;
                changes[touched % MOST_TOUCHED] = new;
                touched += usize::from((new != old) & (window >> (2 * reach) & 3 == 0));
            }
        };
        for direction in 0..4 {
            list(direction, self.lines.window(stone, direction, 2 * reach));
        }

        let mut tallies = self.summary.tallies;
        for ((&spot, saved), lines) in turn.spots.iter().zip(&mut turn.cells).zip(&changes).take(touched) {
            let new = Cell::new(tables, *lines);
            *saved = std::mem::replace(&mut cells[spot.index()], new);
            self.summary.replace(&mut tallies, tables, spot, *saved, new);
        }
        turn.touched = touched;
        self.summary.tallies = tallies;
    }
}
