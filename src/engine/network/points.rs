//! Every empty point's features and their total, kept up to date through play and undo.
//!
//! A changed point gets a new row at the end of a list, so undoing only puts back row numbers.

use super::parameters::{BLANK, FEATURES, Features, Network};
use super::vector::{Lanes, Vector, unrolled};
use super::window::{REACH, neighbours};
use crate::engine::board::Board;
use crate::engine::pattern::stone_bits;
use crate::engine::shape::filled;
use crate::engine::spot::{DIRECTIONS, SPOTS, Spot};

/// The row of a stone, and of everything off the board: all zeros.
const NO_ROW: u16 = 0;
/// The points that one stone changes: its own, and those within reach along four lines.
const MOST_CHANGED: usize = 1 + 8 * REACH as usize;

/// A stone that has been played, with what is needed to catch up with it later.
#[derive(Clone, Copy, Default)]
pub(super) struct Stone {
    spot: Spot,
    bits: u64,
    /// Its four lines as they were before it, from two reaches back.
    lines: [u64; 4],
}

impl Stone {
    /// The mover's stone, just before it is played.
    #[inline(always)]
    pub(super) fn new(board: &Board, spot: Spot) -> Self {
        let mut lines = [0; 4];
        unrolled!(direction < 4 => lines[direction] = board.line(spot, direction, 2 * REACH));
        Self { spot, bits: stone_bits(board.mover()), lines }
    }
}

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
    pub(super) fn new(network: &Network, board: &Board) -> (Self, Features) {
        let mut points = Self { row_of: filled(NO_ROW), rows: Vec::new(), replaced: Vec::new(), used: 1 };
        points.make_room(board.empty_count());
        let mut total = Features::default();
        for spot in board.empty_spots() {
            let row = &mut points.rows[points.used].0;
            for (vector, (sum, total)) in row.iter_mut().zip(&mut total.0).enumerate() {
                *sum = network.part(BLANK)[vector];
                for direction in DIRECTIONS {
                    let window = network.windows.number(board.line(spot, direction, REACH), direction);
                    *sum = super::add(sum, &network.features[window].0[vector]);
                }
                *total = super::add(total, &super::Portable::load(sum).positive().store());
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
    #[inline(always)]
    pub(super) fn mark(&self) -> usize {
        self.used
    }

    #[inline(always)]
    pub(super) fn rewind(&mut self, mark: usize) {
        for &(spot, row) in self.replaced[mark..self.used].iter().rev() {
            self.row_of[spot.index()] = row;
        }
        self.used = mark;
    }

    /// The sums of a point's windows, or zeros for a stone and up to [`REACH`] points off the board.
    #[inline(always)]
    pub(super) fn at(&self, spot: Spot) -> &[Lanes; FEATURES] {
        // SAFETY: `row_of` holds only numbers of rows that have been written, and `rows` never shrinks below them.
        &unsafe { self.rows.get_unchecked(usize::from(self.row_of[spot.index()])) }.0
    }

    /// Puts down a stone, and brings `total` up to date.
    #[inline(always)]
    pub(super) fn play<V: Vector>(&mut self, network: &Network, stone: &Stone, total: &mut Features) {
        if self.used + MOST_CHANGED > self.rows.len() {
            self.make_room(8 * MOST_CHANGED);
        }
        let mut sums = [V::load(&total.0[0]); FEATURES];
        unrolled!(i < FEATURES => sums[i] = V::load(&total.0[i]).sub(V::load(&self.at(stone.spot)[i]).positive()));
        let (rows, replaced, row_of) = (&mut self.rows[..], &mut self.replaced[..], &mut *self.row_of);
        let mut used = self.used;
        replaced[used] = (stone.spot, std::mem::replace(&mut row_of[stone.spot.index()], NO_ROW));
        used += 1;

        // One loop serves all four lines, as each loop's end is past prediction.
        let mut taken = 0;
        unrolled!(direction < 4 => taken |= neighbours(stone.lines[direction] >> (2 * REACH)) << (16 * direction));
        let mut empty = !(taken | taken >> 1) & 0x5555_5555_5555_5555;
        while empty != 0 {
            let bit = empty.trailing_zeros();
            empty &= empty - 1;
            let (direction, shift) = ((bit / 16 % 4) as usize, bit % 16 + bit / 8 % 2 * 2);
            let spot = stone.spot.step(direction, (shift / 2) as i32 - REACH as i32);
            let line = stone.lines[direction];
            let gone = &network.features[network.windows.number(line >> shift, direction)].0;
            let come =
                &network.features[network.windows.number((line | stone.bits << (4 * REACH)) >> shift, direction)].0;
            let old_row = std::mem::replace(&mut row_of[spot.index()], used as u16);
            replaced[used] = (spot, old_row);
            unrolled!(i < FEATURES => {
                let old = V::load(&rows[usize::from(old_row)].0[i]);
                let new = old.add(V::load(&come[i])).sub(V::load(&gone[i]));
                rows[used].0[i] = new.store();
                sums[i] = sums[i].add(new.positive().sub(old.positive()));
            });
            used += 1;
        }
        self.used = used;
        unrolled!(i < FEATURES => total.0[i] = sums[i].store());
    }
}
