//! Checks the trainer's Python with Ruff and mypy. Neither needs PyTorch.

use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, Run};

/// One of the tools, which is installed on first use.
fn tool(name: &str) -> Result<Command> {
    let python = shell::which(&["python3", "python"]).context("Python is not on PATH. Install 3.11 or later.")?;
    let mut command = Command::new(python);
    command.current_dir("src/train/python").arg("with_packages.py");
    command.arg(shell::target_dir().join("check-python")).args(["requirements-check.txt", "-m", name]);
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
