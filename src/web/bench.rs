//! `inarow bench` as a job, so that tests and benchmarks can hold the wasm engine against the native one.

use super::job::Work;
use super::json::{Json, object};
use crate::engine::bench::searches;
use crate::engine::network::bench::Workload;
use crate::engine::network::{Instructions, Network};
use crate::engine::search::Search;

pub(super) struct Bench {
    waiting: Box<dyn Iterator<Item = Search>>,
    running: Option<Search>,
    nodes: u32,
}

impl Bench {
    pub(super) fn new() -> Self {
        let mut waiting = Box::new(searches());
        Self { running: waiting.next(), waiting, nodes: 0 }
    }
}

impl Work for Bench {
    fn step(&mut self, nodes: u32, _elapsed_ms: u32) -> Option<Json> {
        let Some(search) = &mut self.running else { return Some(self.finish()) };
        if search.step(nodes.into()) {
            self.nodes += search.nodes() as u32;
            self.running = self.waiting.next();
        }
        None
    }

    fn finish(&mut self) -> Json {
        object! { "nodes": self.nodes }
    }
}

/// `inarow bench --network`, for this many rounds.
pub(super) struct NetworkBench(pub(super) u32);

impl Work for NetworkBench {
    fn step(&mut self, _nodes: u32, _elapsed_ms: u32) -> Option<Json> {
        Some(self.finish())
    }

    fn finish(&mut self) -> Json {
        let workload = Workload::new();
        let checksum = Network::shipped().map(|network| workload.run(&network, Instructions::fastest(), self.0));
        object! { "checksum": checksum, "positions": workload.positions() * self.0 }
    }
}
