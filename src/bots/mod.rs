//! The computer opponents, behind one interface that works in slices.

mod decision;
pub(crate) mod judge;
mod level;
mod opponent;
mod renju_opening;
pub(crate) mod row_scores;
mod simple;
mod swap;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::rc::Rc;

use fastrand::Rng;

pub(crate) use crate::engine::kept_table::KeptTable;
pub(crate) use decision::{Decision, Question};
pub(crate) use level::full_strength;
pub use opponent::Opponent;
pub(crate) use simple::Habit;

use crate::engine::board::{Board, mix};
use crate::engine::evaluator::Evaluator;
use crate::engine::search::{Search, SearchOptions};
use crate::engine::slices::{SLICE_NODES, Sliced};
use crate::engine::transposition::TranspositionTable;
use crate::rules::{Choice, Game, Move, Point};
use crate::stopwatch::Stopwatch;
use judge::Judge;
use level::Level;

/// Milliseconds that `best` thinks unless told otherwise.
pub(crate) const DEFAULT_THINK_MS: u32 = 1_000;
/// A modest device's speed, for planning a timed search.
const NODES_PER_MS: u64 = 2_000;
/// A step of an opening is several searches that share their nodes, so its plan must fit a browser's speed.
const OPENING_NODES_PER_MS: u64 = 500;
/// A level weighs about this many lines in a step of an opening, and has its usual nodes for each.
const OPENING_LINES: u64 = 10;
/// A search that is out of time gets this many nodes more, so that even no time gives a sound move.
const LAST_LOOK_NODES: u32 = 500;

/// One decision in the making, in a game that is not over.
pub(crate) struct Thinking {
    work: Work,
    time_limit_ms: Option<u32>,
}

enum Work {
    Done(Decision),
    Move(Box<Search>),
    /// A step of an opening, and the switch that cuts its searches short.
    Opening(Sliced<'static, Decision>, Rc<Cell<bool>>),
}

impl Thinking {
    /// A decision that owes nothing to earlier ones.
    pub(crate) fn new(game: &Game, question: &Question, opponent: Opponent, seed: u64, think_ms: u32) -> Self {
        Self::with_table(game, question, opponent, seed, think_ms, None, &mut KeptTable::default())
    }

    /// A decision in which `best` builds on its earlier moves of the game. No other opponent touches `table`.
    /// `clock_ms` is what a game's clock allows, and `think_ms` is no more than that.
    pub(crate) fn with_table(
        game: &Game,
        question: &Question,
        opponent: Opponent,
        seed: u64,
        think_ms: u32,
        clock_ms: Option<u32>,
        table: &mut KeptTable,
    ) -> Self {
        // Mixing in the move number lets a caller keep one seed for a whole game.
        let mut rng = Rng::with_seed(mix(seed) ^ game.board().stone_count() as u64);
        let follow = |habits, mut rng| {
            let choice = simple::follow(habits, game, &mut rng);
            Work::simple(game, question, choice.map(|(point, _)| point), choice.map(|(_, habit)| habit), &mut rng)
        };
        let work = match opponent {
            Opponent::Random => follow(simple::RANDOM, rng),
            Opponent::Blocker => follow(simple::BLOCKER, rng),
            Opponent::Corners => follow(simple::CORNERS, rng),
            Opponent::Weights => Work::simple(game, question, row_scores::choose(game, &mut rng), None, &mut rng),
            Opponent::Level(number) => {
                let (level, evaluator) = Level::numbered(number, game.rules());
                match (*question == Question::Move).then(|| level.lapse(game, &mut rng)).flatten() {
                    Some(point) => Work::Done(Decision::Play(point.into(), None)),
                    None => {
                        // A level starts from an empty table, so that its moves depend on the seed alone.
                        let (options, table) = (level.options(game, rng.u64(..)), &mut KeptTable::default());
                        match question {
                            Question::Move => Work::search(game, options, evaluator, level.nodes, table),
                            _ => Work::opening(game, question, options, evaluator, level.nodes * OPENING_LINES),
                        }
                    }
                }
            }
            Opponent::Human | Opponent::Best => {
                let (options, evaluator) = (full_strength(game, rng.u64(..)), Evaluator::strongest(game.rules()));
                let think_ms = u64::from(think_ms);
                match question {
                    Question::Move => Work::search(game, options, evaluator, think_ms * NODES_PER_MS, table),
                    _ => {
                        let options = SearchOptions { noise: 0, ..options };
                        Work::opening(game, question, options, evaluator, think_ms * OPENING_NODES_PER_MS)
                    }
                }
            }
        };
        let time_limit_ms = match opponent {
            // The last few points take microseconds to work out, and a finished search is never wrong there.
            _ if level::is_tiny(game) => None,
            Opponent::Human | Opponent::Best => Some(think_ms),
            // A level plays the same on every device, but the higher ones search long enough to lose on a clock.
            Opponent::Level(number) if Level::wants_network(number) => clock_ms,
            _ => None,
        };
        Self { work, time_limit_ms }
    }

    #[cfg(any(feature = "element", test))]
    pub(crate) fn wants_network(game: &Game, opponent: Opponent) -> bool {
        let is_strong = match opponent {
            Opponent::Level(number) => Level::wants_network(number),
            _ => matches!(opponent, Opponent::Human | Opponent::Best),
        };
        is_strong && Evaluator::network_suits(game.rules())
    }

