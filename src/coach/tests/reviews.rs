use std::cell::Cell;

use fastrand::Rng;

use super::{game, is_forced, level_move, prover, with};
use crate::coach::review::{Review, review};
use crate::coach::slices::at_once;
use crate::engine::solver::Verdict;
use crate::rules::{Game, Player, Point, Rule, Rules};

fn reviewed(game: &Game) -> Review {
    at_once(review(game, &Cell::new(0)))
}

/// A game in which a side that had a sound move plays a random one that allows a forced win, and the
/// ply of that move. The engine plays the rest, so the winner need not follow the solver's line.
/// The winner is level 8: a level that misjudges on purpose gives the win back, and then a later move is the one that lost.
fn planted(seed: u64) -> Option<(Game, usize)> {
    const NODES: u64 = 100_000;
    let mut rng = Rng::with_seed(seed);
    let mut game = Game::new(Rules::new(15, 15, 5, Rule::ALL[seed as usize % 6]).unwrap());
    for _ in 0..rng.u32(8..24) {
        game.play(level_move(&game, 6, seed)).ok().filter(|()| game.outcome().is_none())?;
    }
    let (ply, winner) = (game.moves().len(), game.turn().other());
    let wins = |game: &Game| matches!(at_once(prover(NODES).verdict(game, winner, u16::MAX, false)), Verdict::Win(_));
    let points: Vec<Point> = game.legal_points().collect();
    let mut blundered = with(&game, points[rng.usize(..points.len())]);
    if !wins(&blundered) || wins(&with(&game, level_move(&game, 7, seed))) {
        return None;
    }
    while blundered.outcome().is_none() {
        let level = if blundered.turn() == winner { 8 } else { 7 };
        blundered.play(level_move(&blundered, level, seed)).unwrap();
    }
    (blundered.outcome()?.winner == Some(winner)).then_some((blundered, ply))
}

#[test]
fn the_review_names_a_planted_blunder_in_95_games_of_100() {
    let mut named = 0;
    for (mut game, ply) in (0..).filter_map(planted).take(100) {
        let review = reviewed(&game);
        if review.losing_ply != Some(ply) {
            let is_listed = review.findings.iter().any(|finding| finding.ply == ply && !finding.is_missed_win);
            println!("planted at {ply}, listed as a mistake: {is_listed}, named {:?}", review.losing_ply);
            continue;
        }
        named += 1;
        while game.moves().len() > ply + 1 {
            game.undo();
        }
        let finding = review.findings.iter().find(|finding| finding.ply == ply && !finding.is_missed_win).unwrap();
        let end = finding.proof.line.iter().fold(game.clone(), |game, &play| with(&game, play));
        assert_eq!(end.outcome().unwrap().winner, Some(game.turn()));
    }
    println!("named {named} of 100");
    assert!(named >= 95, "named {named} of 100");
}

#[test]
fn tic_tac_toe_is_reviewed_exactly() {
    // O's edge loses, X lets the win go at once, and O's failure to block loses for good.
    let review = reviewed(&game("moves b2 b3 b1 a2 a1 a3 c1"));
    let found: Vec<_> = review.findings.iter().map(|finding| (finding.ply, finding.is_missed_win)).collect();
    assert_eq!(found, [(3, false), (2, true), (1, false)]);
    assert_eq!(review.losing_ply, Some(3));
    assert_eq!(review.winners[..4], [None, None, Some(Player::X), None]);
}

#[test]
fn a_missed_win_comes_with_its_proof() {
    let review = reviewed(&game("game gomoku; moves h8 a1 i8 a3 j8 a5 o15 k8"));
    let missed = review.findings.iter().find(|finding| finding.is_missed_win && finding.ply == 6).unwrap();
    assert_eq!(missed.proof.turns, 2);
    assert!(is_forced(&with(&game("game gomoku; moves h8 a1 i8 a3 j8 a5"), missed.better), Player::X, 1));
    assert_eq!(review.losing_ply, None);
}

#[test]
fn a_sound_draw_and_an_empty_game_have_no_findings() {
    for options in ["moves b2 a3 c3 a1 a2 c2 b1 b3 c1", "game gomoku"] {
        let review = reviewed(&game(options));
        assert!(review.findings.is_empty() && review.winners.iter().all(Option::is_none));
    }
}
