//! `inarow bench`: the search's signature and its speed.

use std::io::{self, Write};
use std::time::Instant;

use crate::engine::bench;

pub(super) fn run() -> Result<(), String> {
    let started = Instant::now();
    let nodes = bench::run();
    let per_second = u128::from(nodes) * 1_000_000 / started.elapsed().as_micros().max(1);
    writeln!(io::stdout(), "{nodes} nodes, {per_second} nodes per second").map_err(|error| error.to_string())
}