    /// Searches about `nodes` more nodes. `elapsed_ms` is the time spent on this decision so far.
    pub(crate) fn step(&mut self, nodes: u32, elapsed_ms: u32) -> Option<Decision> {
        let is_late = self.time_limit_ms.is_some_and(|limit| elapsed_ms >= limit);
        let nodes: u64 = if is_late { nodes.min(LAST_LOOK_NODES) } else { nodes }.into();
        let is_over = match &mut self.work {
            Work::Done(_) => true,
            Work::Move(search) => search.step(nodes),
            Work::Opening(work, _) => {
                let decision = (0..nodes.div_ceil(SLICE_NODES)).find_map(|_| work.advance());
                decision.map(|decision| self.work = Work::Done(decision)).is_some()
            }
        };
        (is_over || is_late).then(|| self.decide_now())
    }

    /// The best decision so far.
    pub(crate) fn decide_now(&mut self) -> Decision {
        match &mut self.work {
            Work::Done(decision) => decision.clone(),
            Work::Move(search) => Decision::Play(search.best_move(), None),
            Work::Opening(work, is_hurried) => {
                is_hurried.set(true);
                self.work = Work::Done(work.complete());
                self.decide_now()
            }
        }
    }

    /// The longest thinking time whose table is sure to fit in `bytes`.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn longest_within(bytes: u64) -> u32 {
        u32::try_from(bytes / (NODES_PER_MS * TranspositionTable::BYTES_PER_NODE)).unwrap_or(u32::MAX)
    }

    /// Thinks to the end, by the system clock.
    pub(crate) fn finish(mut self) -> Decision {
        const STEP_NODES: u32 = 2_000;
        let started = Stopwatch::now();
        loop {
            let elapsed_ms = u32::try_from(started.elapsed().as_millis()).unwrap_or(u32::MAX);
            if let Some(decision) = self.step(STEP_NODES, elapsed_ms) {
                return decision;
            }
        }
    }
}

impl Work {
    /// A bot without look-ahead keeps the side to move, and places a swap opening's stones as it would play.
    fn simple(game: &Game, question: &Question, choice: Option<Point>, habit: Option<Habit>, rng: &mut Rng) -> Self {
        Self::Done(match question {
            Question::ChooseSide { .. } => Decision::Choose(Choice::Take(game.turn())),
            Question::RenjuOpening(procedure) => renju_opening::at_random(procedure, game, rng),
            Question::Move | Question::OpeningStone { .. } => {
                Decision::Play(choice.map_or(Move::Pass, Move::from), habit)
            }
        })
    }

    /// `expected_nodes` sizes the table.
    fn search(
        game: &Game,
        options: SearchOptions,
        evaluator: Evaluator,
        expected_nodes: u64,
        table: &mut KeptTable,
    ) -> Self {
        let table = if level::is_tiny(game) {
            // An exact search must not meet the scores of one that pruned.
            TranspositionTable::for_nodes(0).into()
        } else {
            let bytes = TranspositionTable::bytes_for(expected_nodes)..=TranspositionTable::MOST_BYTES;
            table.for_search(game.rules(), &evaluator, options, bytes)
        };
        Self::Move(Box::new(Search::with_table(Board::new(game), table, options, evaluator)))
    }

    fn opening(game: &Game, question: &Question, options: SearchOptions, evaluator: Evaluator, nodes: u64) -> Self {
        let judge = Judge::new(SearchOptions { nodes, ..options }, evaluator);
        let (game, question, is_hurried) = (game.clone(), question.clone(), Rc::clone(&judge.is_hurried));
        let work = async move {
            let rng = &mut Rng::with_seed(options.seed);
            match question {
                Question::RenjuOpening(procedure) => renju_opening::step(&judge, &procedure, &game, rng).await,
                Question::OpeningStone { remaining } => swap::stone(&judge, &game, remaining, rng).await,
                _ => swap::side(&judge, &game, question == Question::ChooseSide { may_add: true }).await,
            }
        };
        Self::Opening(Sliced::new(work), is_hurried)
    }
}

/// The move that `opponent` plays. The same `seed` gives the same move, except that
/// [`Opponent::Best`], which alone heeds `think`, sees further on a faster machine.
///
/// ```
/// use std::time::Duration;
/// use inarow::{Opponent, Record, Rules, choose_move};
///
/// let game = Record::read("a1 b2 b1", Rules::TIC_TAC_TOE)?.records[0].game();
/// let block = choose_move(&game, Opponent::Blocker, 1, Duration::ZERO)?;
/// assert_eq!(block.to_string(), "c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The game is over.
pub fn choose_move(
    game: &Game,
    opponent: Opponent,
    seed: u64,
    think: std::time::Duration,
) -> Result<Move, crate::rules::IllegalMove> {
    if game.outcome().is_some() {
        return Err(crate::rules::IllegalMove::GameOver);
    }
    let think_ms = u32::try_from(think.as_millis()).unwrap_or(u32::MAX);
    match Thinking::new(game, &Question::Move, opponent, seed, think_ms).finish() {
        Decision::Play(play, _) => Ok(play),
        Decision::Choose(_) | Decision::Offer(_) => unreachable!("asked for a move"),
    }
}
