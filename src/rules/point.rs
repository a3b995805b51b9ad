use std::fmt;
use std::str::FromStr;

use super::quotable;

/// Stones along one row, column or diagonal, in order.
pub type Line = Vec<Point>;

/// A cell or intersection, written `h8`: columns from `a` at the left, rows from 1 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point at `column` and `row`, both counted from 0 at the bottom left.
    #[must_use]
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The column, from 0 at the left.
    #[must_use]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.column < 26 { char::from(b'a' + self.column) } else { '?' };
        write!(f, "{letter}{}", u32::from(self.row) + 1)
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, ParsePointError> {
        let (letter, row) = match *text.as_bytes() {
            [letter, ones @ b'1'..=b'9'] => (letter, ones - b'0'),
            [letter, tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => (letter, (tens - b'0') * 10 + (ones - b'0')),
            _ => return Err(ParsePointError(quotable(text))),
        };
        match letter.to_ascii_lowercase() {
            letter @ b'a'..=b'z' => Ok(Self::new(letter - b'a', row - 1)),
            _ => Err(ParsePointError(quotable(text))),
        }
    }
}

/// A turn: a stone or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A stone on this point.
    Place(Point),
    /// No stone, written `pass`.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    #[must_use]
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Place(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, ParsePointError> {
        if text.eq_ignore_ascii_case("pass") { Ok(Self::Pass) } else { text.parse().map(Self::Place) }
    }
}

/// Text that does not name a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsePointError(String);

impl fmt::Display for ParsePointError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\" is not a point; write a column letter and a row number, such as h8", self.0)
    }
}

impl std::error::Error for ParsePointError {}
