use std::fmt;
use std::str::FromStr;

use super::{UnknownName, find_named};

/// One of the two sides. In gomoku `X` is Black and `O` is White.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Player {
    /// Crosses, or the black stones.
    X,
    /// Noughts, or the white stones.
    O,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The other side.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// `x` or `o`: the class that a cell carries.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Player {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        find_named("mark", text, &Self::BOTH)
    }
}
