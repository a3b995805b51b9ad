//! Themes, ratings, the command, and the mix of the collection. `coach::tests::puzzles` checks the proofs.

use std::collections::HashSet;
use std::path::Path;

use super::puzzle::Puzzle;
use super::themes::{Attack, Theme};
use super::{Args, files, proving, run};
use crate::engine::board::mix;
use crate::rules::{Game, Move, Player, Rule, list};
use crate::session::Options;

/// How many puzzles the first release had.
const FIRST_RELEASE: usize = 320;

pub(crate) fn shipped() -> Vec<Puzzle> {
    files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("www/site/puzzles/data")).unwrap()
}

fn game(options: &str) -> Game {
    Options::from_lines(&options.replace("; ", "\n")).game().unwrap()
}

/// The themes of the win that the solver finds.
fn themes(options: &str) -> Vec<Theme> {
    proving::win(&game(options)).expect(options).themes
}

#[test]
fn a_five_or_an_open_four_has_no_theme() {
    assert_eq!(themes("game gomoku; x h8 i8 j8 k8; o g8 a1 a3 a5"), []);
    assert_eq!(themes("game gomoku; x h8 i8 j8; o a1 a3 a5"), []);
    assert_eq!(themes("x a1 b1; o a2 b2"), []);
}

#[test]
fn two_threes_or_two_fours_are_a_fork() {
    assert_eq!(themes("game gomoku; x f8 g8 h9 h10; o a1 a15 o1 o15"), [Theme::Fork]);
    assert_eq!(themes("game gomoku; x e8 f8 g8 h9 h10 h11; o d8 h12 a1 a15 o1 o15"), [Theme::Fork]);
    assert_eq!(themes("game gomoku; x e8 g8 i8 k8; o d8 l8 a1 a15"), [Theme::Fork], "both along one line");
    assert_eq!(themes("x a1 c3; o b2 a3"), [Theme::Fork]);
}

#[test]
fn a_four_with_a_three_is_a_four_three() {
    assert_eq!(themes("game gomoku; x e8 f8 g8 h9 h10; o d8 a1 a15 o1 o15"), [Theme::FourThree]);
}

#[test]
fn fours_are_continuous_only_if_nothing_else_comes_between() {
    let start = game("game gomoku; x b2 c2 d2 b5 c5 d5 h9 i9 j9; o a2 a5 o1 o3 o5 o7 o9 o11 o13");
    let themes = |line| Attack::of(&start, &list::read::<Move>(line).unwrap()).themes();
    assert_eq!(themes("e2 f2 e5 f5 k9 l9 g9"), [Theme::Fours]);
    assert_eq!(themes("e2 f2 m13 a15 k9 l9 g9"), []);
    assert_eq!(themes("e2 f2 k9 l9 g9"), []);
}

#[test]
fn a_four_whose_block_is_forbidden_forces_a_foul() {
    let stones = "x f8 g8 h9 h10 m3; o j6 k5 l4 a1; to-move o";
    assert_eq!(themes(&format!("game gomoku; rule renju; {stones}")), [Theme::Foul]);
    assert!(proving::win(&game(&format!("game gomoku; {stones}"))).is_none());
}

#[test]
fn a_defence_must_be_the_only_one_and_has_the_themes_of_the_attack() {
    assert!(proving::defence(&game("game gomoku; x h8 i8 j8; o a1 a3")).is_none());
    let corner = proving::defence(&game("x a1")).unwrap();
    assert_eq!((corner.solution.to_string(), corner.themes), ("b2".into(), vec![Theme::Fork]));
}

#[test]
fn ratings_rise_with_length_and_with_threes() {
    let ratings = [
        "x a1 b1; o a2 b2",
        "game gomoku; x h8 i8 j8 k8; o g8 a1 a3 a5",
        "game gomoku; x h8 i8 j8; o a1 a3 a5",
        "game gomoku; x f8 g8 h9 h10; o a1 a15 o1 o15",
    ]
    .map(|options| proving::win(&game(options)).unwrap().rating);
    assert!(ratings.is_sorted_by(|easier, harder| easier + 50 < *harder), "{ratings:?}");
}

