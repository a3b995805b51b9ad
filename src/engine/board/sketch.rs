//! Stones tried out on the bare lines. Nothing is kept up to date, so a stone costs almost nothing
//! and each question costs a few look-ups: the right trade for fouls and for chains of fours.

use super::Board;
use super::lines::Lines;
use crate::engine::ban::Ban;
use crate::engine::pattern::{Pattern, stone_bits};
use crate::engine::rule_tables::RuleTables;
use crate::engine::shape::{Shape, Threat};
use crate::engine::spot::{DIRECTIONS, Spot};
use crate::rules::Player;

/// The other stones of a straight four lie at most this far from any one of them.
const FOUR_SPAN: u32 = 3;

/// One player's four patterns at a point.
#[derive(Clone, Copy)]
pub(crate) struct Patterns(pub(super) u16);

impl Patterns {
    #[inline(always)]
    pub(crate) fn along(self, direction: usize) -> Pattern {
        Pattern::from_bits(usize::from(self.0) >> (4 * direction))
    }

    pub(super) fn open_threes(self) -> usize {
        DIRECTIONS.into_iter().filter(|&direction| self.along(direction).is_open_three()).count()
    }

    /// The direction of the four, in patterns that hold exactly one and nothing stronger.
    #[inline(always)]
    pub(crate) fn four_direction(self) -> usize {
        const LOW_BITS: u16 = 0x1111;
        let differs = self.0 ^ (LOW_BITS * Pattern::Four as u16);
        let matches = !(differs | differs >> 1 | differs >> 2 | differs >> 3) & LOW_BITS;
        matches.trailing_zeros() as usize / 4 % 4
    }
}

/// Whoever puts a stone on a sketch takes it off again.
pub(crate) struct Sketch<'a> {
    pub(super) lines: &'a mut Lines,
    pub(super) tables: &'a RuleTables,
}

impl Board {
    pub(crate) fn sketch(&mut self) -> Sketch<'_> {
        Sketch { lines: &mut self.lines, tables: &self.tables }
    }
}

impl Sketch<'_> {
    pub(crate) fn tables(&self) -> &RuleTables {
        self.tables
    }

    /// Puts down or takes up a stone.
    #[inline(always)]
    pub(crate) fn flip(&mut self, spot: Spot, player: Player) {
        self.lines.flip(spot, stone_bits(player));
    }

    pub(crate) fn is_empty(&self, spot: Spot) -> bool {
        self.lines.window(spot, 0, 0) & 3 == 0
    }

    /// What a player's stone makes at a spot, whether or not it is there yet.
    #[inline(always)]
    pub(crate) fn patterns(&self, spot: Spot, player: Player) -> Patterns {
        let across_and_down = self.packed(spot, player, 0) | self.packed(spot, player, 1);
        Patterns(across_and_down | self.packed(spot, player, 2) | self.packed(spot, player, 3))
    }

    #[inline(always)]
    fn packed(&self, spot: Spot, player: Player, direction: usize) -> u16 {
        let table = &self.tables.patterns;
        (table.pattern(self.lines.window(spot, direction, table.reach()), player) as u16) << (4 * direction)
    }

    #[inline(always)]
    pub(crate) fn shape(&self, patterns: Patterns) -> Shape {
        self.tables.shapes[usize::from(patterns.0)]
    }

    /// The empty points along one line where a player would now make a four or better.
    #[inline(always)]
    pub(crate) fn fours_along(&self, spot: Spot, direction: usize, player: Player) -> impl Iterator<Item = Spot> {
        let distances = self.reaching(spot, direction, player, Pattern::Four);
        distances.map(move |distance| spot.step(direction, distance))
    }

    #[inline(always)]
    fn reaching(&self, spot: Spot, direction: usize, player: Player, floor: Pattern) -> impl Iterator<Item = i32> {
        let table = &self.tables.patterns;
        let line = self.lines.window(spot, direction, 2 * table.reach());
        self.lines
            .empty_near(spot, direction, self.tables.run - 1)
            .filter(move |distance| table.pattern(line >> (2 * (distance + table.reach() as i32)), player) >= floor)
    }

    /// The points that stop the four of a player's stone on `spot`: one, or two in caro.
    #[inline(always)]
    pub(crate) fn blocks(&self, spot: Spot, direction: usize, player: Player) -> [Option<Spot>; 2] {
        let at = |distance| spot.step(direction, distance);
        if !self.tables.rule.blocks_void_a_run() {
            return [self.reaching(spot, direction, player, Pattern::Five).next().map(at), None];
        }
        let table = &self.tables.patterns;
        let window = self.lines.window(spot, direction, table.reach());
        let mut stops = self.lines.empty_near(spot, direction, table.reach()).filter(|distance| {
            let block = stone_bits(player.other()) << (2 * (distance + table.reach() as i32));
            table.pattern(window | block, player) < Pattern::Four
        });
        [stops.next().map(at), stops.next().map(at)]
    }

    /// Whether a player may not play on an empty spot with these patterns, judged to any depth.
    #[inline(always)]
    pub(crate) fn is_foul(&mut self, spot: Spot, player: Player, patterns: Patterns) -> bool {
        match (self.tables.sides[player as usize].ban, self.shape(patterns).threat()) {
            (Ban::Nothing, _) | (_, Threat::Five) => false,
            (Ban::Renju, Threat::Foul | Threat::DoubleFour) => true,
            _ => patterns.open_threes() > 1 && self.has_two_real_threes(spot, player, patterns),
        }
    }

    fn has_two_real_threes(&mut self, spot: Spot, player: Player, patterns: Patterns) -> bool {
        self.flip(spot, player);
        let threes = DIRECTIONS.into_iter().filter(|&direction| patterns.along(direction).is_open_three());
        let second = threes.filter(|&direction| self.is_real_three(spot, direction, player)).nth(1);
        self.flip(spot, player);
        second.is_some()
    }

    /// Whether an allowed move, not a five, makes a straight four through the stone on `spot`.
    fn is_real_three(&mut self, spot: Spot, direction: usize, player: Player) -> bool {
        self.lines.empty_near(spot, direction, FOUR_SPAN).any(|distance| {
            let next = spot.step(direction, distance);
            let patterns = self.patterns(next, player);
            let (before, after) = self.unbroken(next, direction, player);
            patterns.along(direction) == Pattern::OpenFour
                && before + after == FOUR_SPAN as i32
                && (-after..=before).contains(&distance)
                && !self.shape(patterns).reaches(Threat::Five)
                && !self.is_foul(next, player, patterns)
        })
    }

    /// How many of a player's stones touch a spot in a row, before it and after it.
    fn unbroken(&self, spot: Spot, direction: usize, player: Player) -> (i32, i32) {
        let differs = self.lines.window(spot, direction, 0) ^ (u64::MAX / 3 * stone_bits(player));
        ((differs.leading_zeros() / 2) as i32, ((differs >> 2).trailing_zeros() / 2) as i32)
    }
}
