//! Every puzzle that the site ships.

use std::collections::HashSet;

use super::{game, is_forced, prover, with};
use crate::coach::slices::at_once;
use crate::coach::task::{EFFORTS, Ruling, Task, judge, pose_with};
use crate::engine::solver::Verdict;
use crate::rules::{Game, Move};

/// A tenth of what the page allows.
const NODES: u64 = EFFORTS[0] / 10;

struct Puzzle {
    line: String,
    game: Game,
    turns: u16,
    solution: Move,
}

fn lines() -> Vec<String> {
    let text = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/www/site/puzzles/puzzles.json"));
    serde_json::from_str(&text.unwrap()).unwrap()
}

fn puzzles(goal: &str) -> impl Iterator<Item = Puzzle> {
    lines().into_iter().filter_map(move |line| {
        let words: Vec<&str> = line.splitn(7, ' ').collect();
        let board = if words[2] == "tic-tac-toe" { String::new() } else { format!("game gomoku; rule {}; ", words[2]) };
        let (turns, solution) = (words[4].parse().unwrap(), words[5].parse().unwrap());
        let game = game(&format!("{board}moves {}", words[6]));
        (words[3] == goal).then(|| Puzzle { line: line.clone(), game, turns, solution })
    })
}

#[test]
fn there_are_300_different_puzzles_in_five_grades() {
    let lines = lines();
    let words = |place: usize| lines.iter().map(|line| line.split(' ').nth(place)).collect::<HashSet<_>>();
    assert!(lines.len() >= 300);
    assert_eq!(words(0).len(), lines.len());
    assert_eq!(words(1).len(), 5);
    assert_eq!(puzzles("win").count() + puzzles("defend").count(), lines.len());
}

/// Each win is forced, and the judge accepts it against the longest defence.
fn check_wins(puzzles: impl Iterator<Item = Puzzle>) {
    for Puzzle { line, mut game, turns, solution } in puzzles {
        let attacker = game.turn();
        game.play(solution).unwrap();
        assert!(game.outcome().is_some() || is_forced(&game, attacker, turns - 1), "{line}");
        let mut played = 1;
        while let Ruling::Right(reply) = at_once(judge(&game, true, NODES)) {
            game.play(reply).unwrap();
            game.play(at_once(prover(NODES).win(&game, attacker)).expect(&line).line[0]).unwrap();
            played += 1;
        }
        assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(attacker), "{line}");
        assert_eq!(played, turns, "{line}");
    }
}

/// Each defence is the only one.
fn check_defences(puzzles: impl Iterator<Item = Puzzle>) {
    for Puzzle { line, game, solution, .. } in puzzles {
        assert_eq!(at_once(pose_with(&game, NODES)), Task::Defend(solution), "{line}");
        for point in game.legal_points() {
            let verdict = at_once(prover(NODES).verdict(&with(&game, point), game.turn().other(), u16::MAX, false));
            let is_expected =
                if solution == point.into() { verdict == Verdict::None } else { matches!(verdict, Verdict::Win(_)) };
            assert!(is_expected, "{point} in {line}");
        }
    }
}

#[test]
fn every_tenth_puzzle_is_sound() {
    check_wins(puzzles("win").step_by(10));
    check_defences(puzzles("defend").step_by(10));
}

#[test]
#[ignore = "slow"]
fn every_puzzle_is_sound() {
    check_wins(puzzles("win"));
    check_defences(puzzles("defend"));
}
