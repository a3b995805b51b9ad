use std::collections::HashMap;

use super::{drawn, replies, reply, reply_in, share};
use crate::bots::Opponent;
use crate::rules::{Game, Move, Player, Rules};

type Solved = HashMap<(Vec<Option<Player>>, Player), (Game, i32)>;

/// Plain minimax for the player to move: a sooner win is worth more, and so is a later loss.
fn value(game: &Game, solved: &mut Solved) -> i32 {
    if let Some(outcome) = game.outcome() {
        return outcome.winner.map_or(0, |_| -1 - game.board().empty_points().count() as i32);
    }
    let key = (game.rules().points().map(|point| game.stone(point)).collect(), game.turn());
    if let Some(&(_, value)) = solved.get(&key) {
        return value;
    }
    let best = game.legal_points().map(|point| value_of(game, point.into(), solved)).max().unwrap();
    solved.insert(key, (game.clone(), best));
    best
}

fn value_of(game: &Game, play: Move, solved: &mut Solved) -> i32 {
    let mut next = game.clone();
    next.play(play).unwrap();
    -value(&next, solved)
}

#[test]
fn best_is_optimal_in_every_position_whoever_started_and_however_little_time_it_has() {
    let mut solved = Solved::new();
    for starter in Player::BOTH {
        value(&drawn(Rules::TIC_TAC_TOE, "", starter), &mut solved);
    }
    let positions: Vec<(Game, i32)> = solved.values().cloned().collect();
    assert_eq!(positions.len(), 2 * (5_478 - 958));
    for (game, best) in positions {
        for (seed, think_ms) in [(1, 0), (2, 1_000)] {
            let play = reply_in(&game, Opponent::Best, seed, think_ms);
            assert_eq!(value_of(&game, play, &mut solved), best, "{play} in {game:?}");
        }
    }
}

#[test]
fn best_meets_the_corner_fork_on_any_edge() {
    assert_eq!(replies(&drawn(Rules::TIC_TAC_TOE, "X.. .O. ..X", Player::O), Opponent::Best, 60), "a2 b1 b3 c2");
}

#[test]
fn best_does_not_dawdle() {
    assert_eq!(replies(&drawn(Rules::TIC_TAC_TOE, ".X. .O. OXX", Player::O), Opponent::Best, 20), "c3");
}

#[test]
fn best_varies_among_equal_moves_and_a_seed_repeats_its_choice() {
    let game = Game::new(Rules::TIC_TAC_TOE);
    assert_eq!(replies(&game, Opponent::Best, 80), "a1 a2 a3 b1 b2 b3 c1 c2 c3");
    assert!((0..10).all(|seed| reply(&game, Opponent::Best, seed) == reply(&game, Opponent::Best, seed)));
}

#[test]
fn the_levels_run_from_one_that_blocking_beats_to_one_that_hardly_loses() {
    let game = Game::new(Rules::TIC_TAC_TOE);
    let shares = [1, 2, 4, 6, 8].map(|level| share(&game, Opponent::Level(level), Opponent::Blocker, 0..150));
    assert!(shares.is_sorted() && shares[0] < 40, "{shares:?}");
    assert!(share(&game, Opponent::Level(8), Opponent::Best, 0..100) >= 45);
}
