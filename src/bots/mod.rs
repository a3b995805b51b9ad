//! The computer opponents, behind one interface that works in slices.

mod opponent;
mod simple;
mod weights;

use std::time::Duration;

use fastrand::Rng;

pub use opponent::Opponent;
pub(crate) use simple::Habit;

use crate::rules::{Game, IllegalMove, Move, Player};

/// Milliseconds that `best` thinks unless told otherwise.
pub(crate) const DEFAULT_THINK_MS: u32 = 1_000;

/// What the computer is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// The best move for the side to move.
    Move,
    /// The next stone of a swap opening, after which the other player picks a colour.
    /// `remaining` counts this stone too.
    OpeningStone { remaining: u8 },
    /// A colour or, if `may_add`, two more stones.
    ChooseSide { may_add: bool },
}

/// The computer's answer to a [`Task`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    /// With the rule that fired, if a simple bot chose it.
    Play(Move, Option<Habit>),
    Take(Player),
    AddTwo,
}

/// One decision in the making, in a game that is not over.
pub(crate) struct Thinking {
    decision: Decision,
}

impl Thinking {
    pub(crate) fn new(game: &Game, task: Task, opponent: Opponent, seed: u64, _think_ms: u32) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut follow = |habits| simple::follow(habits, game, &mut rng).map(|(point, habit)| (point, Some(habit)));
        let choice = match opponent {
            Opponent::Random => follow(simple::RANDOM),
            Opponent::Blocker => follow(simple::BLOCKER),
            Opponent::Corners => follow(simple::CORNERS),
            _ => weights::choose(game, &mut rng).map(|point| (point, None)),
        };
        let decision = match (task, choice) {
            (Task::ChooseSide { .. }, _) => Decision::Take(game.turn()),
            (_, Some((point, habit))) => Decision::Play(point.into(), habit),
            (_, None) => Decision::Play(Move::Pass, None),
        };
        Self { decision }
    }

    /// Searches about `nodes` more nodes. `elapsed_ms` is the time spent on this decision so far.
    pub(crate) fn step(&mut self, _nodes: u32, _elapsed_ms: u32) -> Option<Decision> {
        Some(self.decision)
    }

    /// The best decision so far.
    pub(crate) fn decide_now(&mut self) -> Decision {
        self.decision
    }

    /// Thinks to the end, by the system clock.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn finish(mut self) -> Decision {
        const SLICE_NODES: u32 = 2_000;
        let started = std::time::Instant::now();
        loop {
            let elapsed_ms = u32::try_from(started.elapsed().as_millis()).unwrap_or(u32::MAX);
            if let Some(decision) = self.step(SLICE_NODES, elapsed_ms) {
                return decision;
            }
        }
    }
}

/// The move that `opponent` plays. The same `seed` gives the same move, except that
/// [`Opponent::Best`], which alone heeds `think`, sees further on a faster machine.
///
/// # Errors
/// The game is over.
#[cfg(not(target_arch = "wasm32"))]
pub fn choose_move(game: &Game, opponent: Opponent, seed: u64, think: Duration) -> Result<Move, IllegalMove> {
    if game.outcome().is_some() {
        return Err(IllegalMove::GameOver);
    }
    let think_ms = u32::try_from(think.as_millis()).unwrap_or(u32::MAX);
    match Thinking::new(game, Task::Move, opponent, seed, think_ms).finish() {
        Decision::Play(play, _) => Ok(play),
        Decision::Take(_) | Decision::AddTwo => unreachable!("asked for a move"),
    }
}
