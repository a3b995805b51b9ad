//! The positions that a match's games start from.

use std::fs;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::Options;
use super::game::Point;

const RANDOM_OPENINGS: usize = 100;
/// Random openings lie in a square of this side, anywhere on the board. Near an edge the first
/// player's advantage shrinks, so the openings vary in balance.
const CLUSTER_SIDE: u8 = 6;
/// Too few for a foul or a five.
const CLUSTER_STONES: usize = 4;

/// The openings to play, each with its number from 1.
pub fn load(options: &Options) -> Result<Vec<(usize, Vec<Point>)>> {
    let Some(path) = &options.openings else {
        let numbers = (options.skip + 1..).take(options.pairs.unwrap_or(RANDOM_OPENINGS));
        return Ok(numbers.map(|number| (number, random(number, options.size))).collect());
    };
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines: Vec<&str> =
        text.trim_start_matches('\u{feff}').split(['\r', '\n']).filter(|line| !line.trim().is_empty()).collect();
    let available = lines.len().saturating_sub(options.skip);
    let wanted = options.pairs.unwrap_or(available).max(1);
    ensure!(wanted <= available, "{} has {available} openings to play, not {wanted}", path.display());
    let numbered = (1..).zip(lines).skip(options.skip).take(wanted);
    numbered
        .map(|(number, line)| {
            let moves = parse(line).with_context(|| format!("opening {number} is not a move list such as h8 i9"))?;
            Ok((number, moves))
        })
        .collect()
}

/// Reads `h8 i9` or `h8i9`.
fn parse(line: &str) -> Option<Vec<Point>> {
    let line = line.to_ascii_lowercase();
    let mut rows = line.split(|letter: char| letter.is_ascii_lowercase());
    if !rows.next()?.trim().is_empty() {
        return None;
    }
    let columns = line.bytes().filter(u8::is_ascii_lowercase);
    let point = |(letter, row): (u8, &str)| {
        Some(Point { column: letter - b'a', row: row.trim().parse::<u8>().ok()?.checked_sub(1)? })
    };
    columns.zip(rows).map(point).collect()
}

fn random(number: usize, size: u8) -> Vec<Point> {
    let mut rng = Rng::with_seed(number as u64);
    let [left, bottom] = [(); 2].map(|()| rng.u8(0..=size - CLUSTER_SIDE));
    let mut stones = Vec::new();
    while stones.len() < CLUSTER_STONES {
        let point = Point { column: left + rng.u8(0..CLUSTER_SIDE), row: bottom + rng.u8(0..CLUSTER_SIDE) };
        if !stones.contains(&point) {
            stones.push(point);
        }
    }
    stones
}

#[cfg(test)]
mod tests {
    use super::{Point, parse};

    #[test]
    fn reads_move_lists_with_or_without_spaces() {
        let expected = Some(vec![Point { column: 7, row: 7 }, Point { column: 8, row: 11 }]);
        assert_eq!(parse("h8i12"), expected);
        assert_eq!(parse(" H8 i12\r"), expected);
        for bad in ["8h", "h", "h0", "h8,i9", "7,7", "h8 é9"] {
            assert_eq!(parse(bad), None, "{bad}");
        }
    }
}
