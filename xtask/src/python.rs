//! Checks the trainer's Python with Ruff and mypy. Neither needs PyTorch.

use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result};

use crate::shell::{self, Run};

/// Runs one of the tools. The first use installs them, so only one runs at a time.
fn run(name: &str, arguments: &[&str]) -> Result<()> {
    static RUNNING: Mutex<()> = Mutex::new(());
    let _turn = RUNNING.lock();
    let python = shell::which(&["python3", "python"]).context("Python is not on PATH. Install 3.11 or later.")?;
    let mut command = Command::new(python);
    command.current_dir("src/train/python").arg("with_packages.py");
    command.arg(shell::target_dir().join("check-python")).args(["requirements-check.txt", "-m", name]);
    command.args(arguments).run()
}

/// `flags` is empty, or `--check`.
pub fn format(flags: &[&str]) -> Result<()> {
    run("ruff", &[&["format", "--quiet"], flags].concat())
}

pub fn lint() -> Result<()> {
    run("ruff", &["check", "--quiet"]).and(run("mypy", &["."]))
}
