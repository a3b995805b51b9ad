use std::path::PathBuf;

use super::{fit, games, weights_file};
use crate::engine::board::Board;
use crate::engine::evaluate::evaluate;
use crate::engine::moves::Candidates;
use crate::engine::tables::Tables;
use crate::engine::weights::Weights;
use crate::rules::{Game, Point, Rule, Rules};

/// A file that is removed when the test ends.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str, contents: &str) -> Self {
        let path = std::env::temp_dir().join(format!("inarow-train-{}-{name}", std::process::id()));
        std::fs::write(&path, contents).unwrap();
        Self(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        std::fs::remove_file(&self.0).ok();
    }
}

#[test]
fn a_games_file_of_version_one_reads_and_a_bad_line_is_named() {
    let file = Scratch::new("fixture", "v1 renju h8 i9:i9:-31 j9:g7:29991\r\n\r\n");
    let games = games::read(&file.0).unwrap();
    let verdicts: Vec<_> = games[0].turns.iter().map(|turn| turn.verdict).collect();
    assert_eq!(games[0].rules.rule(), Rule::Renju);
    assert_eq!(verdicts, [None, Some((Point::new(8, 8), -31)), Some((Point::new(6, 6), 29_991))]);
    for bad in ["v2 renju h8", "v1 chess h8", "v1 renju h8 h8", "v1 renju h8:h8", "v1 renju h8:z99:0"] {
        let file = Scratch::new("bad", &format!("v1 renju h8\n{bad}"));
        assert!(games::read(&file.0).is_err_and(|message| message.contains("line 2")), "{bad}");
    }
}

#[test]
fn weights_survive_their_file_and_other_files_are_refused() {
    let file = Scratch::new("weights", "inarow-weights 1 cut short");
    assert!(weights_file::read(Some(&file.0)).is_err());
    weights_file::write(&file.0, &Weights::shipped()).unwrap();
    assert_eq!(std::fs::read(&file.0).unwrap(), include_bytes!("../engine/weights.bin"));
    assert_eq!(weights_file::read(Some(&file.0)).unwrap().0, Weights::shipped().0);
}

#[test]
fn a_fit_to_a_few_games_learns_that_rows_are_good() {
    let (played, fitted) = (Scratch::new("games", ""), Scratch::new("fitted", ""));
    let out = played.0.clone();
    games::run(&games::Args { out, weights: None, rule: Rule::Freestyle, games: 40, nodes: 200, seed: 1 }).unwrap();
    fit::run(&fit::Args { games: vec![played.0.clone()], out: fitted.0.clone(), epochs: 30 }).unwrap();

    let point = |name: &str| name.parse::<Point>().unwrap();
    let mut game = Game::new(Rules::GOMOKU);
    "h8 a1 i8 a15 i9 o1".split(' ').for_each(|name| game.play(point(name)).unwrap());
    let tables = Tables::new(Rules::GOMOKU, &weights_file::read(Some(&fitted.0)).unwrap());
    let board = Board::with_tables(&game, tables.into());
    let promise = |name| Candidates::new(&board).promise(&board, point(name).into());
    assert!(evaluate(&board) > 0 && promise("j8") > promise("b14"));
}
