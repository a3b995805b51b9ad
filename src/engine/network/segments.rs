//! The segments: five points in line that hold two or three stones of one player, and are otherwise empty.
//!
//! A point sees only its own lines. A segment joins what its empty points see, which is how threats combine.

use super::stone::{NEIGHBOURS, Stone};
use crate::engine::board::Board;
use crate::engine::pattern::{EMPTY, LOW_BITS, WALL, stone_bits};
use crate::engine::spot::{DIRECTIONS, SPOTS, Spot};
use crate::rules::Player;

/// Each player's segments of two stones, and of three.
pub(super) const KINDS: usize = 4;
const LENGTH: i32 = 5;
const SPOT_BITS: u32 = SPOTS.ilog2();
/// It lies off every board.
const NO_SPOT: u32 = SPOTS as u32 - 1;
const THREE_STONES: u32 = 1 << (3 * SPOT_BITS);
const OWNER_SHIFT: u32 = 3 * SPOT_BITS + 1;
const IN_EACH_FIELD: u32 = 1 | 1 << SPOT_BITS | 1 << (2 * SPOT_BITS);

/// From the lowest bit: three empty points, of which one is `NO_SPOT` if it has three stones; whether it has; and
/// whose they are.
#[derive(Clone, Copy, Default)]
pub(super) struct Segment(u32);

impl Segment {
    /// Twice its owner's number, and one more if it has three stones.
    pub(super) fn kind(self) -> usize {
        (self.0 >> (3 * SPOT_BITS)) as usize
    }

    pub(super) fn empty_point(self, number: u32) -> Spot {
        Spot::from_bits((self.0 >> (number * SPOT_BITS)) as usize)
    }
}

/// For four [`NEIGHBOURS`] in a row from each one on, and each place of a stone among them, the offsets of the others.
const EMPTY_OFFSETS: [[u32; 4]; NEIGHBOURS.len()] = {
    let mut all = [[0; 4]; NEIGHBOURS.len()];
    let mut number = 0;
    while number < 12 * (NEIGHBOURS.len() - 3) {
        let (first, stone, field) = (number / 12, number / 3 % 4, number % 3);
        let offset = NEIGHBOURS[first + field + (field >= stone) as usize].offset as u32;
        all[first][stone] = u32::wrapping_add(all[first][stone], offset << (field as u32 * SPOT_BITS));
        number += 1;
    }
    all
};

/// The segments of every position from the root on, end to end.
pub(super) struct Segments(Vec<Segment>);

/// Where those of one position lie.
#[derive(Clone, Copy)]
pub(super) struct Span {
    start: usize,
    end: usize,
}

impl Segments {
    pub(super) fn new(board: &Board) -> (Self, Span) {
        let mut all = Vec::new();
        for start in board.rules().points().map(Spot::from) {
            for direction in DIRECTIONS {
                let line = board.line(start, direction, 0);
                if (line % (1 << (2 * LENGTH))).count_ones() < 2 {
                    continue;
                }
                let holding = |bits| (0..LENGTH).filter(move |at| line >> (2 * at) & WALL == bits);
                for owner in Player::BOTH {
                    let stones = holding(stone_bits(owner)).count();
                    if (stones == 2 || stones == 3) && stones + holding(EMPTY).count() == LENGTH as usize {
                        let spots = holding(EMPTY).map(|at| start.step(direction, at).index() as u32);
                        let spots = spots.fold(NO_SPOT, |all, spot| all << SPOT_BITS | spot) % THREE_STONES;
                        all.push(Segment(spots + (stones as u32 - 2) * THREE_STONES + ((owner as u32) << OWNER_SHIFT)));
                    }
                }
            }
        }
        let span = Span { start: 0, end: all.len() };
        (Self(all), span)
    }

    pub(super) fn get(&self, span: Span) -> &[Segment] {
        &self.0[span.start..span.end]
    }

    /// Lists those of the next position, after those of this one.
    #[inline(always)]
    pub(super) fn play(&mut self, before: Span, stone: &Stone) -> Span {
        let room = before.end - before.start + 4 * LENGTH as usize;
        if self.0.len() < before.end + room {
            self.0.resize(2 * (before.end + room), Segment::default());
        }
        let (old, new) = self.0.split_at_mut(before.end);
        let (spot, owner, mut count) = (stone.spot.index() as u32, stone.owner as u32, 0);
        // A segment that the stone lies in survives only if it had two of the owner's stones.
        for &Segment(bits) in &old[before.start..] {
            let field = |shift: u32| if bits >> shift & NO_SPOT == spot { NO_SPOT << shift } else { 0 };
            let taken = field(0) | field(SPOT_BITS) | field(2 * SPOT_BITS);
            new[count] = Segment(bits | taken | if taken == 0 { 0 } else { THREE_STONES });
            count += usize::from((taken == 0) | (bits >> (3 * SPOT_BITS) == 2 * owner));
        }

        // A new segment is four neighbours in a row: one that the owner has, and none that is closed to the owner.
        let around = stone.around();
        let own_bit = stone_bits(stone.owner).ilog2();
        let (own, closed) = (around >> own_bit & LOW_BITS, around >> (1 - own_bit) & LOW_BITS);
        let (either, both, closed) = (own | own >> 2, own & own >> 2, closed | closed >> 2);
        let just_one = (either ^ either >> 4) & !(both | both >> 4);
        let mut starts = just_one & !(closed | closed >> 4) & 0x0155_0155_0155_0155;
        while starts != 0 {
            let start = starts.trailing_zeros();
            starts &= starts - 1;
            let offsets = EMPTY_OFFSETS[start as usize / 2][(own >> start).trailing_zeros() as usize / 2 % 4];
            new[count] = Segment((spot * IN_EACH_FIELD).wrapping_add(offsets) | owner << OWNER_SHIFT);
            count += 1;
        }
        Span { start: before.end, end: before.end + count }
    }
}
