use super::{STARTER_WINS, session};
use crate::rules::Player;
use crate::session::{Options, Session};

fn opened(sender: &Session) -> (Session, bool) {
    Session::from_link(&sender.link(), 1).unwrap()
}

#[test]
fn a_link_opens_where_the_game_stands_and_keeps_the_moves_taken_back() {
    let (mut game, is_for_study) = opened(session("opponent human").run("a1 b2 c3, undo"));
    assert_eq!((game.shown().as_str(), is_for_study, game.view().assisted), ("a1 b2", false, false));
    assert_eq!(game.run("redo").shown(), "a1 b2 c3");
    assert_eq!(opened(session("opponent human").run("a1 b2 c3, show 1")).0.shown(), "a1 b2 c3");
}

#[test]
fn a_link_carries_the_choices_of_a_swap_opening() {
    let mut sender = session("game gomoku | opponent human | opening swap2");
    let (game, _) = opened(sender.run("h8 i9 j10, choose add-two, a1 a2, choose o"));
    assert_eq!((game.view().side, game.view().phase), (Player::O, sender.view().phase));
}

#[test]
fn a_finished_game_and_a_study_open_for_study() {
    assert!(opened(session("opponent human").run(STARTER_WINS)).1);
    assert!(opened(session("study yes").run("a1")).1);
    let mut fields = session("").run("a1").link();
    fields.set("study", &"");
    assert!(Session::from_link(&fields, 1).unwrap().1);
}

#[test]
fn a_damaged_or_newer_link_says_which() {
    let code = |link: &str| Session::from_link(&Options::from_lines(link), 1).err().map(|refusal| refusal.code());
    let link = session("").run("a1").link().to_lines();
    assert_eq!(code(&link), None);
    assert_eq!(code(&link.replace("v1.", "v3.")), Some("newer-link"));
    assert_eq!(code(&link.replace("v1.", "v1.A")), Some("damaged-link"));
    assert_eq!(code(&format!("{link}at soon")), Some("bad-option"));
}

#[test]
fn a_game_continues_only_one_with_its_board_its_stones_and_its_first_moves() {
    let earlier = session("size 11 | moves a1 b1");
    for (later, continues) in [
        ("size 11 | moves a1 b1", true),
        ("size 11 | moves a1 b1 c1 | opponent human", true),
        ("size 11 | moves a1", false),
        ("size 11 | moves a1 b11", false),
        ("size 12 | moves a1 b1 c1", false),
        ("size 11 | moves a1 b1 c1 | x k1 | o k2", false),
    ] {
        assert_eq!(session(later).continues(&earlier), continues, "{later}");
    }
}
