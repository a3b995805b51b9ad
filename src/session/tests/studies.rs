use super::{Action, Options, Session, session, try_session};
use crate::notation::{self, Assume};
use crate::record::edit::{Edit, Entry};
use crate::rules::{Move, Rules, list};
use crate::session::renju_openings;
use crate::test_support::{after, image};

fn study(sgf: &str) -> Session {
    Session::to_write(notation::read_own(sgf, &Assume::default()).unwrap()).unwrap()
}

#[test]
fn the_journal_makes_the_same_study_again() {
    const BASE: &str = "(;RU[standard];B[hh];W[ig])";
    let (mut written, mut journal) = (study(BASE), Vec::<Entry>::new());
    let script = "j10, comment good, show 1, g7, label h9 A, promote, rotate, delete, undo-edit, rule renju, move-down";
    for step in script.split(", ") {
        journal.extend(written.run(step).take_entry());
    }
    assert_eq!(journal.len(), 10);
    let mut replayed = study(BASE);
    replayed.replay_entries(&journal).unwrap();
    assert_eq!(replayed.record(), written.record());
    (0..8).for_each(|_| replayed.act(Action::UndoEdit).unwrap());
    assert_eq!(replayed.record(), study(BASE).record());
}

#[test]
fn a_change_of_rule_stays_at_the_move_on_show_or_is_refused_whole() {
    let mut short = study("(;RU[standard];B[hh];W[ig];B[jf])");
    assert_eq!(short.run("show 1, rule renju").shown(), "h8");
    let mut overline = study("(;RU[standard])");
    overline.run("b1 b3 c1 c3 d1 e3 f1 f3 g1 h3 e1 h8");
    let before = overline.record().clone();
    let refusal = overline.act(Action::Edit(Edit::Rule("freestyle".parse().unwrap()))).unwrap_err();
    assert_eq!((refusal.code(), overline.record()), ("bad-move", &before));
}

#[test]
fn a_quarter_turn_turns_the_board_too() {
    assert_eq!(study("(;SZ[6:5])").run("a1 f1, rotate").shown(), "a6 a1");
}

#[test]
fn a_resigned_game_can_be_played_on_and_keeps_its_result() {
    let mut resigned = study("(;RE[B+R];B[hh])");
    assert!(resigned.view().outcome.is_none());
    assert_eq!(resigned.run("i9").view().sheet.unwrap().details.result, "B+R");
}

#[test]
fn moves_after_a_resignation_leave_the_score_where_the_game_ended() {
    let is_game_end = |session: &Session| session.view().sheet.unwrap().is_game_end;
    let mut resigned = study("(;RE[B+R];B[hh]C[Mine.])");
    assert!(!is_game_end(resigned.run("i9 j10")));
    let mut reopened = study(&notation::write(resigned.record(), notation::Format::Sgf).unwrap());
    assert_eq!(reopened.run("g7").view().notes().comment, "");
    assert!(is_game_end(reopened.run("show 1")));
    assert_eq!(reopened.view().notes().comment, "Mine.\n1-0");
    assert_eq!(resigned.run("undo-edit, undo-edit").view().notes().comment, "Mine.");

    let mut typed_in = study("(;RE[B+R])");
    assert!(is_game_end(typed_in.run("h8 i9 j10")) && !typed_in.record().has_comments());
}

#[test]
fn a_link_opens_at_the_position_that_it_was_shared_from() {
    let mut shared = study("(;B[hh](;W[ig];B[jf])(;W[gi];B[fj];W[ek]))");
    let fields = shared.run("branch 1 g7, show 3").link();
    assert_eq!(Session::from_link(&fields, 1).unwrap().0.shown(), "h8 g7 f6");
    let address = format!("https://example.org/#g={}&study=1&show=h8+g7+f6", fields.text("g").unwrap());
    assert_eq!(session(&format!("study yes | record {address}")).shown(), "h8 g7 f6");
}

#[test]
fn the_attribute_record_takes_any_text_format() {
    let mut options = Options::from_lines("study yes");
    options.set("record", &"(;B[hh]C[Two\nlines]LB[ig:A](;W[ig])(;W[hg]))");
    let mut shown = Session::new(&options, 1).unwrap();
    let view = shown.run("show 1").view();
    let labels: Vec<String> = view.continuations().into_iter().map(|next| next.label).collect();
    assert_eq!((view.notes().comment.as_str(), labels), ("Two\nlines", vec!["A".into(), String::new()]));
    assert_eq!(session("record b2 a1").record().rules(), Rules::TIC_TAC_TOE);
    assert!(try_session("record h8 h8").is_err() && try_session("record h8 | moves i9").is_err());
}

#[test]
fn each_renju_opening_is_named_in_every_orientation() {
    for (number, name, _) in renju_openings::all() {
        let stones = renju_openings::find(name, Rules::GOMOKU).unwrap();
        for symmetry in 0..8 {
            let turned = stones.iter().map(|play| Move::from(image(play.point().unwrap(), 15, symmetry)));
            let game = after(Rules::GOMOKU, &list::write(turned));
            assert_eq!(renju_openings::name_of(&game), Some((number.clone(), name)));
        }
    }
    assert_eq!(renju_openings::name_of(&after(Rules::GOMOKU, "h8 h10 h9")), None);
}
