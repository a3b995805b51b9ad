//! Each gomoku level against the one below it, on seeded openings that are played from both sides.
//!
//! Past level 8 a random opening decides the game by itself, so `tests/trainer.rs` plays level 9 on even ones.

use fastrand::Rng;

use super::share;
use crate::bots::level::Level;
use crate::bots::{Opponent, Thinking};
use crate::rules::{Game, Point, Rule, Rules};

/// Four random stones in the middle seven rows and columns.
fn opening(seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(Rules::GOMOKU), Rng::with_seed(seed));
    while game.moves().len() < 4 {
        // A point that is taken is drawn again.
        game.play(Point::new(rng.u8(4..=10), rng.u8(4..=10))).ok();
    }
    game
}

/// How many pairs of games a level wins against the one below, and how many it loses. The rest are level.
fn pairs_won_and_lost(level: u8, pairs: u64) -> (usize, usize) {
    let pair = |seed| share(&opening(seed), Opponent::Level(level), Opponent::Level(level - 1), seed..seed + 1);
    let shares: Vec<u64> = (0..pairs).map(pair).collect();
    (shares.iter().filter(|&&share| share > 50).count(), shares.iter().filter(|&&share| share < 50).count())
}

/// A sign test: between equal players, pairs won less pairs lost has a mean of 0 and a variance of their sum.
fn assert_each_level_leads_by(deviations: f64, pairs: u64) {
    for level in 2..=8 {
        let (won, lost) = pairs_won_and_lost(level, pairs);
        println!("level {level} won {won} of {pairs} pairs and lost {lost}");
        let (lead, deviation) = (won as f64 - lost as f64, ((won + lost) as f64).sqrt());
        assert!(lead > deviations * deviation, "level {level} won {won} pairs and lost {lost}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    // Equal players get this far ahead one time in twenty.
    assert_each_level_leads_by(1.645, 20);
}

#[test]
#[ignore = "slow"]
fn each_level_beats_the_one_below_in_a_long_match() {
    // Equal players get this far ahead one time in a thousand.
    assert_each_level_leads_by(3.09, 100);
}

#[test]
fn a_level_past_eight_uses_the_network_or_else_more_nodes() {
    let six_in_a_row = Rules::new(15, 15, 6, Rule::Freestyle).unwrap();
    let mut below = [0; 2];
    for number in 9..=12 {
        let [(with, network), (without, tables)] =
            [Rules::GOMOKU, six_in_a_row].map(|rules| Level::numbered(number, rules));
        assert!(network.network.is_some() && tables.network.is_none());
        assert!(below[0] < with.nodes && below[1] < without.nodes && with.nodes < without.nodes);
        below = [with.nodes, without.nodes];
    }
    let wants = |number| Thinking::wants_network(&Game::new(Rules::GOMOKU), Opponent::Level(number));
    assert_eq!([8, 9, 200].map(wants), [false, true, true]);
    assert_eq!(Level::numbered(200, Rules::GOMOKU).0.nodes, below[0]);
}
