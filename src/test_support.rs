//! What tests in several modules need.

use crate::rules::Point;

/// A file of outside cases, or `None` where they are not at hand.
pub(crate) fn shared(name: &str) -> Option<String> {
    let text = std::fs::read_to_string(format!("{}/../shared/data/{name}", env!("CARGO_MANIFEST_DIR"))).ok();
    if text.is_none() {
        eprintln!("skipped: ../shared/data/{name} is absent");
    }
    text
}

/// One of the eight symmetries of a square board.
pub(crate) fn image(point: Point, side: u8, symmetry: u8) -> Point {
    let (a, b) = if symmetry & 1 == 0 { (point.column(), point.row()) } else { (point.row(), point.column()) };
    let flip = |value: u8, bit: u8| if symmetry & bit == 0 { value } else { side - 1 - value };
    Point::new(flip(a, 2), flip(b, 4))
}
