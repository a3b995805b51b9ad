//! Threats and the moves that answer them.

use super::Board;
use crate::engine::pattern::{Pattern, stone_bits};
use crate::engine::rule_tables::Counted;
use crate::engine::shape::Threat;
use crate::engine::spot::{DIRECTIONS, Spot, Spots};
use crate::rules::Player;

impl Board {
    /// The points where a player would make `floor` or better, which must be a four at least.
    pub(crate) fn points_reaching(&self, player: Player, floor: Threat) -> impl Iterator<Item = Spot> {
        self.fours(player).into_iter().filter(move |&spot| self.shape(spot, player).reaches(floor))
    }

    /// Whether the waiting player has a five to play.
    pub(crate) fn must_block(&self) -> bool {
        self.has(self.mover.other(), Counted::Five)
    }

    /// Whether the waiting player threatens a winning four.
    pub(crate) fn must_defend(&self) -> bool {
        self.has(self.mover.other(), Counted::WinningFour)
    }

    /// A point where a player would make five.
    pub(crate) fn five_point(&self, player: Player) -> Option<Spot> {
        self.points_reaching(player, Threat::Five).next()
    }

    /// A legal move that leaves a player two ways to five, which no one stone stops.
    pub(crate) fn winning_four(&self, player: Player) -> Option<Spot> {
        self.points_reaching(player, Threat::OpenFour).find(|&spot| !self.is_foul(spot, player))
    }

    /// Whether a five can be stopped from beyond its end, as in caro.
    pub(crate) fn has_end_blocks(&self) -> bool {
        self.rules.rule().blocks_void_a_run()
    }

    /// Every legal move that leaves the waiting player, who has a five to play, with none.
    /// There is at most one, except in caro.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = Spot> + use<> {
        let attacker = self.mover.other();
        let mut blocks = [None; 2];
        if self.has_end_blocks() {
            let fives = self.points_reaching(attacker, Threat::Five);
            let all = self.spoilers_of_all(fives, Threat::Five).unwrap_or_default();
            // The point itself, or the one open end of its five.
            blocks.iter_mut().zip(all).for_each(|(block, spot)| *block = Some(spot));
        } else if self.count(attacker, Counted::Five) == 1 {
            blocks[0] = self.five_point(attacker).filter(|&spot| !self.is_foul(spot, self.mover));
        }
        blocks.into_iter().flatten()
    }

    /// When neither side has a five to play and the waiting player threatens a winning four: a
    /// set that holds every move that stops them all. Any other move loses, unless it is a four.
    /// The set may hold fouls. `None` if there is no such threat, or it could turn into a foul.
    pub(crate) fn defences(&self) -> Option<Spots> {
        let attacker = self.mover.other();
        if !self.has(attacker, Counted::WinningFour) {
            return None;
        }
        let threats = self.points_reaching(attacker, Threat::OpenFour);
        self.spoilers_of_all(threats.filter(|&spot| !self.may_be_foul(spot, attacker)), Threat::OpenFour)
    }

    /// The moves that bring each of the waiting player's `threats` below `floor`.
    fn spoilers_of_all(&self, threats: impl Iterator<Item = Spot>, floor: Threat) -> Option<Spots> {
        threats.map(|threat| self.spoilers(threat, floor)).reduce(Spots::intersection)
    }

    /// The moves after which the waiting player's stone on `target` makes less than `floor`.
    pub(crate) fn spoilers(&self, target: Spot, floor: Threat) -> Spots {
        let attacker = self.mover.other();
        let table = &self.tables.patterns;
        let packed = usize::from(self.patterns(target, attacker).0);
        let mut spoilers = Spots::default();
        spoilers.insert(target);
        for direction in DIRECTIONS {
            if self.pattern(target, attacker, direction) < Pattern::OpenThree {
                continue;
            }
            let window = self.lines.window(target, direction, table.reach());
            let others = packed & !(15 << (4 * direction));
            for distance in self.lines.empty_near(target, direction, table.reach()) {
                let stone = stone_bits(self.mover) << (2 * (distance + table.reach() as i32));
                let left = table.pattern(window | stone, attacker) as usize;
                if !self.tables.shapes[(others | left << (4 * direction)) & 0xffff].reaches(floor) {
                    spoilers.insert(target.step(direction, distance));
                }
            }
        }
        spoilers
    }

    /// Whether a player's four on `spot` can be blocked with a move that is itself a four.
    pub(crate) fn is_blocked_with_four(&self, spot: Spot, player: Player) -> bool {
        let table = &self.tables.patterns;
        let reach = table.reach();
        let mut lines = DIRECTIONS.into_iter();
        lines.any(|direction| {
            self.pattern(spot, player, direction) == Pattern::Four && {
                let window = self.lines.window(spot, direction, reach);
                self.lines.empty_near(spot, direction, reach).any(|distance| {
                    let block = stone_bits(player.other()) << (2 * (distance + reach as i32));
                    self.shape(spot.step(direction, distance), player.other()).reaches(Threat::Four)
                        && table.pattern(window | block, player) < Pattern::Four
                })
            }
        })
    }

    /// A four-three that wins in five turns, for a player whose opponent has no five to play.
    /// Never for a player who can foul: the open four that follows might be forbidden.
    pub(crate) fn winning_four_three(&self, player: Player) -> Option<Spot> {
        if !self.has(player, Counted::FourThree) || self.has_fouls(player) {
            return None;
        }
        self.points_reaching(player, Threat::FourThree).find(|&spot| !self.is_blocked_with_four(spot, player))
    }
}
