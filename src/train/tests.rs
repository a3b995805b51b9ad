use anyhow::Result;

use super::classical::fit;
use super::contender::Contender;
use super::scratch::Scratch;
use super::{calibrate, classical_file, export, games, lessons};
use crate::engine::board::Board;
use crate::engine::classical::ClassicalWeights;
use crate::engine::evaluate::evaluate;
use crate::engine::evaluator::Calibration;
use crate::engine::moves::Candidates;
use crate::engine::network::window::WINDOWS;
use crate::engine::rule_tables::RuleTables;
use crate::rules::{Point, Rule, Rules};
use crate::test_support::after;

fn play(file: &Scratch, engine: &str, games: u64) -> Result<()> {
    let (out, engine) = (file.path().into(), engine.to_owned());
    games::run(&games::Args {
        out,
        engine,
        boards: crate::train::boards::Boards::usual(Rule::Freestyle),
        games,
        nodes: 200,
        seed: 1,
    })
}

#[test]
fn interrupted_self_play_carries_on_to_the_same_file() {
    let whole = Scratch::new("");
    play(&whole, "network", 4).unwrap();
    let text = whole.text();
    assert_eq!(text.lines().count(), 4);
    let cut = Scratch::new(&text[..text.len() / 2]);
    play(&cut, "network", 4).unwrap();
    assert_eq!(cut.text(), text);

    for contents in ["a shopping list", "a shopping list\n"] {
        let other = Scratch::new(contents);
        assert!(play(&other, "network", 1).is_err_and(|error| error.to_string().contains("not a v2 self-play game")));
        assert_eq!(other.text(), contents);
    }
}

/// The rows of each canvas, without the classical policy.
fn exported(games: &str, variations: u32) -> [Vec<Vec<i16>>; 2] {
    let (played, out) = (Scratch::new(games), Scratch::new(""));
    export::run(&export::Args {
        games: vec![played.path().into()],
        out: out.path().into(),
        variations,
        judge: "network".into(),
        seed: 1,
    })
    .unwrap();
    let bytes = std::fs::read(out.path()).unwrap();
    let numbers: Vec<i16> = bytes[16..].as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
    let mut rest = &numbers[(1 << 16) + (2 + 7 * 10) * WINDOWS..];
    [15, 22].map(|side| {
        let (width, rows) = (6 + 2 * side * side, &rest[2..]);
        let (rows, after) = rows.split_at(rest[0] as usize * width);
        rest = after;
        rows.chunks(width).map(|row| row[..6].iter().chain(row[6..].iter().step_by(2)).copied().collect()).collect()
    })
}

#[test]
fn a_sample_holds_the_board_as_its_mover_sees_it() {
    let [small, large] = exported("v2 renju 13 h8 i9:j10:-256\nv2 omok 20 h8 i9:j10:0\n", 0);
    assert_eq!((small.len(), large.len()), (1, 1));
    let (facts, cells) = small[0].split_at(6);
    assert_eq!((facts[0], facts[4]), (3, 8_812));
    let cell = |name: &str| name.parse().map(|point: Point| cells[usize::from(point.row() * 15 + point.column())]);
    assert_eq!(["h8", "a1", "i9", "j10", "n1"].map(|name| cell(name).unwrap()), [2, 0, 4, 4 | 1 << 3, 3]);
}

#[test]
fn a_variation_goes_on_from_its_position_and_is_searched() {
    let [rows, _] = exported("v2 freestyle 15 h8 i9:j10:-256\n", 8);
    assert!(rows.len() > 4 && rows[2..].iter().any(|row| row[4] != rows[1][4]));
    for row in &rows[1..] {
        let stones = row[6..].iter().filter(|&&cell| cell & 3 != 0).count();
        assert!(stones > 1 && row[6 + 7 * 15 + 7] & 3 != 0);
    }
}

#[test]
fn calibration_finds_the_scale_that_results_follow() {
    let forecasts: Vec<_> = (-20..=20).map(|step| (40 * step, lessons::logistic(step as f32 * 60.0 / 256.0))).collect();
    assert_eq!(calibrate::best_calibration(&forecasts), Calibration { small: 150, large: 150 });
}

