//! `inarow-train`, which `cargo xtask train` and `cargo xtask match` run.

#![cfg(feature = "train")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

fn trainer(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_inarow-train")).current_dir(folder).args(arguments).output().unwrap()
}

fn report(folder: &Path, arguments: &[&str]) -> String {
    let output = trainer(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Arguments are read from the left, so a final `--help` succeeds only if all before it are understood.
#[test]
fn the_commands_keep_the_flags_of_release_0_1_0() {
    let is_understood = |command: String| {
        trainer(Path::new("."), &command.split(' ').chain(["--help"]).collect::<Vec<_>>()).status.success()
    };
    for command in [
        "match A B --rule renju --size 15 --time 50 --pairs 2000 --sprt 0,10 --at-once 2",
        "match A B --nodes 1000 --openings openings.txt --skip 1 --save games.tsv --minutes 5 --pause 10",
        "match A B --referee inarow",
        "duel A B --rule renju --size 15 --pairs 100 --sprt 0,10 --nodes 1000 --think 50 --seed 2",
        "tune tables --pairs 100 --nodes 1000 --keep razor,futility --seed 2",
        "generations --folder F --start N --generations 2 --games 9 --remember 2 --rule renju --nodes 9 --epochs 1",
        "generations --gate-pairs 9 --seed 2",
        "rounds --folder F --rounds 2 --games 9 --nodes 9",
        "play FILE --engine tables --rule renju --games 9 --nodes 9 --seed 2",
        "fit A B --out FILE --epochs 2",
        "export A B --out FILE",
        "calibrate network --rule renju --games 200 --nodes 9 --seed 12",
        "openings --count 90 --rule renju --seed 7001",
        "puzzles --seed 2 --out FILE",
    ] {
        assert!(is_understood(command.into()), "{command}");
        assert!(!is_understood(format!("{command} --no-such-flag")), "{command}");
    }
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
fn a_generation_that_passes_its_gate_becomes_the_best() {
    let folder = empty_folder("generations");
    // With its network in place, a generation has only its gate left to play.
    fs::write(folder.join("network-1.bin"), include_bytes!("../src/engine/network/network.bin")).unwrap();
    let report = report(&folder, &["generations", "--folder", ".", "--generations", "1", "--nodes", "100"]);
    assert!(report.contains("SPRT passed") && report.contains("To ship the result"), "{report}");
    assert_eq!(fs::read_to_string(folder.join("gate-1.txt")).unwrap(), "passed\n");
}
