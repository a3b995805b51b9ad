//! The bots without look-ahead.

use super::{after, drawn, points, replies};
use crate::bots::{Opponent, row_scores, simple};
use crate::rules::{Game, Player, Point, Rules};

fn tic_tac_toe_replies(cells: &str, opponent: Opponent) -> String {
    replies(&drawn(Rules::TIC_TAC_TOE, cells, Player::O), opponent, 80)
}

#[test]
fn random_plays_any_empty_cell() {
    assert_eq!(tic_tac_toe_replies("XX. OO. X..", Opponent::Random), "b1 c1 c2 c3");
}

#[test]
fn blocker_wins_then_blocks_then_plays_anywhere() {
    assert_eq!(tic_tac_toe_replies("XX. OO. X..", Opponent::Blocker), "c2");
    assert_eq!(tic_tac_toe_replies("XX. O.. ...", Opponent::Blocker), "c3");
    assert_eq!(tic_tac_toe_replies("XOX ... ...", Opponent::Blocker), "a1 a2 b1 b2 c1 c2");
}

#[test]
fn corners_prefers_a_corner_then_the_centre_then_an_edge() {
    assert_eq!(tic_tac_toe_replies("X.. ... ...", Opponent::Corners), "a1 c1 c3");
    assert_eq!(tic_tac_toe_replies("XOX ... OXO", Opponent::Corners), "b2");
    assert_eq!(tic_tac_toe_replies("XOX .X. OXO", Opponent::Corners), "a2 c2");
}

/// Whether X, having just played `point`, wins whatever `corners` draws.
fn beats_corners(game: &Game, point: Point) -> bool {
    let with = |game: &Game, point| {
        let mut next = game.clone();
        next.play(point).unwrap();
        next
    };
    let game = with(game, point);
    if let Some(outcome) = game.outcome() {
        return outcome.winner == Some(Player::X);
    }
    let choices = simple::CORNERS.iter().map(|habit| habit.points(&game)).find(|points| !points.is_empty());
    choices
        .unwrap()
        .into_iter()
        .map(|choice| with(&game, choice))
        .all(|game| game.outcome().is_none() && game.legal_points().any(|point| beats_corners(&game, point)))
}

#[test]
fn corners_can_be_beaten_by_force_after_every_first_move_but_the_centre() {
    let rules = Rules::TIC_TAC_TOE;
    for first in rules.points() {
        assert_eq!(beats_corners(&Game::new(rules), first), first != rules.centre(), "{first}");
    }
}

#[test]
fn weights_scores_a_point_by_its_rows() {
    // An untouched line is an open one for both sides: 50 and 10.
    for (own, theirs, score) in [
        ("d8 e8 f8 g8", "", 150_000),
        ("", "d8 e8 f8 g8", 140_000),
        ("e8 f8 g8", "", 130_000),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", 130_000),
        ("e8 f8 g8 h6 h7", "d8", 120_000),
        ("", "e8 f8 g8", 110_000),
        ("d8", "e8 f8 g8 h6 h7", 100_000),
        ("e8 f8 g8 h6 h7", "d8 h5", 90_000),
        ("f8 g8 h6 h7", "", 80_000),
        ("", "f8 g8 h6 h7", 70_000),
        ("", "", 4 * 60),
        ("g8", "", 3 * 60 + 1_250 + 2),
        ("f8 g8", "", 3 * 60 + 6_250 + 2),
        ("e8 f8 g8", "d8", 3 * 60 + 6_250 + 2),
        ("f8 g8", "e8", 3 * 60 + 1_250 + 2),
        ("g8", "f8", 3 * 60 + 250 + 2),
        ("", "g8", 3 * 60 + 10 + 250),
        ("", "f8 g8", 3 * 60 + 10 + 1_250),
        ("e8", "f8 g8", 3 * 60 + 10 + 250),
    ] {
        let game = Game::with_stones(Rules::GOMOKU, &points(own), &points(theirs), Player::X).unwrap();
        assert_eq!(row_scores::score(game.board(), points("h8")[0], Player::X), score, "{own} against {theirs}");
    }
}

#[test]
fn weights_takes_a_point_with_the_top_score() {
    assert_eq!(replies(&after(Rules::GOMOKU, "h8 a1 i8 a3 j8"), Opponent::Weights, 20), "g8 k8");
}
