//! Which shapes a rule forbids.

use super::shape::Threat;
use crate::rules::{Player, Rule};

/// The moves that a player may not make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ban {
    Nothing,
    DoubleThree,
    /// Double threes, double fours and overlines.
    Renju,
}

impl Ban {
    pub(crate) fn new(rule: Rule, player: Player) -> Self {
        match (rule, player) {
            (Rule::Renju, Player::X) => Self::Renju,
            (Rule::Omok, _) => Self::DoubleThree,
            _ => Self::Nothing,
        }
    }

    /// Whether a shape is a foul, short of a false three.
    pub(crate) fn covers(self, threat: Threat) -> bool {
        match threat {
            Threat::DoubleThree => self != Self::Nothing,
            Threat::Foul | Threat::DoubleFour => self == Self::Renju,
            _ => false,
        }
    }
}
