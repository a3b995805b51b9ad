//! The ladder of levels. A weak level looks less far, misjudges positions, and now and then has a
//! lapse: it follows its own plan and overlooks the opponent's threat. The strongest levels have no
//! such faults, and judge by the network.

use fastrand::Rng;

use super::simple::{Habit, pick};
use crate::engine::board::Board;
use crate::engine::evaluator::Evaluator;
use crate::engine::moves::EXHAUSTIVE_EMPTIES;
use crate::engine::rule_tables::Counted;
use crate::engine::score::Score;
use crate::engine::search::SearchOptions;
use crate::engine::search::fours::MOST_FOURS;
use crate::engine::shape::{Shape, Threat};
use crate::engine::spot::Spot;
use crate::rules::{Game, Point, Rules};

/// One step of the ladder. Chances are in percent.
#[derive(Clone, Copy)]
pub(super) struct Level {
    pub(super) nodes: u64,
    depth: u32,
    fours: u32,
    noise: Score,
    lapses: u32,
    /// Lapses where so few points are left that any search is perfect, as in tic-tac-toe.
    tiny_lapses: u32,
    /// Lapses that also overlook the level's own open four and, where three in a row wins, a block.
    blindness: u32,
}

const ANY: u32 = u32::MAX;

#[rustfmt::skip]
const CLASSICAL_LEVELS: [Level; 8] = [
    Level { nodes: 300,    depth: 1,   fours: 0,          noise: 990, lapses: 90, tiny_lapses: 100, blindness: 60 },
    Level { nodes: 300,    depth: 1,   fours: 0,          noise: 540, lapses: 42, tiny_lapses: 85,  blindness: 30 },
    Level { nodes: 300,    depth: 1,   fours: 0,          noise: 340, lapses: 17, tiny_lapses: 70,  blindness: 10 },
    Level { nodes: 400,    depth: 2,   fours: 0,          noise: 290, lapses: 10, tiny_lapses: 50,  blindness: 0 },
    Level { nodes: 800,    depth: 3,   fours: 2,          noise: 170, lapses: 3,  tiny_lapses: 30,  blindness: 0 },
    Level { nodes: 850,    depth: ANY, fours: 3,          noise: 115, lapses: 0,  tiny_lapses: 15,  blindness: 0 },
    Level { nodes: 2_800,  depth: ANY, fours: MOST_FOURS, noise: 80,  lapses: 0,  tiny_lapses: 6,   blindness: 0 },
    Level { nodes: 11_000, depth: ANY, fours: MOST_FOURS, noise: 0,   lapses: 0,  tiny_lapses: 2,   blindness: 0 },
];

const FLAWLESS: Level =
    Level { nodes: 0, depth: ANY, fours: MOST_FOURS, noise: 0, lapses: 0, tiny_lapses: 0, blindness: 0 };
/// The nodes of each higher level: with the network, and where the classical evaluator has to stand in.
const NETWORK_LEVELS: [(u64, u64); 4] = [(4_000, 33_000), (12_000, 100_000), (45_000, 300_000), (190_000, 900_000)];

/// Until there are this many stones, even full strength adds a little noise, so that openings vary.
const OPENING_STONES: usize = 6;
const OPENING_NOISE: Score = 40;
/// How far chance moves a point's appeal during a lapse, for each unit of the level's noise.
const LAPSE_SPREAD: i32 = 4;

/// Whether so few points are left that the search works the game out to its end.
pub(super) fn is_tiny(game: &Game) -> bool {
    game.rules().area() - game.board().stone_count() <= EXHAUSTIVE_EMPTIES
}

/// How `best` searches, but for its limit.
pub(crate) fn full_strength(game: &Game, seed: u64) -> SearchOptions {
    let varies = game.board().stone_count() < OPENING_STONES && !is_tiny(game);
    SearchOptions { seed, noise: if varies { OPENING_NOISE } else { 0 }, ..SearchOptions::default() }
}

impl Level {
    pub(super) fn wants_network(number: u8) -> bool {
        usize::from(number) > CLASSICAL_LEVELS.len()
    }

    /// A level, and what it judges by under such rules.
    pub(super) fn numbered(number: u8, rules: Rules) -> (Self, Evaluator) {
        let below = usize::from(number.max(1)) - 1;
        if !Self::wants_network(number) {
            return (CLASSICAL_LEVELS[below], Evaluator::CLASSICAL);
        }
        let (with_network, without) = NETWORK_LEVELS[(below - CLASSICAL_LEVELS.len()).min(NETWORK_LEVELS.len() - 1)];
        let evaluator = Evaluator::strongest(rules);
        (Self { nodes: if evaluator.network.is_some() { with_network } else { without }, ..FLAWLESS }, evaluator)
    }

    pub(super) fn options(&self, game: &Game, seed: u64) -> SearchOptions {
        let full = full_strength(game, seed);
        if is_tiny(game) {
            return full;
        }
        SearchOptions {
            nodes: self.nodes,
            depth: self.depth,
            fours: self.fours,
            noise: self.noise.max(full.noise),
            ..full
        }
    }

    /// The move of a lapse, if there is one now. A win in one move is never overlooked.
    pub(super) fn lapse(&self, game: &Game, rng: &mut Rng) -> Option<Point> {
        let chance = if is_tiny(game) { self.tiny_lapses } else { self.lapses };
        if rng.u32(..100) >= chance || !Habit::Win.points(game).is_empty() {
            return None;
        }
        let board = Board::new(game);
        let is_blind = rng.u32(..100) < self.blindness;
        let may_miss_block = is_blind && game.rules().run() == 3;
        if board.has(game.turn().other(), Counted::Five) && !may_miss_block {
            return None;
        }
        if is_tiny(game) {
            return pick(&Habit::Anywhere.points(game), rng);
        }
        let is_overlooked = |spot| is_blind && board.shape(spot, game.turn()).reaches(Threat::OpenFour);
        let seen =
            board.near_stones().into_iter().filter(|&spot| !board.is_foul(spot, game.turn()) && !is_overlooked(spot));
        seen.max_by_key(|&spot| careless_appeal(&board, spot) + rng.i32(0..=LAPSE_SPREAD * self.noise)).map(Point::from)
    }
}

/// A point's appeal to a player who sees their own chances but none of the opponent's forks.
fn careless_appeal(board: &Board, spot: Spot) -> i32 {
    let (mover, waiter) = (board.mover(), board.mover().other());
    let order =
        |player, shape: Shape, lane: usize| i32::from(board.tables().sides[player as usize].order[shape.index()][lane]);
    let (own, theirs) = (board.shape(spot, mover), board.shape(spot, waiter));
    let noticed = if theirs.reaches(Threat::DoubleThree) { Shape::default() } else { theirs };
    if own.reaches(Threat::OpenFour) { i16::MAX.into() } else { order(mover, own, 0) + order(waiter, noticed, 1) }
}
