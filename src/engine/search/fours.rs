//! The search past the horizon, for a win by continuous fours (VCF).

use crate::engine::board::{Board, Patterns, Sketch};
use crate::engine::pattern::Pattern;
use crate::engine::shape::Threat;
use crate::engine::spot::{DIRECTIONS, Spot, Spots};
use crate::rules::Player;

/// One search of fours runs without a pause, so it gives up after trying this many.
const MOST_NODES: u32 = 100;
pub(crate) const MOST_FOURS: u32 = 16;

/// The turns in which the mover wins by at most `most_fours` fours, where neither side has a five
/// to play. A win that it finds is real, but it passes over unlikely ones. Each four adds to `nodes`.
#[inline]
pub(crate) fn win_by_fours(board: &mut Board, most_fours: u32, nodes: &mut u64) -> Option<usize> {
    let attacker = board.mover();
    // A bare four leads nowhere, unless its block may be a foul.
    let floor = if board.has_fouls(attacker.other()) { Threat::Four } else { Threat::FourPlus };
    let fours = board.fours(attacker);
    let mut tried = 0;
    let turns = fours.into_iter().find_map(|spot| {
        if !board.shape(spot, attacker).reaches(floor) {
            return None;
        }
        let patterns = board.patterns(spot, attacker);
        Chain { sketch: board.sketch(), attacker, floor, tried: &mut tried }
            .try_four(spot, patterns, &fours, most_fours)
    });
    *nodes += u64::from(tried);
    turns
}

struct Chain<'a> {
    sketch: Sketch<'a>,
    attacker: Player,
    floor: Threat,
    tried: &'a mut u32,
}

/// A four that has been played.
#[derive(Clone, Copy)]
struct Four {
    spot: Spot,
    patterns: Patterns,
    /// How many more may follow it.
    left: u32,
}

impl Chain<'_> {
    /// `fours` holds every point where the attacker can make a four, and some stale ones.
    fn try_four(&mut self, spot: Spot, patterns: Patterns, fours: &Spots, left: u32) -> Option<usize> {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        if left == 0 || *self.tried >= MOST_NODES || self.sketch.is_foul(spot, attacker, patterns) {
            return None;
        }
        // With no block the five follows the defender's turn: three turns in all.
        let mut turns = Some(3);
        if self.sketch.shape(patterns).reaches(Threat::OpenFour) {
            return turns;
        }
        *self.tried += 1;
        self.sketch.flip(spot, attacker);
        for block in self.sketch.blocks(spot, patterns.four_direction(), attacker) {
            let (Some(block), Some(longest)) = (block, turns) else { break };
            let made = self.sketch.patterns(block, defender);
            if !self.sketch.is_foul(block, defender, made) {
                self.sketch.flip(block, defender);
                let rest = self.follow_up(Four { spot, patterns, left: left - 1 }, block, made, fours);
                self.sketch.flip(block, defender);
                turns = rest.map(|rest| longest.max(2 + rest));
            }
        }
        self.sketch.flip(spot, attacker);
        turns
    }

    /// Goes on after `four` was stopped by `block`, which `made` something of its own.
    #[inline(always)]
    fn follow_up(&mut self, four: Four, block: Spot, made: Patterns, fours: &Spots) -> Option<usize> {
        let counter = self.sketch.shape(made);
        if counter.reaches(Threat::OpenFour) {
            return None;
        }
        let mut fours = *fours;
        for direction in DIRECTIONS {
            if four.patterns.along(direction) >= Pattern::ClosedThree {
                self.sketch.fours_along(four.spot, direction, self.attacker).for_each(|spot| fours.insert(spot));
            }
        }
        if counter.reaches(Threat::Four) {
            let answers = self.sketch.blocks(block, made.four_direction(), self.attacker.other());
            return answers.into_iter().flatten().find_map(|spot| self.try_next(spot, Threat::Four, &fours, four.left));
        }
        let reach = self.sketch.tables().run as usize - 1;
        let mut nearby = fours.into_iter().filter(|spot| spot.lines_up(four.spot, reach));
        nearby.find_map(|spot| self.try_next(spot, self.floor, &fours, four.left))
    }

    #[inline(always)]
    fn try_next(&mut self, spot: Spot, floor: Threat, fours: &Spots, left: u32) -> Option<usize> {
        if !self.sketch.is_empty(spot) {
            return None;
        }
        let patterns = self.sketch.patterns(spot, self.attacker);
        if self.sketch.shape(patterns).reaches(floor) { self.try_four(spot, patterns, fours, left) } else { None }
    }
}