#[test]
fn a_games_file_of_version_one_reads_and_a_bad_line_is_named() {
    let file = Scratch::new("v1 renju h8 i9:i9:-31 j9:g7:29991\r\n\r\n");
    let games = games::read(file.path()).unwrap();
    let verdicts: Vec<_> = games[0].turns.iter().map(|turn| turn.verdict).collect();
    assert_eq!(games[0].rules.rule(), Rule::Renju);
    assert_eq!(verdicts, [None, Some((Point::new(8, 8), -31)), Some((Point::new(6, 6), 29_991))]);
    for bad in [
        "v3 renju 15 h8",
        "v2 renju h8",
        "v2 renju 9 j10",
        "v1 chess h8",
        "v1 renju h8 h8",
        "v1 renju h8:h8",
        "v1 renju h8:z99:0",
    ] {
        let file = Scratch::new(&format!("v1 renju h8\n{bad}"));
        assert!(games::read(file.path()).is_err_and(|error| error.to_string().contains("line 2")), "{bad}");
    }
}

#[test]
fn weights_survive_their_file_and_other_files_are_refused() {
    let file = Scratch::new("inarow-weights 1 cut short");
    assert!(classical_file::read(file.path()).is_err());
    classical_file::write(file.path(), &ClassicalWeights::shipped()).unwrap();
    assert_eq!(std::fs::read(file.path()).unwrap(), include_bytes!("../engine/classical.bin"));
    assert_eq!(classical_file::read(file.path()).unwrap().0, ClassicalWeights::shipped().0);
}

#[test]
fn a_fit_to_a_few_games_learns_that_rows_are_good() {
    let (played, fitted) = (Scratch::new(""), Scratch::new(""));
    play(&played, "classical", 40).unwrap();
    fit::run(&fit::Args { games: vec![played.path().into()], out: fitted.path().into(), epochs: 30 }).unwrap();

    let point = |name: &str| name.parse::<Point>().unwrap();
    let game = after(Rules::GOMOKU, "h8 a1 i8 a15 i9 o1");
    let tables = RuleTables::new(Rules::GOMOKU, &classical_file::read(fitted.path()).unwrap());
    let board = Board::with_tables(&game, tables.into());
    let policy = |name| Candidates::new(&board).policy(&board, point(name).into());
    assert!(evaluate(&board) > 0 && policy("j8") > policy("b14"));
}

#[test]
fn an_engine_takes_changes_under_their_present_and_earlier_names() {
    let parse = |text| Contender::parse(text, Rules::GOMOKU, 1);
    for text in ["classical,pv_relief=77", "tables,principal_relief=77"] {
        assert_eq!(parse(text).unwrap().evaluator.tuning.pv_relief, 77, "{text}");
    }
    for (bad, cause) in [
        ("chess", "classical or network"),
        ("network,razor", "=NUMBER"),
        ("network,nodes=-1", "negative"),
        ("network,no_such_number=1", "tuned number"),
    ] {
        assert!(parse(bad).is_err_and(|error| error.to_string().contains(cause)), "{bad}");
    }
}

#[test]
fn no_output_replaces_a_file_of_games() {
    const GAMES: &str = "v2 freestyle 15 h8 i9:i9:0\n";
    let file = Scratch::new(GAMES);
    let (games, out) = (|| vec![file.path().into()], || file.path().into());
    let exported =
        export::run(&export::Args { games: games(), out: out(), variations: 0, judge: "network".into(), seed: 1 });
    for result in [exported, fit::run(&fit::Args { games: games(), out: out(), epochs: 1 })] {
        assert!(result.unwrap_err().to_string().contains("holds self-play games"));
    }
    assert_eq!(std::fs::read_to_string(file.path()).unwrap(), GAMES);

    assert!(games::spare(Scratch::new(&format!("{GAMES}v2 renj")).path()).is_err(), "an interrupted run");
    assert!(games::spare(Scratch::new("v1 freestyle h8\n").path()).is_err(), "an earlier version");
    assert!(games::spare(Scratch::new("inarow-samples 3").path()).is_ok());
}
