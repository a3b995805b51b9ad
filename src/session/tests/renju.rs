use super::{session, try_session};
use crate::bots::{KeptTable, Opponent};
use crate::rules::{Breach, Phase, Player, Rule, list};
use crate::session::{Refusal, Seat, Session};

const SOOSYRV: &str = "game gomoku | opponent human | opening soosyrv-8";
const TO_THE_SIXTH: &str = "h8 h9 h7, choose x, h6, choose 2, choose o, g8 g9 g9 a1";

fn offers(game: &Session) -> String {
    list::write(game.view().offers())
}

#[test]
fn symmetry_is_that_of_the_shape_even_off_the_centre() {
    let mut game = session(SOOSYRV);
    game.run("h8 h9 h7, choose o, h6, choose 4, choose x, g8");
    for image in ["g7", "i8", "i7", "g8"] {
        let refusal = game.act(format!("play {image}").parse().unwrap());
        assert_eq!(refusal, Err(Refusal::Opening(Breach::Symmetric("g8".parse().unwrap()))));
    }
    assert_eq!(offers(game.run("i9")), "g8 i9");
}

#[test]
fn sgf_holds_each_choice_where_it_was_made_and_a_turned_study_turns_its_offers() {
    let saved = session(SOOSYRV).run(TO_THE_SIXTH).snapshot();
    let moves = "ON[soosyrv-8];B[hh];W[hg];B[hi]CHOICE[x];W[hj]CR[gh][gg]CHOICE[2][o];B[gg];W[ao])\n";
    assert_eq!(saved.sgf.split_once("RU[renju]").unwrap().1, moves);
    let mut study = saved.to_write().unwrap();
    assert_eq!(list::write(study.run("mirror, show 4").view().sheet.unwrap().choices), "2 o i8 i9");
    assert_eq!(saved.for_review().unwrap().2, 5);
}

#[test]
fn looking_back_shows_the_offers_and_a_variation_keeps_its_own() {
    let mut game = session(SOOSYRV);
    assert_eq!(offers(game.run(TO_THE_SIXTH)), "");
    assert_eq!(offers(game.run("show 4")), "g8 g9");
    assert!(game.view().notes().marks.is_empty());
    game.run("show 3, i9, choose 1, choose x, j10 j10");
    assert_eq!(game.view().side, Player::O);
    assert_eq!(offers(game.run("branch 3 h6, resume-here")), "g8 g9");
    assert_eq!(game.view().side, Player::X);
}

#[test]
fn redo_does_not_play_a_fifth_move_that_is_no_longer_on_offer() {
    let mut game = session(SOOSYRV);
    game.run(TO_THE_SIXTH).run("undo, undo, undo, g10");
    assert_eq!((offers(&game).as_str(), game.view().can_redo), ("g8 g10", false));
}

#[test]
fn given_moves_start_a_game_inside_the_opening() {
    let game = session("game gomoku | opponent human | opening taraguchi-10 | moves h8 i9 j10");
    assert_eq!((game.view().seat, game.view().phase), (Seat::Second, Phase::Choose));
    assert_eq!(game.view().game.rules().rule(), Rule::Renju);
    let past = session("game gomoku | opponent human | opening soosyrv-8 | moves h8 i9 j10 g7 g8");
    assert_eq!(past.snapshot().restore().unwrap().view().phase, Phase::Move);
}

#[test]
fn a_small_board_and_impossible_saved_choices_are_refused() {
    let refusal = try_session("game gomoku | size 7 | opening taraguchi-10").err().unwrap().to_string();
    assert_eq!(refusal, "opening \"taraguchi-10\" needs five in a row on a board of 9x9 or more; use free");
    let saved = session(SOOSYRV).run(TO_THE_SIXTH).snapshot();
    for choices in ["x 9", "x 2 o g8 i8", "x 2 o h8", "x 2 o v22", "x 1 o g8 g9", "add-two"] {
        let mut damaged = saved.clone();
        damaged.state += &format!("choices {choices}\n");
        assert!(damaged.restore().err().unwrap().to_string().contains("choices"), "{choices}");
    }
}

#[test]
fn every_opponent_makes_every_kind_of_step_even_with_no_time() {
    let mut phases = Vec::new();
    for (seed, opponent) in Opponent::ALL.iter().enumerate().filter(|(_, it)| !matches!(it, Opponent::Level(10..))) {
        for (opening, size) in [("soosyrv-8", 15), ("taraguchi-10", 15), ("taraguchi-10", 9), ("soosyrv-8", 10)] {
            let options = format!("game gomoku | opening {opening} | size {size} | opponent {opponent} | seed {seed}");
            let mut game = session(&format!("{options} | think 0"));
            while game.view().phase != Phase::Move {
                let decision = game.request().unwrap().think(&mut KeptTable::default()).finish();
                phases.push(std::mem::discriminant(&game.view().phase));
                assert_eq!(game.act(decision.into()), Ok(()), "{options}");
            }
            assert_eq!(game.view().game.moves().len(), 5);
        }
    }
    assert_eq!(phases.into_iter().collect::<std::collections::HashSet<_>>().len(), 5);
}

#[test]
fn best_chooses_as_a_player_would() {
    let decide = |opening: &str, script: &str| {
        let mut game = session(&format!("game gomoku | opponent human | opening {opening} | think 60"));
        let mut thinking = game.run(script).request().unwrap().think(&mut KeptTable::default());
        let decision = (0..).find_map(|_| thinking.step(10_000, 0)).unwrap();
        game.act(decision.into()).unwrap();
        game
    };
    let last_choice = |game: Session| game.view().procedure.choices().last().unwrap().to_string();
    // White's fourth stone in the corner leaves Black a wealth of wins.
    let careless = "h8 h9 i9, choose o, a1";
    assert_eq!(last_choice(decide("soosyrv-8", careless)), "8");
    assert_eq!(last_choice(decide("soosyrv-8", &format!("{careless}, choose 2"))), "x");
    assert_eq!(last_choice(decide("taraguchi-10", "h8, choose o, i9, choose x, i7, choose o, e5")), "10");
    let kept = decide("soosyrv-8", &format!("{careless}, choose 3, choose x, i8 o1 j10"));
    assert_eq!(kept.shown(), "h8 h9 i9 a1 o1");
    let offered = decide("soosyrv-8", &format!("{careless}, choose 3, choose x")).view().offers();
    let is_close = |point: &crate::rules::Point| point.column().abs_diff(7).max(point.row().abs_diff(7)) <= 3;
    assert!(offered.len() == 3 && offered.iter().all(is_close), "{offered:?}");
}
