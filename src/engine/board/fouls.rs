//! The exact foul test. The stored patterns settle most points; false threes need a closer look.

use super::Board;
use super::lines::Lines;
use crate::engine::pattern::{Pattern, PatternTable, stone_bits};
use crate::engine::shape::Threat;
use crate::engine::spot::{DIRECTIONS, Spot};
use crate::engine::tables::Ban;
use crate::rules::Player;

/// The other stones of a straight four lie at most this far from any one of them.
const FOUR_SPAN: u32 = 3;

impl Board {
    /// Whether the rule forbids a player some moves.
    pub(crate) fn has_fouls(&self, player: Player) -> bool {
        self.ban(player) != Ban::Nothing
    }

    fn ban(&self, player: Player) -> Ban {
        self.tables.sides[player as usize].ban
    }

    /// Whether a player may not play on an empty spot.
    #[inline]
    pub(crate) fn is_foul(&self, spot: Spot, player: Player) -> bool {
        self.may_be_foul(spot, player) && self.judge_closely(spot, player)
    }

    /// Whether a spot is a foul, or would be one if its open threes were all real.
    #[inline]
    pub(crate) fn may_be_foul(&self, spot: Spot, player: Player) -> bool {
        match (self.ban(player), self.threat(spot, player)) {
            (Ban::Nothing, _) => false,
            (Ban::Renju, Threat::Foul | Threat::DoubleFour) | (_, Threat::DoubleThree) => true,
            (_, Threat::FourThree | Threat::OpenFour | Threat::DoubleFour) => {
                open_threes(DIRECTIONS.map(|direction| self.pattern(spot, player, direction))) > 1
            }
            _ => false,
        }
    }

    #[cold]
    fn judge_closely(&self, spot: Spot, player: Player) -> bool {
        let patterns = &self.tables.patterns;
        Referee { lines: self.lines.clone(), patterns, player, ban: self.ban(player) }.is_foul(spot)
    }
}

fn open_threes(patterns: [Pattern; 4]) -> usize {
    patterns.iter().filter(|pattern| pattern.is_open_three()).count()
}

/// Tries stones on a copy of the lines, to any depth.
struct Referee<'a> {
    lines: Lines,
    patterns: &'a PatternTable,
    player: Player,
    ban: Ban,
}

impl Referee<'_> {
    fn patterns(&self, spot: Spot) -> [Pattern; 4] {
        let window = |direction| self.lines.window(spot, direction, self.patterns.reach());
        DIRECTIONS.map(|direction| self.patterns.pattern(window(direction), self.player))
    }

    fn is_foul(&mut self, spot: Spot) -> bool {
        let patterns = self.patterns(spot);
        if patterns.contains(&Pattern::Five) {
            return false;
        }
        let fours = patterns.iter().filter(|&&pattern| pattern >= Pattern::Four).count();
        if self.ban == Ban::Renju && (fours > 1 || patterns.contains(&Pattern::Foul)) {
            return true;
        }
        if open_threes(patterns) < 2 {
            return false;
        }
        self.lines.flip(spot, stone_bits(self.player));
        let is_real = |&direction: &usize| patterns[direction].is_open_three() && self.is_real_three(spot, direction);
        let is_foul = DIRECTIONS.into_iter().filter(is_real).nth(1).is_some();
        self.lines.flip(spot, stone_bits(self.player));
        is_foul
    }

    /// Whether an allowed move, not a five, makes a straight four through the stone on `spot`.
    fn is_real_three(&mut self, spot: Spot, direction: usize) -> bool {
        self.lines.empty_near(spot, direction, FOUR_SPAN).any(|distance| {
            let next = spot.step(direction, distance);
            let patterns = self.patterns(next);
            let (before, after) = self.unbroken(next, direction);
            patterns[direction] == Pattern::OpenFour
                && before + after == FOUR_SPAN as i32
                && (-after..=before).contains(&distance)
                && !patterns.contains(&Pattern::Five)
                && !self.is_foul(next)
        })
    }

    /// How many of the player's stones touch a spot in a row, before it and after it.
    fn unbroken(&self, spot: Spot, direction: usize) -> (i32, i32) {
        let differs = self.lines.window(spot, direction, 0) ^ (u64::MAX / 3 * stone_bits(self.player));
        ((differs.leading_zeros() / 2) as i32, ((differs >> 2).trailing_zeros() / 2) as i32)
    }
}
