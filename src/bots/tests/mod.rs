mod boards;
mod gomoku;
mod ladder;
mod tic_tac_toe;
mod tutorial;

use std::ops::Range;

use super::{Decision, NODES_PER_MS, Opponent, Question, Thinking};
use crate::rules::{Game, Move, Player, Rules};
use crate::test_support::{after, points};

/// What `best` thinks for, on a clock that counts nodes so that no test depends on the machine.
const THINK_MS: u32 = 2;

fn decide_in(game: &Game, question: &Question, opponent: Opponent, seed: u64, think_ms: u32) -> Decision {
    let mut thinking = Thinking::new(game, question, opponent, seed, think_ms);
    (1..).find_map(|elapsed_ms| thinking.step(NODES_PER_MS as u32, elapsed_ms)).unwrap()
}

fn reply_in(game: &Game, opponent: Opponent, seed: u64, think_ms: u32) -> Move {
    match decide_in(game, &Question::Move, opponent, seed, think_ms) {
        Decision::Play(play, _) => play,
        other => panic!("{other:?} is not a move"),
    }
}

fn reply(game: &Game, opponent: Opponent, seed: u64) -> Move {
    reply_in(game, opponent, seed, THINK_MS)
}

/// The different replies over many seeds, in alphabetical order.
fn replies(game: &Game, opponent: Opponent, seeds: u64) -> String {
    let mut replies: Vec<String> = (0..seeds).map(|seed| reply(game, opponent, seed).to_string()).collect();
    replies.sort();
    replies.dedup();
    replies.join(" ")
}

/// A board drawn in reading order with `X`, `O` and dots.
fn drawn(rules: Rules, cells: &str, to_move: Player) -> Game {
    let cells = || cells.chars().filter(|cell| !cell.is_whitespace()).zip(rules.points());
    let marked = |mark| cells().filter(|&(cell, _)| cell == mark).map(|(_, point)| point).collect::<Vec<_>>();
    Game::with_stones(rules, &marked('X'), &marked('O'), to_move).unwrap()
}

/// Plays to the end, with X's opponent first. An illegal move fails the test.
fn play_out(mut game: Game, opponents: [Opponent; 2], seed: u64, think_ms: u32) -> Game {
    while game.outcome().is_none() {
        let opponent = opponents[game.turn() as usize];
        let play = reply_in(&game, opponent, seed, think_ms);
        assert!(play != Move::Pass || game.legal_points().next().is_none(), "{opponent} passed in {game:?}");
        game.play(play).unwrap_or_else(|error| panic!("{opponent} played {play} in {game:?}: {error}"));
    }
    game
}

fn winner(game: &Game) -> Option<Player> {
    game.outcome().unwrap().winner
}

/// The first opponent's share of the points, in percent, with each seed played from both sides.
fn share(start: &Game, first: Opponent, second: Opponent, seeds: Range<u64>) -> u64 {
    let half_points = |opponents, side, seed| match winner(&play_out(start.clone(), opponents, seed, THINK_MS)) {
        None => 1,
        Some(winner) => 2 * u64::from(winner == side),
    };
    let pair = |seed| half_points([first, second], Player::X, seed) + half_points([second, first], Player::O, seed);
    25 * seeds.clone().map(pair).sum::<u64>() / (seeds.end - seeds.start)
}

fn searchers() -> impl Iterator<Item = Opponent> {
    (1..=9).map(Opponent::Level).chain([Opponent::Best])
}
