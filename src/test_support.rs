//! What tests in several modules need.

use std::path::Path;

use proptest::test_runner::{Config, RngSeed};

use crate::rules::{Game, Move, Point, Rules, list};

pub(crate) fn points(text: &str) -> Vec<Point> {
    list::read(text).unwrap()
}

/// The game after these moves from an empty board.
pub(crate) fn after(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    list::read::<Move>(moves).unwrap().into_iter().for_each(|play| game.play(play).unwrap());
    game
}

/// A file of cases from other programs, in `../shared/data`. A test that reads one has a name that starts with
/// `outside_`, and is ignored unless `cfg(outside_cases)` is set.
pub(crate) fn outside_bytes(name: &str) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    let bytes = std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    assert!(!bytes.is_empty(), "{} is empty", path.display());
    bytes
}

/// See [`outside_bytes`].
pub(crate) fn outside_text(name: &str) -> String {
    String::from_utf8(outside_bytes(name)).unwrap()
}

/// A property test that tries the same cases in every run, and so needs no file of past failures.
pub(crate) fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// One of the eight symmetries of a square board.
pub(crate) fn image(point: Point, side: u8, symmetry: u8) -> Point {
    let (a, b) = if symmetry & 1 == 0 { (point.column(), point.row()) } else { (point.row(), point.column()) };
    let flip = |value: u8, bit: u8| if symmetry & bit == 0 { value } else { side - 1 - value };
    Point::new(flip(a, 2), flip(b, 4))
}
