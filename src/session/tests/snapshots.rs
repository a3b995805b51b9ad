use fastrand::Rng;

use super::session;
use crate::notation::{self, Assume, Format};
use crate::session::{Options, Refusal, Session};

fn restore(state: &str, sgf: &str) -> Result<Session, Refusal> {
    let record = notation::read(sgf, &Assume::default()).unwrap().games.remove(0);
    Session::restore(&Options::from_lines(state), record)
}

fn snapshot(session: &Session) -> (String, String) {
    (session.state().to_lines(), notation::write(session.record(), Format::Sgf).unwrap())
}

#[test]
fn a_restored_session_goes_on_exactly_as_the_original() {
    const ACTIONS: [&str; 15] = [
        "undo",
        "redo",
        "show 2",
        "show 4",
        "show-game",
        "resume-here",
        "resign",
        "next-round",
        "swap-sides",
        "rotate",
        "tick 7000",
        "choose x",
        "choose o",
        "choose add-two",
        "reset-score",
    ];
    let mut rng = Rng::with_seed(1);
    for options in [
        "starter alternate | clock 20+1",
        "game gomoku | size 6x5 | opening swap2 | opponent human",
        "game gomoku | size 7 | rule renju | opening d4",
        "size 4 | x a1 | study yes | moves b2 c3",
    ] {
        let mut original = session(options);
        for _ in 0..400 {
            let (state, sgf) = snapshot(&original);
            let mut copy = restore(&state, &sgf).unwrap();
            let play = format!("play {}{}", rng.char('a'..='e'), rng.u8(1..=5));
            let action = ACTIONS.get(rng.usize(..45)).map_or(&*play, |action| action).parse().unwrap();
            assert_eq!(copy.act(action), original.act(action));
            assert_eq!(snapshot(&copy), snapshot(&original), "{options}: {action:?}");
            assert_eq!(copy.view().outcome, original.view().outcome);
        }
    }
}

#[test]
fn a_damaged_or_newer_state_is_refused() {
    let (state, sgf) = snapshot(session("").run("a1 b2"));
    for (from, to) in
        [("version 1", "version 2"), ("version 1", ""), ("tip a1 b2", "tip a1 c3"), ("level-4", "deep-blue")]
    {
        assert!(restore(&state.replace(from, to), &sgf).is_err(), "{to}");
    }
}
