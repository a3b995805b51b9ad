//! `inarow bench`: the search's signature and its speed, or the network's.

use std::io::{self, Write};
use std::time::Instant;

use crate::engine::bench;
use crate::engine::network::bench::Workload;
use crate::engine::network::{Instructions, Network};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Time the network alone, in plain code and with this processor's best vectors
    #[arg(long)]
    network: bool,
}

fn per_second(count: u64, started: Instant) -> u128 {
    u128::from(count) * 1_000_000 / started.elapsed().as_micros().max(1)
}

pub(super) fn run(args: &Args) -> Result<(), String> {
    let network = Network::shipped().ok_or("the network in this program is damaged")?;
    let report = if args.network {
        const ROUNDS: u32 = 100;
        let workload = Workload::new();
        let time = |(name, instructions)| {
            let started = Instant::now();
            let checksum = workload.run(&network, instructions, ROUNDS);
            let speed = per_second((workload.positions() * ROUNDS).into(), started);
            format!("{name}: checksum {checksum}, {speed} positions per second")
        };
        [("plain", Instructions::Portable), ("fastest", Instructions::fastest())].map(time).join("\n")
    } else {
        let started = Instant::now();
        let nodes = bench::run();
        format!("{nodes} nodes, {} nodes per second", per_second(nodes, started))
    };
    writeln!(io::stdout(), "{report}").map_err(|error| error.to_string())
}
