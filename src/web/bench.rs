//! `inarow bench` as a job, so that tests and benchmarks can hold the wasm engine against the native one.

use super::job::Work;
use super::json::{Json, object};
use crate::engine::bench::searches;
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
