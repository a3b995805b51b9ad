//! The manager's lines, read on a thread of their own so that `END` is heard during a search.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::stop::Stop;
use super::text::first_word;

/// The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4_096;
/// More than the largest board has points.
const MOST_STONES: usize = 1_000;
/// An `END` this soon after a command was sent with it, by a script that still wants the answer.
const SENT_TOGETHER: Duration = Duration::from_millis(50);
/// How long that last answer may take, since `END` allows one second.
const LAST_ANSWER: Duration = Duration::from_millis(700);

struct Line {
    text: String,
    arrived: Instant,
}

pub(super) struct Input {
    lines: Receiver<Line>,
    /// Taken from `lines` in looking for an `END`, and not yet obeyed.
    peeked: VecDeque<Line>,
}

impl Input {
    pub(super) fn from_stdin() -> Self {
        let (sender, lines) = mpsc::sync_channel(MOST_STONES);
        thread::spawn(move || {
            let mut stdin = io::stdin().lock();
            std::iter::from_fn(|| read_line(&mut stdin))
                .filter(|text| !text.is_empty())
                .try_for_each(|text| sender.send(Line { text, arrived: Instant::now() }))
        });
        Self { lines, peeked: VecDeque::new() }
    }

    /// The next line that is not blank.
    pub(super) fn next(&mut self) -> Option<String> {
        self.peeked.pop_front().or_else(|| self.lines.recv().ok()).map(|line| line.text)
    }

    /// The lines of a `BOARD` or `SWAP2BOARD`.
    pub(super) fn lines_until_done(&mut self) -> Result<Vec<String>, Stop> {
        let mut lines = Vec::new();
        loop {
            match self.next().filter(|line| !is_command(line, "END")).ok_or(Stop::Ended)? {
                line if is_command(&line, "DONE") => return Ok(lines),
                line if lines.len() < MOST_STONES => lines.push(line),
                _ => {}
            }
        }
    }

    /// Whether the search for the command that came at `asked` should stop because `END` is next.
    pub(super) fn wants_an_end(&mut self, asked: Instant) -> bool {
        self.was_ended_since(asked) || (self.next_end().is_some() && asked.elapsed() > LAST_ANSWER)
    }

    /// Whether `END` broke in on that search, so that it must go unanswered.
    pub(super) fn was_ended_since(&mut self, asked: Instant) -> bool {
        self.next_end().is_some_and(|arrived| arrived > asked + SENT_TOGETHER)
    }

    /// When `END` arrived, if it is the next line apart from any `INFO`.
    fn next_end(&mut self) -> Option<Instant> {
        self.peeked.extend(self.lines.try_iter().take(MOST_STONES - self.peeked.len()));
        let next = self.peeked.iter().find(|line| !is_command(&line.text, "INFO"))?;
        is_command(&next.text, "END").then_some(next.arrived)
    }
}

fn is_command(line: &str, command: &str) -> bool {
    first_word(line).0.eq_ignore_ascii_case(command)
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    input.take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()?;
    if *bytes.last()? != b'\n' {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
}
