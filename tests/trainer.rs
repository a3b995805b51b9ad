//! `inarow-train`, which `cargo xtask train` and `cargo xtask match` run.

#![cfg(feature = "train")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn report(folder: &Path, arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_inarow-train")).current_dir(folder).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn a_match_over_the_protocol_carries_on_from_its_file() {
    let folder = empty_folder("match");
    // An engine's command line is split at spaces, which the checkout's own path may hold.
    fs::hard_link(env!("CARGO_BIN_EXE_pbrain-inarow"), folder.join("engine.exe")).unwrap();
    fs::write(folder.join("openings.txt"), "h8 i9\nc3 e4 d6\n").unwrap();
    let play = |pairs| {
        let engines = ["match", "./engine.exe", "./engine.exe opponent=random"];
        let flags = ["--nodes", "500", "--pause", "0", "--openings", "openings.txt", "--save", "games.tsv"];
        let report = report(&folder, &[&engines[..], &flags, &["--pairs", pairs]].concat());
        (report, fs::read_to_string(folder.join("games.tsv")).unwrap())
    };
    let (first_report, first_games) = play("1");
    assert!(first_report.contains("\n2 won, 0 lost, 0 drawn"), "{first_report}");
    let (report, games) = play("2");
    assert!(report.contains("\n4 won, 0 lost, 0 drawn") && report.contains("endings: 4 line"), "{report}");
    let added: Vec<&str> = games.strip_prefix(&first_games).unwrap().lines().collect();
    assert!(added.len() == 2 && added.iter().all(|game| game.contains("\tc3 e4 d6 ")), "{games}");
}

#[test]
fn openings_fit_the_size_asked_for() {
    let last_row = |size| {
        let openings = report(Path::new("."), &["openings", "--count", "4", "--size", size]);
        openings.split_whitespace().map(|point| point[1..].parse::<u8>().unwrap()).max().unwrap()
    };
    assert!(last_row("11") <= 11);
    assert!((16..=22).contains(&last_row("22")));
}

#[test]
fn a_generation_that_passes_its_gate_becomes_the_best() {
    let folder = empty_folder("generations");
    // With its network in place, a generation has only its gate left to play.
    fs::write(folder.join("network-1.bin"), include_bytes!("../src/engine/network/network.bin")).unwrap();
    let report = report(&folder, &["generations", "--folder", ".", "--generations", "1", "--nodes", "100"]);
    assert!(report.contains("SPRT passed") && report.contains("To ship the result"), "{report}");
    assert_eq!(fs::read_to_string(folder.join("gate-1.txt")).unwrap(), "passed\n");
}

#[test]
fn the_first_level_with_the_network_beats_the_last_without() {
    let report = report(Path::new("."), &["duel", "level-9", "level-8", "--sprt", "0,100", "--pairs", "60"]);
    assert!(report.contains("SPRT passed"), "{report}");
}
