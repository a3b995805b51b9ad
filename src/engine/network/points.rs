//! Every empty point's features and their total, kept up to date through play and undo.
//!
//! A changed point gets a new row at the end of a list, so undoing only puts back row numbers.

use super::parameters::{BLANK, FEATURES};
use super::stone::{NEIGHBOURS, Neighbour, Stone};
use super::tables::{Features, Tables};
use super::vector::{Lanes, Portable, Simd, Vector};
use super::window::REACH;
use crate::engine::board::Board;
use crate::engine::shape::filled;
use crate::engine::spot::{DIRECTIONS, SPOTS, Spot};

/// The row of a stone, and of everything off the board: all zeros.
const NO_ROW: u16 = 0;
/// The points that one stone changes: its own, and those within reach along four lines.
const MOST_CHANGED: usize = 1 + NEIGHBOURS.len();

/// The vectors of a row that one pass adds up. With more, the sums would not stay in registers.
const AT_ONCE: usize = if cfg!(target_arch = "wasm32") { 2 } else { FEATURES };

/// A point that a stone changes: its row until now, the window that it loses, and the one that it gains.
type Change<'a> = [&'a Features; 3];

pub(super) struct Points {
    row_of: Box<[u16; SPOTS]>,
    /// Each row is a sum of four windows. Only its positive lanes count.
    rows: Vec<Features>,
    /// For each row, the point that it is for and the row that the point had before.
    replaced: Vec<(Spot, u16)>,
    used: usize,
}

impl Points {
    /// The points of a board, and their total.
    pub(super) fn new(tables: &Tables, board: &Board) -> (Self, Features) {
        let mut points = Self { row_of: filled(NO_ROW), rows: Vec::new(), replaced: Vec::new(), used: 1 };
        points.make_room(board.empty_count());
        let mut total = Features::default();
        for spot in board.empty_spots() {
            let windows = DIRECTIONS.map(|direction| {
                &tables.features[tables.windows.number(board.line(spot, direction, REACH), direction)].0
            });
            for i in 0..FEATURES {
                let blank = Portable.load(&tables.parts.from(BLANK)[i]);
                let sum = windows.iter().fold(blank, |sum, window| sum.add(Portable.load(&window[i])));
                points.rows[points.used].0[i] = sum.store();
                total.0[i] = Portable.load(&total.0[i]).add(sum.positive()).store();
            }
            points.row_of[spot.index()] = points.used as u16;
            points.used += 1;
        }
        (points, total)
    }

    #[cold]
    fn make_room(&mut self, rows: usize) {
        self.rows.resize(self.used + rows, Features::default());
        self.replaced.resize(self.used + rows, (Spot::default(), NO_ROW));
    }

    /// A mark to [`rewind`](Self::rewind) to.
    pub(super) fn mark(&self) -> usize {
        self.used
    }

    pub(super) fn rewind(&mut self, mark: usize) {
        for &(spot, row) in self.replaced[mark..self.used].iter().rev() {
            self.row_of[spot.index()] = row;
        }
        self.used = mark;
    }

    /// The sums of a point's windows, or zeros for a stone and up to [`REACH`] points off the board.
    pub(super) fn at(&self, spot: Spot) -> &[Lanes; FEATURES] {
        // SAFETY: `row_of` holds only numbers of rows that have been written, and `rows` never shrinks below them.
        &unsafe { self.rows.get_unchecked(usize::from(self.row_of[spot.index()])) }.0
    }

    /// Puts down a stone, and brings `total` up to date.
    #[inline(always)]
    pub(super) fn play(&mut self, simd: impl Simd, tables: &Tables, stone: &Stone, total: &mut Features) {
        if self.used + MOST_CHANGED > self.rows.len() {
            self.make_room(8 * MOST_CHANGED);
        }
        for (total, own) in total.0.iter_mut().zip(self.at(stone.spot)) {
            *total = simd.load(total).sub(simd.load(own).positive()).store();
        }
        self.replaced[self.used] = (stone.spot, std::mem::replace(&mut self.row_of[stone.spot.index()], NO_ROW));
        self.used += 1;

        let (old_rows, new_rows) = self.rows.split_at_mut(self.used);
        let replaced = &mut self.replaced[self.used..][..NEIGHBOURS.len()];
        let mut changes: [Change<'_>; NEIGHBOURS.len()] = [[&old_rows[0]; 3]; NEIGHBOURS.len()];
        let (row_of, first_row, mut count) = (&mut *self.row_of, self.used, 0);
        // One loop serves all four lines, as each loop's end is past prediction.
        let (mut empty, bits) = (stone.empty_neighbours(), stone.bits());
        while empty != 0 {
            let Neighbour { offset, direction, shift } = NEIGHBOURS[empty.trailing_zeros() as usize / 2];
            empty &= empty - 1;
            let (spot, direction) = (stone.spot.shifted(offset.into()), usize::from(direction) % 4);
            let old_row = std::mem::replace(&mut row_of[spot.index()], (first_row + count) as u16);
            replaced[count] = (spot, old_row);
            let features = |line: u64| &tables.features[tables.windows.number(line >> shift, direction)];
            let line = stone.lines[direction];
            changes[count] = [&old_rows[usize::from(old_row)], features(line), features(line | bits)];
            count += 1;
        }
        apply(simd, &changes[..count], new_rows, total);
        self.used += count;
    }
}

/// Writes a row for each change, and adds the differences to `total`. Most of the time goes in waiting for
/// the windows' features, and a loop that does nothing else lets the processor fetch many at once.
#[inline(always)]
fn apply(simd: impl Simd, changes: &[Change<'_>], rows: &mut [Features], total: &mut Features) {
    for first in (0..FEATURES).step_by(AT_ONCE) {
        let mut sums = [simd.load(&Lanes::default()); AT_ONCE];
        for ([old, gone, come], row) in changes.iter().zip(&mut *rows) {
            for (i, sum) in (first..).zip(&mut sums) {
                let old = simd.load(&old.0[i]);
                let new = old.add(simd.load(&come.0[i])).sub(simd.load(&gone.0[i]));
                row.0[i] = new.store();
                *sum = sum.add(new.positive().sub(old.positive()));
            }
        }
        for (total, sum) in total.0[first..].iter_mut().zip(sums) {
            *total = simd.load(total).add(sum).store();
        }
    }
}
