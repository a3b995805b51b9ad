//! Runs the scripts in `train/`, in a Python environment that it installs on first use.

use std::path::Path;
use std::process::Command;

use super::about;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Names a Python that has the packages already.
const OWN_PYTHON: &str = "INAROW_TRAIN_PYTHON";

pub(super) fn run(command: &mut Command) -> Result<(), String> {
    let program = command.get_program().display().to_string();
    let status = command.status().map_err(|error| format!("cannot run {program}: {error}"))?;
    status.success().then_some(()).ok_or(format!("{program} failed ({status})"))
}

pub(super) fn script(name: &str) -> Result<Command, String> {
    let mut command = std::env::var_os(OWN_PYTHON).map_or_else(installed, |python| Ok(Command::new(python)))?;
    command.arg(Path::new(ROOT).join("train").join(name));
    Ok(command)
}

fn installed() -> Result<Command, String> {
    let (folder, wanted) =
        (Path::new(ROOT).join("target/train-python"), Path::new(ROOT).join("train/requirements.txt"));
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let stamp = folder.join("requirements.txt");
    if std::fs::read(&stamp).ok() != Some(std::fs::read(&wanted).map_err(|error| about(&wanted, &error))?) {
        eprintln!("Installing PyTorch and Numba in {}", folder.display());
        run(Command::new(if cfg!(windows) { "python" } else { "python3" }).args(["-m", "venv"]).arg(&folder))?;
        run(Command::new(&python).args(["-m", "pip", "install", "--quiet", "--no-compile", "-r"]).arg(&wanted))?;
        std::fs::copy(&wanted, &stamp).map_err(|error| about(&stamp, &error))?;
    }
    Ok(Command::new(python))
}
