//! Runs the engine within the manager's limits.

use std::time::{Duration, Instant};

use super::input::Backlog;
use super::yixin::LiveLines;
use crate::bots::{Decision, Opponent, Question, Thinking, full_strength};
use crate::engine::search::{Search, SearchOptions};
use crate::engine::threads::Engine;
use crate::rules::Game;

/// Nodes between two looks at the clock and at the manager's lines.
const SLICE_NODES: u32 = 500;
/// What the process needs beside its table, and what each thread adds to that.
const BASE_BYTES: u64 = 10 << 20;
const THREAD_BYTES: u64 = 1 << 20;
/// The table grows with the work asked for, so that clearing it takes a small share of the time.
const TABLE_BYTES_PER_MS: u64 = 24 << 10;
const TABLE_BYTES_PER_NODE: u64 = 16;
const LEAST_TABLE_BYTES: u64 = 1 << 16;
const USUAL_MOST_TABLE_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) opponent: Opponent,
    /// No move takes longer.
    pub(super) time: Duration,
    /// A move's share of the match clock, if there is one.
    pub(super) usual_time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) depth: Option<u64>,
    pub(super) memory_bytes: Option<u64>,
    pub(super) most_table_bytes: u64,
    pub(super) threads: usize,
    /// How many lines to find, if the search is for analysis and not for play.
    pub(super) analysed_lines: Option<usize>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            opponent: Opponent::Best,
            time: Duration::ZERO,
            usual_time: None,
            nodes: None,
            depth: None,
            memory_bytes: None,
            most_table_bytes: USUAL_MOST_TABLE_BYTES,
            threads: 1,
            analysed_lines: None,
        }
    }
}

impl Limits {
    /// The time for a move that deserves this percentage of the usual.
    pub(super) fn time_at(&self, percent: u32) -> Duration {
        self.usual_time.map_or(self.time, |usual| (usual * percent / 100).min(self.time))
    }

    /// An equal share of the time that is left once some has been `spent`.
    pub(super) fn for_one_of(self, decisions: u32, spent: Duration) -> Self {
        let share = |time: Duration| time.saturating_sub(spent) / decisions;
        Self { time: share(self.time), usual_time: self.usual_time.map(share), ..self }
    }

    /// As many threads as were asked for and fit in memory, and the bytes left for the table.
    fn share_memory(&self) -> (usize, u64) {
        let spare = self.memory_bytes.unwrap_or(u64::MAX).saturating_sub(BASE_BYTES);
        let threads = (self.threads as u64).min(spare / 2 / THREAD_BYTES).max(1);
        (
            threads as usize,
            spare.saturating_sub(threads * THREAD_BYTES).min(self.most_table_bytes).max(LEAST_TABLE_BYTES),
        )
    }

    fn wanted_table_bytes(&self) -> u64 {
        let for_time = u64::from(milliseconds(self.time_at(100))) * TABLE_BYTES_PER_MS;
        let for_nodes = self.nodes.unwrap_or(u64::MAX).saturating_mul(TABLE_BYTES_PER_NODE);
        for_time.min(for_nodes).max(LEAST_TABLE_BYTES)
    }

    fn search_options(&self, game: &Game, seed: u64) -> SearchOptions {
        let unlimited = match self.analysed_lines {
            Some(multi_pv) => SearchOptions { multi_pv, wants_score: true, ..SearchOptions::default() },
            None => full_strength(game, seed),
        };
        let depth = self.depth.and_then(|depth| depth.try_into().ok()).unwrap_or(u32::MAX);
        SearchOptions { nodes: self.nodes.unwrap_or(u64::MAX), depth, ..unlimited }
    }
}

fn milliseconds(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
}

/// What the engine keeps from move to move.
pub(super) struct Thinker {
    seed: u64,
    engine: Engine,
}

impl Thinker {
    pub(super) fn new() -> Self {
        Self { seed: 0, engine: Engine::default() }
    }

    pub(super) fn new_game(&mut self) {
        self.seed = getrandom::u64().unwrap_or(self.seed);
        self.engine = Engine::default();
    }

    pub(super) fn decide(
        &mut self,
        game: &Game,
        question: &Question,
        limits: Limits,
        mut live: Option<LiveLines>,
        backlog: &mut Backlog,
    ) -> Decision {
        let started = Instant::now();
        self.seed = self.seed.wrapping_add(1);
        let mut must_stop = |percent| started.elapsed() >= limits.time_at(percent) || backlog.stops_the_search();
        if *question == Question::Move && limits.opponent == Opponent::Best {
            // If the lines cannot be written, the window has closed. The move then fails too, and ends the program.
            let search = self.search(game, limits, |search| {
                live.as_mut().is_some_and(|live| live.follow(search).is_err()) || must_stop(search.time_percent())
            });
            if let Some(mut live) = live.filter(|_| !backlog.has_ended()) {
                let _ = live.finish(&search);
            }
            return Decision::Play(search.best_move(), None);
        }
        // These bring a table of their own, sized by the time.
        self.engine = Engine::default();
        let think_ms = milliseconds(limits.time_at(100)).min(Thinking::longest_within(limits.share_memory().1));
        let mut thinking = Thinking::new(game, question, limits.opponent, self.seed, think_ms);
        let mut nodes = 0;
        loop {
            if let Some(decision) = thinking.step(SLICE_NODES, milliseconds(started.elapsed())) {
                return decision;
            }
            nodes += u64::from(SLICE_NODES);
            if must_stop(100) || limits.nodes.is_some_and(|limit| nodes >= limit) {
                return thinking.decide_now();
            }
        }
    }

    fn search(&mut self, game: &Game, limits: Limits, must_stop: impl FnMut(&Search) -> bool) -> Search {
        let (threads, most_bytes) = limits.share_memory();
        let [wanted, most] =
            [limits.wanted_table_bytes(), most_bytes].map(|bytes| bytes.try_into().unwrap_or(usize::MAX));
        self.engine.think(game, limits.search_options(game, self.seed), wanted..=most, threads, must_stop)
    }
}
