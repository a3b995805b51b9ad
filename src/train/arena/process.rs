//! A child process that is spoken to in lines.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};

pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> Result<Self> {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes to the child")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            // Engines write messages in all sorts of encodings.
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Self { child, input, lines })
    }

    pub(super) fn send(&mut self, lines: &[String]) -> Result<()> {
        let text: String = lines.iter().flat_map(|line| [line, "\r\n"]).collect();
        self.input.write_all(text.as_bytes()).map_err(|_| anyhow!("it has exited"))
    }

    pub(super) fn read(&self, deadline: Instant) -> Result<String> {
        self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())).map_err(|error| match error {
            RecvTimeoutError::Timeout => anyhow!("it did not answer in time"),
            RecvTimeoutError::Disconnected => anyhow!("it has exited"),
        })
    }

    /// Gives the process this long to close its output by itself.
    pub(super) fn await_exit(&self, limit: Duration) {
        let deadline = Instant::now() + limit;
        while Instant::now() < deadline && self.read(deadline).is_ok() {}
    }
}

impl Drop for Process {
    /// Some engines spin for ever at the end of their input.
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
