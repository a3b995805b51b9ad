use std::fmt;
use std::str::FromStr;

use crate::rules::{UnknownName, find_named};

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// A person. Asked to move for one, the computer plays as [`Opponent::Best`].
    Human,
    /// Any legal point.
    Random,
    /// Wins if it can, else blocks, else plays at random.
    Blocker,
    /// Wins, blocks, then prefers a corner, the centre, an edge. Made for 3x3.
    Corners,
    /// Scores every point by the rows it would make or stop, with no look-ahead. Made for gomoku.
    Weights,
    /// A step of the ladder from 1 to 12. A number outside that range plays as the nearest step.
    Level(u8),
    /// The engine at full strength.
    Best,
}

impl Opponent {
    pub(crate) const ALL: [Self; 18] = [
        Self::Human,
        Self::Random,
        Self::Blocker,
        Self::Corners,
        Self::Weights,
        Self::Level(1),
        Self::Level(2),
        Self::Level(3),
        Self::Level(4),
        Self::Level(5),
        Self::Level(6),
        Self::Level(7),
        Self::Level(8),
        Self::Level(9),
        Self::Level(10),
        Self::Level(11),
        Self::Level(12),
        Self::Best,
    ];
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Random => f.write_str("random"),
            Self::Blocker => f.write_str("blocker"),
            Self::Corners => f.write_str("corners"),
            Self::Weights => f.write_str("weights"),
            Self::Level(level) => write!(f, "level-{level}"),
            Self::Best => f.write_str("best"),
        }
    }
}

impl FromStr for Opponent {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        find_named("opponent", text, &Self::ALL)
    }
}
