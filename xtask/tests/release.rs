//! The commands and flags that release 0.1.0 (commit a95cd87) documented. If this fails, mend the command.

use std::process::Command;

/// Arguments are read from the left, so a final `--help` succeeds only if all before it are understood.
fn is_understood(arguments: &str) -> bool {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask.args(arguments.split_whitespace()).arg("--help").output().unwrap().status.success()
}

#[test]
fn the_commands_keep_their_flags() {
    for command in [
        "build --web --quick",
        "serve --quick --port 8000",
        "test format clippy rust lint size browser package --only hosts --quick --slow",
        "fmt",
        "bench --page",
    ] {
        assert!(is_understood(command), "{command}");
        assert!(!is_understood(&format!("{command} --no-such-flag")), "{command}");
    }
}

/// This builds the trainer, which reads the flags. The crate's `tests/release.rs` checks them in every run.
#[test]
#[ignore = "slow"]
fn a_match_gets_its_flags() {
    assert!(is_understood("match A B --time 50 --sprt -5,5"));
    assert!(!is_understood("match A B --no-such-flag"));
}
