use super::{DRAW, STARTER_LOSES, STARTER_WINS, session};
use crate::rules::Player::{O, X};
use crate::session::Seat::{self, First, Second};

/// Who starts each round after one that is played with these moves.
fn starters(options: &str, rounds: &[&str]) -> Vec<Seat> {
    let mut game = session(options);
    rounds.iter().map(|moves| game.run(moves).run("next-round").view().seat).collect()
}

#[test]
fn in_tic_tac_toe_a_computer_that_won_starts_and_otherwise_the_first_starter() {
    assert_eq!(starters("", &[STARTER_LOSES, STARTER_WINS, DRAW, STARTER_WINS]), [Second, Second, First, First]);
    assert_eq!(starters("side o", &[STARTER_LOSES, DRAW]), [Second, Second]);
    assert_eq!(starters("opponent human", &[STARTER_LOSES]), [First]);
}

#[test]
fn the_setting_decides_who_starts() {
    assert_eq!(starters("starter winner | side o", &[STARTER_LOSES, STARTER_WINS, DRAW]), [First, First, Second]);
    assert_eq!(starters("starter alternate", &[DRAW, DRAW, STARTER_WINS]), [Second, First, Second]);
    assert_eq!(starters("starter keep", &[STARTER_LOSES, DRAW]), [First, First]);
}

#[test]
fn in_tic_tac_toe_players_keep_their_marks_so_o_may_start() {
    let mut game = session("");
    let view = game.run(STARTER_LOSES).run("next-round").view();
    assert_eq!((view.side, view.game.turn(), view.is_computer_turn), (X, O, true));
    game.let_computer_act();
    assert_eq!(game.view().game.turn(), X);
}

#[test]
fn in_gomoku_black_always_starts_and_the_score_follows_the_players() {
    const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    let mut kept = session("game gomoku | side o");
    assert_eq!(kept.run(BLACK_WINS).run("next-round").view().side, O);

    let mut game = session("game gomoku | opponent human | starter alternate");
    let view = game.run(BLACK_WINS).run("next-round").view();
    assert_eq!((view.side, view.game.turn()), (O, X));
    assert_eq!(game.run(BLACK_WINS).counts(), [1, 0, 1]);
}

#[test]
fn swapping_sides_restarts_and_the_computer_opens_at_the_centre() {
    for (size, centre) in [(15, "h8"), (19, "j10")] {
        let mut game = session(&format!("game gomoku | size {size}"));
        game.run("a1 b1, swap-sides").let_computer_act();
        assert_eq!((game.shown().as_str(), game.view().side), (centre, O));
    }
}

#[test]
fn two_lines_at_once_are_one_win() {
    let mut game = session("x a3 b3 c2 c1 | o a2 b2 a1 b1");
    assert_eq!(game.run("c3").view().outcome.unwrap().lines.len(), 2);
    assert_eq!(game.counts(), [1, 0, 0]);
}

#[test]
fn a_score_that_is_given_is_counted_on_from() {
    assert_eq!(session("score 4 5 6").run(DRAW).counts(), [4, 6, 6]);
}

#[test]
fn the_computer_varies_from_round_to_round_and_repeats_by_seed() {
    let openings = || {
        let mut game = session("side o | opponent corners | seed 7");
        let open = |_| {
            game.run("next-round").let_computer_act();
            game.shown()
        };
        (0..8).map(open).collect::<Vec<_>>()
    };
    let first = openings();
    assert_eq!(first, openings());
    assert!(first.iter().any(|opening| *opening != first[0]));
}
