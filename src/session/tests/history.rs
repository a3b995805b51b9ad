use super::{STARTER_WINS, session};
use crate::rules::{Ending, Foul, IllegalMove, Player, VoidRow};
use crate::session::{Action, Refusal, Session};

#[test]
fn undo_takes_two_moves_against_the_computer_and_one_between_people() {
    assert_eq!(session("").run("a1 b2 c3 a2, undo").shown(), "a1 b2");
    assert_eq!(session("").run("a1 b2 c3, undo").shown(), "a1 b2");
    assert_eq!(session("opponent human").run("a1 b2 c3 a2, undo").shown(), "a1 b2 c3");
}

#[test]
fn the_computers_first_move_cannot_be_taken_back() {
    let mut game = session("side o");
    assert!(!game.run("b2").view().can_undo);
    assert_eq!(game.run("undo").shown(), "b2");
}

#[test]
fn redo_retraces_undo() {
    let mut game = session("");
    assert_eq!(game.run("a1 b2 c3 a2, undo, undo, redo").shown(), "a1 b2");
    assert_eq!(game.run("redo").shown(), "a1 b2 c3 a2");
    assert!(!game.view().can_redo);
    assert!(!game.run("undo, c1").view().can_redo);
}

#[test]
fn undo_after_a_win_takes_back_the_result_and_the_score() {
    let mut game = session("opponent human");
    assert_eq!(game.run(STARTER_WINS).counts(), [1, 0, 0]);
    assert_eq!(game.run("undo").counts(), [0, 0, 0]);
    game.run("c3 c2");
    assert_eq!(game.view().game, session("moves a1 a2 b1 b2 c3 c2").view().game);
    assert_eq!(game.counts(), [0, 0, 1]);
    assert!(game.view().assisted);
}

#[test]
fn a_reply_is_dropped_once_the_game_has_changed() {
    for change in ["undo", "next-round", "swap-sides", "resign", "show 0, c3"] {
        let mut game = session("");
        let request = game.run("a1").request().unwrap();
        let before = game.run(change).shown();
        assert_eq!(game.reply(request.number, "play b2".parse().unwrap()), Err(Refusal::Stale), "{change}");
        assert_eq!(game.shown(), before);
    }
}

#[test]
fn a_reply_lands_in_the_game_while_someone_looks_back() {
    let mut game = session("");
    let request = game.run("a1 b2 c3").request().unwrap();
    game.run("show 1").reply(request.number, "play a2".parse().unwrap()).unwrap();
    assert_eq!(game.shown(), "a1");
    assert_eq!(game.run("show-game").shown(), "a1 b2 c3 a2");
}

#[test]
fn trying_another_move_keeps_both_lines() {
    let mut game = session("opponent human");
    game.run("a1 b2 c3, show 1, c1");
    assert_eq!(game.view().line()[1].variations, ["c1".parse().unwrap(), "b2".parse().unwrap()]);
    assert_eq!(game.run("branch 1 b2, show 3").shown(), "a1 b2 c3");
    assert_eq!(game.run("show-game").shown(), "a1 c1");
}

#[test]
fn study_comes_back_to_where_it_left_the_main_line() {
    let mut game = session("study yes | moves a1 b2 c3 a2");
    assert!(game.run("show 2, c1 b1").view().is_away);
    assert_eq!(game.run("show-game").shown(), "a1 b2");
    assert_eq!(game.run("redo, redo").shown(), "a1 b2 c3 a2");
}

#[test]
fn resigning_loses_and_undo_takes_only_that_back() {
    let mut game = session("game gomoku");
    let outcome = game.run("h8, resign").view().outcome.unwrap();
    assert_eq!((outcome.winner, outcome.by), (Some(Player::O), Ending::Resignation));
    assert_eq!(game.act("play a1".parse().unwrap()).unwrap_err().code(), "game-over");
    assert_eq!((game.run("undo").shown().as_str(), game.counts()), ("h8", [0, 0, 0]));
}

#[test]
fn either_of_two_players_may_resign() {
    for (side, counts) in [("x", [0, 0, 1]), ("o", [1, 0, 0])] {
        assert_eq!(session("opponent human").run(&format!("a1, resign {side}")).counts(), counts);
    }
}

