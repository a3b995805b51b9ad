//! Where puzzles come from: every position of tic-tac-toe, and games between the levels.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::composing::{self, by_fours};
use super::proving::{self, after, glance, passed};
use super::puzzle::{Puzzle, id};
use super::shelves::{Kind, Shelves};
use super::themes::Attack;
use crate::bots::{Opponent, choose_move};
use crate::coach::exact;
use crate::engine::solver::{Kind as Method, Proof};
use crate::rules::{Game, Move, Player, Rules};
use crate::train::contender;

/// Emptier boards repeat the openings, and fuller ones are hard to read on a phone.
pub(super) const STONES: std::ops::RangeInclusive<usize> = 8..=56;
const LEVELS: std::ops::RangeInclusive<u8> = 3..=5;
/// A longer win is cheap to find and to prove only if it is made of fours.
const MOST_TURNS_OF_A_GLANCE: u16 = 7;
/// A win by fours of this length is worth lengthening.
const SEED_TURNS: u16 = 4;
/// A composed win aims at up to this many moves more than its shelf asks for.
const SPARE_TURNS: u16 = 3;
/// Of tic-tac-toe's wins in one move, and of its plain blocks, which are all much alike.
const MOST_ONE_MOVE_PUZZLES: usize = 16;

/// Adds every good puzzle of the game that resembles none before it, the longest first.
pub(super) fn add_tic_tac_toe(puzzles: &mut Vec<Puzzle>, count: usize) {
    let (mut positions, mut seen) = (vec![Game::new(Rules::TIC_TAC_TOE)], HashSet::new());
    let mut found = Vec::new();
    while let Some(game) = positions.pop() {
        let next: Vec<Game> = game.legal_points().map(|point| after(&game, point)).collect();
        let value = exact::solve(&game).0.signum();
        let right = next.iter().filter(|next| -exact::solve(next).0.signum() == value).count();
        // A guess must be likelier to fail than to succeed.
        if 2 * right < next.len() {
            found.extend(if value > 0 { proving::win(&game) } else { proving::defence(&game) });
        }
        positions.extend(next.into_iter().filter(|next| seen.insert(id(next))));
    }
    found.sort_by_key(|puzzle| (Reverse(puzzle.turns), puzzle.id()));
    for puzzle in found {
        let alike = puzzles.iter().filter(|old| old.is_tic_tac_toe() && old.turns == 1 && old.is_win == puzzle.is_win);
        let has_room = puzzles.len() < count && (puzzle.turns > 1 || alike.count() < MOST_ONE_MOVE_PUZZLES);
        if has_room && is_new(&puzzle, puzzles) {
            puzzles.push(puzzle);
        }
    }
}

/// Plays until a game has a puzzle for one of the shelves. No game gives two.
pub(super) fn find(puzzles: &[Puzzle], shelves: &Shelves, rng: &mut Rng) -> Result<Puzzle> {
    let (kind, rule) = shelves.choose(rng);
    loop {
        let mut game = play(contender::rules(rule, contender::SIDE)?, rng);
        while let Some(played) = game.undo().filter(|_| STONES.contains(&game.moves().len())) {
            let Some(draft) = draft(&game, played, kind, rng) else { continue };
            let puzzle = if matches!(kind, Kind::Defence(_)) { proving::defence(&draft) } else { proving::win(&draft) };
            if let Some(puzzle) = puzzle.filter(|puzzle| shelves.have_room_for(puzzle) && is_new(puzzle, puzzles)) {
                return Ok(puzzle);
            }
        }
    }
}

fn is_new(puzzle: &Puzzle, puzzles: &[Puzzle]) -> bool {
    let id = puzzle.id();
    puzzles.iter().all(|old| old.id() != id && !old.resembles(puzzle))
}

fn play(rules: Rules, rng: &mut Rng) -> Game {
    let sides = Player::BOTH.map(|_| Opponent::Level(rng.u8(LEVELS)));
    let mut game = Game::new(rules);
    while game.moves().len() <= *STONES.end()
        && let Ok(play) = choose_move(&game, sides[game.turn() as usize], rng.u64(..), Duration::ZERO)
    {
        game.play(play).ok();
    }
    game
}

/// A position that, at a glance, could be a puzzle of this kind. It is made from `game`, where `played` came next.
fn draft(game: &Game, played: Move, kind: Kind, rng: &mut Rng) -> Option<Game> {
    let suits = |game: &Game, proof: Proof| kind.holds(true, proof.turns, &Attack::of(game, &proof.line).themes());
    match kind {
        Kind::Defence(turns) => composing::isolate(game.clone(), played.point()?, turns, rng),
        Kind::Foul => suits(game, by_fours(game)?).then(|| game.clone()),
        Kind::Win(_, most) if most <= MOST_TURNS_OF_A_GLANCE => {
            suits(game, glance(game, Method::Vct, most)?).then(|| game.clone())
        }
        Kind::Win(fewest, _) => {
            let is_seed = |game: &Game| by_fours(game).is_some_and(|proof| proof.turns >= SEED_TURNS);
            is_seed(&passed(game)).then_some(())?;
            let seed = proving::threat_points(game, game.turn()).map(|point| after(game, point)).find(is_seed)?;
            composing::lengthen(seed, fewest..=fewest + rng.u16(..=SPARE_TURNS), rng)
        }
    }
}
