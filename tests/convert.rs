//! `inarow convert`, run as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

/// Whether it succeeded, its standard output and its standard error.
fn convert(arguments: &str, input: &str) -> (bool, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_inarow"))
        .arg("convert")
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn prints_the_first_game_and_keeps_notices_apart() {
    let two_games = "(;B[hh];W[ig])(;B[aa])";
    let (succeeded, out, notices) = convert("- --to moves", two_games);
    assert_eq!((succeeded, out.as_str()), (true, "h8 i9\n"));
    assert!(notices.contains("assuming freestyle") && notices.contains("first of 2 games"), "{notices}");
    assert_eq!(convert("- --game 2", two_games).1, "a15\n");
}

#[test]
fn takes_a_rule_and_a_size() {
    let sgf = "(;GM[4]FF[4]CA[UTF-8]AP[inarow:1]SZ[20]RU[caro];B[ta])\n";
    assert_eq!(convert("- --to sgf --rule caro --size 20", "t20"), (true, sgf.into(), String::new()));
}

#[test]
fn a_refusal_prints_only_its_cause() {
    let refusal = "error: move 3 (h8): that point is taken\n";
    assert_eq!(convert("-", "h8 i9 h8 j10"), (false, String::new(), refusal.into()));
    assert!(convert("missing.sgf", "").2.starts_with("error: cannot read missing.sgf"));
}
