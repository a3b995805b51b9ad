//! What the computer is asked, and what it answers.

use super::simple::Habit;
use crate::rules::{Move, Player};

/// What the computer is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
pub(crate) enum Question {
    /// The best move for the side to move.
    Move,
    /// The next stone of a swap opening, after which the other player picks a colour.
    /// `remaining` counts this stone too.
    OpeningStone { remaining: u8 },
    /// A colour or, if `may_add`, two more stones.
    ChooseSide { may_add: bool },
}

/// The computer's answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    /// With the rule that fired, if a simple bot chose it.
    Play(Move, Option<Habit>),
    Take(Player),
    AddTwo,
}
