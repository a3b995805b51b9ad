//! Checks the trainer's Python with Ruff and mypy. Neither needs PyTorch.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, Run, step};

const REQUIREMENTS: &str = "train/requirements-check.txt";

/// One of the tools, from an environment that is installed unless it is there already.
fn tool(name: &str) -> Result<Command> {
    let folder = shell::target_dir().join("check-python");
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let (wanted, stamp) = (fs::read(REQUIREMENTS)?, folder.join("requirements.txt"));
    if fs::read(&stamp).ok().as_ref() != Some(&wanted) {
        step("Installing Ruff and mypy (pip)");
        let system = shell::which(&["python3", "python"]).context("Python is not on PATH. Install 3.11 or later.")?;
        Command::new(system).args(["-m", "venv"]).arg(&folder).run()?;
        Command::new(&python).args(["-m", "pip", "install", "--quiet", "--no-compile", "-r", REQUIREMENTS]).run()?;
        fs::write(stamp, wanted)?;
    }
    let mut command = Command::new(python);
    command.args(["-m", name]).current_dir("train");
    Ok(command)
}

/// `flags` is empty, or `--check`.
pub fn format(flags: &[&str]) -> Result<()> {
    tool("ruff")?.args(["format", "--quiet"]).args(flags).run()
}

pub fn lint() -> Result<()> {
    let ruff = tool("ruff")?.args(["check", "--quiet"]).run();
    ruff.and(tool("mypy")?.arg(".").run())
}
