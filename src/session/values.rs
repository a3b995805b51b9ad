//! Reads one value of an option: a number, or a name.

use std::ops::RangeInclusive;

use crate::rules::UnknownName;

pub(super) fn number(what: &'static str, text: &str, range: RangeInclusive<u32>) -> Result<u32, UnknownName> {
    text.trim().parse().ok().filter(|value| range.contains(value)).ok_or_else(|| {
        UnknownName::new(what, text, &format!("a whole number from {} to {}", range.start(), range.end()))
    })
}

/// Gives an enum of plain variants its names, for both printing and parsing.
macro_rules! named {
    ($type:ty, $what:literal, { $($variant:expr => $name:literal),+ $(,)? }) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                [$(($variant, $name)),+].iter().find(|(variant, _)| variant == self).map_or(Ok(()), |(_, name)| f.write_str(name))
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::rules::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::rules::find_named($what, text, &[$($variant),+])
            }
        }
    };
}
pub(super) use named;
