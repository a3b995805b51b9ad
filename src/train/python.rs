//! Runs the scripts in `python/`, which fit the network.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Names a Python that has the packages already.
const OWN_PYTHON: &str = "INAROW_TRAIN_PYTHON";

pub(super) fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

/// A script, under a Python that gets PyTorch and Numba on first use.
pub(super) fn script(name: &str) -> Command {
    let scripts = Path::new(ROOT).join("src/train/python");
    let installing = || {
        let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" });
        python.arg(scripts.join("with_packages.py")).arg(Path::new(ROOT).join("target/train-python"));
        python.arg(scripts.join("requirements.txt"));
        python
    };
    let mut python = std::env::var_os(OWN_PYTHON).map_or_else(installing, Command::new);
    python.arg(scripts.join(name));
    python
}