#[test]
fn a_forfeit_after_undo_ends_the_record_there_until_it_is_undone() {
    for forfeit in ["resign", "tick 99000"] {
        let mut game = session("game gomoku | opponent human | clock 9");
        let saved = game.run("h8 a1 i8 a2 j8 a3 k8 a4 l8, undo, undo, undo").run(forfeit).snapshot();
        let linked = Session::from_link(&game.link(), 1).unwrap().0;
        for ended in [saved.restore().unwrap(), saved.study().unwrap(), linked] {
            assert_eq!((ended.shown().as_str(), ended.view().line().len()), ("h8 a1 i8 a2 j8 a3", 6));
            assert_eq!(ended.view().outcome.unwrap().winner, Some(Player::O));
        }
        assert!(saved.sgf.contains("RE[W+"), "{}", saved.sgf);
        assert_eq!(saved.for_review().unwrap().0.study().unwrap().shown(), "h8 a1 i8 a2 j8 a3");
        assert_eq!(saved.restore().unwrap().run("undo, redo, redo, redo").counts(), [1, 0, 0]);
    }
}

#[test]
fn the_computer_is_not_asked_on_a_full_board() {
    let mut game = session("");
    assert!(!game.run(super::DRAW).view().is_computer_turn);
    assert_eq!(game.request().unwrap_err().code(), "game-over");
}

#[test]
fn a_foul_is_refused_with_its_lines() {
    let mut game = session("game gomoku | rule renju | x g8 f8 h9 h10 | to-move x");
    assert_eq!(game.view().forbidden(), ["h8".parse().unwrap()]);
    let Err(Refusal::Illegal(cause, lines)) = game.act("play h8".parse().unwrap()) else { panic!("accepted") };
    assert_eq!((cause, lines.len()), (IllegalMove::Forbidden(Foul::DoubleThree), 2));
}

#[test]
fn a_row_that_does_not_win_is_explained() {
    let why = |options: &str| session(options).run("d1").view().void_row().map(|(why, _)| why);
    assert_eq!(why("game gomoku | rule standard | x a1 b1 c1 e1 f1 | to-move x"), Some(VoidRow::Overline));
    assert_eq!(why("game gomoku | rule caro | x b1 c1 e1 f1 | o a1 g1 | to-move x"), Some(VoidRow::Blocked));
    assert_eq!(why("game gomoku | x a1 b1 c1 e1 f1 | to-move x"), None);
}

#[test]
fn a_high_level_heeds_the_clock_and_not_the_thinking_time() {
    let answers_after = |options: &str, elapsed_ms| {
        let request = session(&format!("game gomoku | opponent level-12 | {options}")).run("h8 i9 j7").request();
        request.unwrap().think(&mut crate::bots::KeptTable::default()).step(100, elapsed_ms).is_some()
    };
    assert_eq!([79, 80].map(|ms| answers_after("clock 2", ms)), [false, true]);
    assert!(!answers_after("think 10", 80) && !answers_after("think 10 | clock 60", 80));
}

#[test]
fn no_clock_cuts_short_a_perfect_player_of_tic_tac_toe() {
    for opponent in ["level-9", "best"] {
        let request = session(&format!("opponent {opponent} | clock 2")).run("a1").request().unwrap();
        assert!(request.think(&mut crate::bots::KeptTable::default()).step(1, 2_000).is_none(), "{opponent}");
    }
}

#[test]
fn the_clock_starts_with_the_first_move_and_adds_its_increment() {
    let mut game = session("opponent human | clock 10+2");
    assert_eq!(game.run("tick 99000, a1, tick 3000, b2, tick 500").view().remaining_ms, Some([11_500, 9_000]));
    game.act(Action::Tick(11_500)).unwrap();
    let outcome = game.view().outcome.unwrap();
    assert_eq!((outcome.winner, outcome.by), (Some(Player::O), Ending::Time));
    assert_eq!(game.run("undo, tick 1000").view().remaining_ms, Some([9_000, 9_000]));
}
