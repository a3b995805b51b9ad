//! Running other programs, and finding the project's folders.

use std::cell::RefCell;
use std::env;
use std::io::{self, PipeWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// The root of the checkout.
pub fn root() -> PathBuf {
    // Cargo's run-time value stays right when the checkout has moved since xtask was compiled.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).ancestors().nth(1).unwrap_or(Path::new(".")).to_owned()
}

/// Where Cargo puts what it builds.
pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// The user's cache folder for tools that outlive a checkout.
pub fn cache_dir() -> Result<PathBuf> {
    let base = ["XDG_CACHE_HOME", "LOCALAPPDATA"]
        .into_iter()
        .find_map(|name| env::var_os(name).filter(|value| !value.is_empty()))
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .context("no cache folder: set XDG_CACHE_HOME")?;
    Ok(base.join("inarow"))
}

/// The first of these programs that is on `PATH`.
pub fn which(names: &[&str]) -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    names.iter().find_map(|name| {
        let file = format!("{name}{}", env::consts::EXE_SUFFIX);
        env::split_paths(&path).map(|dir| dir.join(&file)).find(|program| program.is_file())
    })
}

thread_local! {
    /// Where this thread's output goes while it is held back.
    static HELD: RefCell<Option<PipeWriter>> = const { RefCell::new(None) };
}

/// Does `work`, and shows its steps and its commands' output all at once afterwards, so that they do not mingle with
/// another thread's.
pub fn holding_output<T>(work: impl FnOnce() -> T) -> T {
    let Ok((mut reader, writer)) = io::pipe() else { return work() };
    let showing = thread::spawn(move || {
        let mut output = Vec::new();
        reader.read_to_end(&mut output).and_then(|_| io::stderr().write_all(&output))
    });
    HELD.set(Some(writer));
    let result = work();
    HELD.set(None);
    let _ = showing.join();
    result
}

/// Says what happens next.
pub fn step(what: &str) {
    HELD.with_borrow_mut(|held| match held {
        Some(pipe) => _ = writeln!(pipe, "==> {what}"),
        None => eprintln!("==> {what}"),
    });
}

/// Cargo, without the variables that `cargo run` set for xtask: build scripts watch some of them,
/// and would run again whenever a build by hand and one from here took turns.
pub fn cargo() -> Command {
    without_package_variables(Command::new("cargo"))
}

/// See [`cargo`].
pub fn without_package_variables(mut command: Command) -> Command {
    for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// Ways to run a command that name it when it fails.
pub trait Run {
    /// Runs it to its end, with its output shown.
    fn run(&mut self) -> Result<()>;
    /// Runs it to its end, and returns its standard output.
    fn read(&mut self) -> Result<String>;
    /// Whether it succeeds within `limit`. Its output is dropped.
    fn succeeds_within(&mut self, limit: Duration) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        if let Some(pipe) = HELD.with_borrow(|held| held.as_ref().map(PipeWriter::try_clone)).transpose()? {
            self.stdout(pipe.try_clone()?).stderr(pipe);
        }
        let status = self.status().with_context(|| format!("cannot start `{}`", line(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", line(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        self.stderr(Stdio::inherit());
        let output = self.output().with_context(|| format!("cannot start `{}`", line(self)))?;
        ensure!(output.status.success(), "`{}` failed ({})", line(self), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn succeeds_within(&mut self, limit: Duration) -> bool {
        self.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let Ok(mut child) = self.spawn() else { return false };
        let start = Instant::now();
        while start.elapsed() < limit {
            match child.try_wait() {
                Ok(None) => thread::sleep(Duration::from_millis(20)),
                ended => return matches!(ended, Ok(Some(status)) if status.success()),
            }
        }
        let _ = child.kill().and_then(|()| child.wait());
        false
    }
}

fn line(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
