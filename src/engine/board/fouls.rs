//! The exact foul test. The stored patterns settle most points; false threes need a closer look.

use super::Board;
use super::sketch::Sketch;
use crate::engine::ban::Ban;
use crate::engine::shape::Threat;
use crate::engine::spot::Spot;
use crate::rules::Player;

impl Board {
    /// Whether the rule forbids a player some moves.
    pub(crate) fn has_fouls(&self, player: Player) -> bool {
        self.tables.has_fouls(player)
    }

    /// Whether a player may not play on an empty spot.
    #[inline]
    pub(crate) fn is_foul(&self, spot: Spot, player: Player) -> bool {
        self.has_fouls(player) && self.may_be_foul(spot, player) && self.judge_closely(spot, player)
    }

    /// Whether a spot is a foul, or would be one if its open threes were all real.
    pub(crate) fn may_be_foul(&self, spot: Spot, player: Player) -> bool {
        match (self.tables.sides[player as usize].ban, self.threat(spot, player)) {
            (Ban::Nothing, _) => false,
            (Ban::Renju, Threat::Foul | Threat::DoubleFour) | (_, Threat::DoubleThree) => true,
            (_, Threat::FourThree | Threat::OpenFour | Threat::DoubleFour) => {
                self.patterns(spot, player).open_threes() > 1
            }
            _ => false,
        }
    }

    #[cold]
    fn judge_closely(&self, spot: Spot, player: Player) -> bool {
        Sketch { lines: &mut self.lines.clone(), tables: &self.tables }.is_foul(
            spot,
            player,
            self.patterns(spot, player),
        )
    }
}
