//! Lists of points or moves as text, such as `h8 i9 j10` or `H8I9,J10`.
//!
//! This is the one place that divides a list into moves. It is strict, as an attribute has to be. The file format in
//! `notation` builds on it, and also passes over the titles, move numbers and results that people type around a list.

use std::fmt::Display;
use std::str::FromStr;

/// The items of a list, unchecked against any board. The error is that of the first one that does not parse.
pub(crate) fn read<T: FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    words(text).flat_map(joined_names).map(str::parse).collect()
}

pub(crate) fn write<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// What stands between spaces, commas and semicolons.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || letter == ',' || letter == ';').filter(|word| !word.is_empty())
}

/// `h8i9` is two names: a new one begins at each letter that follows a digit.
pub(crate) fn joined_names(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let join =
            word.as_bytes().windows(2).position(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic());
        let (first, rest) = word.split_at(join.map_or(word.len(), |digit| digit + 1));
        word = rest;
        (!first.is_empty()).then_some(first)
    })
}

#[cfg(test)]
mod tests {
    use super::{read, write};
    use crate::rules::{Move, Point};

    #[test]
    fn moves_may_be_spaced_punctuated_or_joined() {
        for text in ["h8 i9 j10 pass", "H8I9J10Pass", " h8,i9;\tj10,\r\n\u{a0}PASS;"] {
            assert_eq!(read::<Move>(text).map(write), Ok("h8 i9 j10 pass".into()), "{text}");
        }
        assert_eq!(read::<Move>(" , "), Ok(Vec::new()));
    }

    #[test]
    fn a_refusal_quotes_the_first_bad_name() {
        for (text, quoted) in [("h8 5 a1", "5"), ("h8xx9i9", "xx9"), ("h8-i9", "h8-i9"), ("h8 pass", "pass")] {
            assert_eq!(read::<Point>(text).err(), quoted.parse::<Point>().err(), "{text}");
        }
    }
}
