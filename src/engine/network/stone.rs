//! A stone that has been played, and the points round it.

use super::window::{REACH, neighbours};
use crate::engine::board::Board;
use crate::engine::pattern::{LOW_BITS, stone_bits};
use crate::engine::spot::{DIRECTIONS, Spot, offset_along};
use crate::rules::Player;

/// It keeps what is needed to catch up with it later.
#[derive(Clone, Copy)]
pub(super) struct Stone {
    pub(super) spot: Spot,
    pub(super) owner: Player,
    /// Its four lines as they were before it, from two reaches back.
    pub(super) lines: [u64; 4],
}

impl Stone {
    /// The mover's stone, just before it is played.
    pub(super) fn new(board: &Board, spot: Spot) -> Self {
        let lines = DIRECTIONS.map(|direction| board.line(spot, direction, 2 * REACH));
        Self { spot, owner: board.mover(), lines }
    }

    /// What it adds to each of its lines.
    pub(super) fn bits(&self) -> u64 {
        stone_bits(self.owner) << (4 * REACH)
    }

    /// What is on each of the [`NEIGHBOURS`], in two bits.
    pub(super) fn around(&self) -> u64 {
        let mut around = 0;
        for direction in DIRECTIONS {
            around |= neighbours(self.lines[direction] >> (2 * REACH)) << (16 * direction);
        }
        around
    }

    /// Bit `2 * i` is set if the point at `NEIGHBOURS[i]` is empty.
    pub(super) fn empty_neighbours(&self) -> u64 {
        let around = self.around();
        !(around | around >> 1) & LOW_BITS
    }
}

/// One of the points round a stone.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    /// From the stone's index.
    pub(super) offset: i16,
    pub(super) direction: u8,
    /// Where its window starts in [`Stone::lines`].
    pub(super) shift: u8,
}

/// Line by line, in the order of [`neighbours`].
pub(super) const NEIGHBOURS: [Neighbour; 8 * REACH as usize] = {
    let mut all = [Neighbour { offset: 0, direction: 0, shift: 0 }; 8 * REACH as usize];
    let (mut number, reach) = (0, REACH as usize);
    while number < all.len() {
        let (direction, along) = (number / (2 * reach), number % (2 * reach));
        let at = along + along / reach;
        let offset = offset_along(direction, at as i32 - reach as i32);
        all[number] = Neighbour { offset: offset as i16, direction: direction as u8, shift: 2 * at as u8 };
        number += 1;
    }
    all
};