#[test]
fn images_and_stages_resemble_each_other() {
    let puzzle = |options: &str| proving::win(&game(options)).unwrap();
    let fork = puzzle("game gomoku; moves f8 a1 g8 a15 h9 o1 h10 o15");
    assert!(fork.resembles(&puzzle("game gomoku; moves j8 a1 i8 a15 h7 o1 h6 o15")));
    assert!(puzzle("game gomoku; moves j8 a1 i8 a15 h7 o1 h6 o15 h8 g8").resembles(&fork));
    assert!(!fork.resembles(&puzzle("game gomoku; moves h8 a1 i8 a15 j8 o1")));
}

#[test]
fn the_command_extends_a_collection_the_same_way_each_time() {
    let old: Vec<Puzzle> = shipped().into_iter().filter(Puzzle::is_tic_tac_toe).collect();
    let [first, second] = ["first", "second"].map(|name| {
        let out = std::env::temp_dir().join(format!("inarow-puzzles-{}-{name}", std::process::id()));
        files::write(&out, &old).unwrap();
        run(&Args { out: out.clone(), count: old.len() + 2, seed: 1, restate: true }).unwrap();
        let entries: Vec<String> = files::read(&out).unwrap().iter().map(files::entry).collect();
        std::fs::remove_dir_all(out).unwrap();
        entries
    });
    assert_eq!(first, second);
    assert_eq!(first.len(), old.len() + 2);
    assert_eq!(first[..old.len()], old.iter().map(files::entry).collect::<Vec<_>>());
}

/// The daily puzzle and stored progress depend on it. When the collection grows, add a row and change none.
#[test]
fn published_puzzles_keep_their_numbers_and_positions() {
    let puzzles = shipped();
    for (count, expected) in [(FIRST_RELEASE, 0xf4a5_e9ce_5f30_b1fd), (2_400, 0x6b68_f110_a9be_8053)] {
        let lines = puzzles[..count].iter().map(|Puzzle { game, is_win, .. }| {
            format!("{} {} {is_win} {};", game.rules().width(), game.rules().rule(), list::write(game.moves()))
        });
        let digest = lines.flat_map(String::into_bytes).fold(0, |digest, byte| mix(digest ^ u64::from(byte)));
        assert_eq!(digest, expected, "the first {count}");
    }
}

#[test]
fn the_collection_has_the_promised_mix() {
    let puzzles = shipped();
    let count = |test: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| test(puzzle)).count();
    let is_renju = |puzzle: &Puzzle| puzzle.game.rules().rule() == Rule::Renju;
    assert!(puzzles.len() >= 2_000);
    assert!(4 * count(&is_renju) >= puzzles.len());
    assert!(5 * count(&|puzzle| !puzzle.is_win) >= puzzles.len());
    assert!(count(&|puzzle| puzzle.is_win && puzzle.turns >= 8) >= 200);
    for player in Player::BOTH {
        assert!(count(&|puzzle| is_renju(puzzle) && puzzle.game.turn() == player) >= 200);
    }
    for theme in Theme::ALL {
        assert!(count(&|puzzle| puzzle.is_win && puzzle.themes.contains(&theme)) >= 60, "{theme:?}");
    }
    for floor in (400..1_000).step_by(200) {
        assert!(count(&|puzzle| puzzle.is_tic_tac_toe() && (floor..floor + 200).contains(&puzzle.rating)) >= 5);
    }
    for floor in (400..2_200).step_by(300) {
        let is_in_band = |puzzle: &Puzzle| !puzzle.is_tic_tac_toe() && (floor..floor + 300).contains(&puzzle.rating);
        for wanted in [false, true] {
            assert!(count(&|puzzle| is_in_band(puzzle) && is_renju(puzzle) == wanted) >= 20, "from {floor}");
        }
    }
}

/// The first release's puzzles are kept whatever they are like.
#[test]
fn no_puzzle_resembles_an_earlier_one() {
    let puzzles = shipped();
    assert_eq!(puzzles.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), puzzles.len());
    for (index, puzzle) in puzzles.iter().enumerate().skip(FIRST_RELEASE) {
        assert_eq!(puzzles[..index].iter().position(|old| old.resembles(puzzle)), None, "puzzle {}", index + 1);
    }
}
