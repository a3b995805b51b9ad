//! Runs the engine within the manager's limits.

use std::time::{Duration, Instant};

use crate::bots::{Decision, Opponent, Task, Thinking};
use crate::rules::Game;

/// The smallest `max_memory` that the engine can keep to.
pub(super) const LEAST_MEMORY_BYTES: u64 = 16 << 20;
/// Nodes between two looks at the clock and at the manager's lines.
const SLICE_NODES: u32 = 500;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) opponent: Opponent,
    pub(super) time: Duration,
    pub(super) nodes: Option<u64>,
    pub(super) memory_bytes: Option<u64>,
    pub(super) threads: usize,
}

/// What the engine keeps from move to move.
pub(super) struct Thinker {
    seed: u64,
}

impl Thinker {
    pub(super) const fn new() -> Self {
        Self { seed: 0 }
    }

    pub(super) fn new_game(&mut self) {
        self.seed = getrandom::u64().unwrap_or(self.seed);
    }

    pub(super) fn decide(
        &mut self,
        game: &Game,
        task: Task,
        limits: Limits,
        mut interrupted: impl FnMut() -> bool,
    ) -> Decision {
        let started = Instant::now();
        let milliseconds = |time: Duration| u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        self.seed = self.seed.wrapping_add(1);
        let mut thinking = Thinking::new(game, task, limits.opponent, self.seed, milliseconds(limits.time));
        let mut nodes = 0;
        loop {
            if let Some(decision) = thinking.step(SLICE_NODES, milliseconds(started.elapsed())) {
                return decision;
            }
            nodes += u64::from(SLICE_NODES);
            if started.elapsed() >= limits.time || limits.nodes.is_some_and(|limit| nodes >= limit) || interrupted() {
                return thinking.decide_now();
            }
        }
    }
}
