//! An entrant that is another program: the manager's side of the Gomocup protocol.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::game::{Entrant, Reply};
use super::process::Process;
use crate::rules::{Game, Point, Rule, Rules};

const START_LIMIT: Duration = Duration::from_secs(30);
/// An engine forfeits only when it is this late, so that a busy machine decides no game.
const HANG_LIMIT: Duration = Duration::from_secs(3);
const END_LIMIT: Duration = Duration::from_secs(1);
const GOMOCUP_MEMORY_BYTES: u32 = 350 << 20;

/// What a match sets for both of its engines.
#[derive(Clone, Copy)]
pub(crate) struct Conditions {
    /// The board is square.
    pub(crate) rules: Rules,
    pub(crate) move_time: Duration,
    pub(crate) nodes: Option<u64>,
    /// The least time between an answer and the next command.
    pub(crate) pause: Duration,
}

pub(crate) struct Pbrain {
    spec: String,
    command: Vec<String>,
    info: Vec<String>,
    size: u8,
    move_time: Duration,
    pause: Duration,
    /// `None` after a fault, until the next game starts it again.
    process: Option<Process>,
    last_answer: Instant,
    knows_position: bool,
}

impl Pbrain {
    /// `spec` is a command line, which may end in words of the form `key=value` to send as `INFO`.
    pub(crate) fn start(spec: &str, conditions: Conditions) -> Result<Self> {
        let words: Vec<&str> = spec.split_whitespace().collect();
        let is_info = |word: &&&str| word.contains('=') && !word.starts_with('-');
        let (command, overrides) = words.split_at(words.len() - words.iter().rev().take_while(is_info).count());
        ensure!(!command.is_empty(), "the engine \"{spec}\" names no program");

        let mut info = vec![
            format!("rule={}", rule_code(conditions.rules.rule())),
            format!("timeout_turn={}", conditions.move_time.as_millis()),
            "timeout_match=0".into(),
            format!("time_left={}", i32::MAX),
            format!("max_memory={GOMOCUP_MEMORY_BYTES}"),
            "thread_num=1".into(),
        ];
        info.extend(conditions.nodes.map(|nodes| format!("max_node={nodes}")));
        info.extend(overrides.iter().map(ToString::to_string));
        let own_time = overrides.iter().find_map(|word| word.strip_prefix("timeout_turn=")?.parse().ok());

        let mut engine = Self {
            spec: spec.into(),
            command: command.iter().map(ToString::to_string).collect(),
            info: info.iter().map(|pair| format!("INFO {}", pair.replacen('=', " ", 1))).collect(),
            size: conditions.rules.width(),
            move_time: own_time.map_or(conditions.move_time, Duration::from_millis),
            pause: conditions.pause,
            process: None,
            last_answer: Instant::now(),
            knows_position: false,
        };
        engine.restart()?;
        Ok(engine)
    }

    /// Its command line and a digest of its program, so that a rebuilt engine counts as another.
    pub(crate) fn identity(&self) -> String {
        let mut hasher = DefaultHasher::new();
        fs::read(&self.command[0]).unwrap_or_default().hash(&mut hasher);
        format!("{} ({:08x})", self.spec, hasher.finish() >> 32)
    }

    fn restart(&mut self) -> Result<()> {
        self.knows_position = false;
        let is_ok = |answer: &str| answer.starts_with("OK");
        if !self.ask(&["RESTART".into()], START_LIMIT).is_ok_and(|(answer, _)| is_ok(&answer)) {
            self.process = Some(Process::spawn(Command::new(&self.command[0]).args(&self.command[1..]))?);
            let start = format!("START {}", self.size);
            let (answer, _) = self.ask(&[start], START_LIMIT).with_context(|| format!("starting {}", self.spec))?;
            ensure!(is_ok(&answer), "{} answered START with: {answer}", self.spec);
        }
        self.process.as_mut().context("it has exited")?.send(&self.info)
    }

    fn request(&self, moves: &[Point]) -> Vec<String> {
        match moves.last() {
            None => vec!["BEGIN".into()],
            Some(last) if self.knows_position => vec![format!("TURN {}", write_point(*last, self.size))],
            Some(_) => {
                let stones = moves.iter().enumerate().map(|(ply, point)| {
                    let owner = if (moves.len() - ply).is_multiple_of(2) { 1 } else { 2 };
                    format!("{},{owner}", write_point(*point, self.size))
                });
                std::iter::once("BOARD".into()).chain(stones).chain(["DONE".into()]).collect()
            }
        }
    }

    fn ask(&mut self, lines: &[String], limit: Duration) -> Result<(String, Duration)> {
        let Some(process) = &mut self.process else { bail!("it has exited") };
        thread::sleep(self.pause.saturating_sub(self.last_answer.elapsed()));
        let asked = Instant::now();
        process.send(lines)?;
        loop {
            let line = process.read(asked + limit)?;
            ensure!(asked.elapsed() <= limit, "it did not answer in time");
            // Anything else is a message, a banner or debugging output.
            let is_answer = line.starts_with(|first: char| first.is_ascii_digit())
                || ["OK", "ERROR", "UNKNOWN"].iter().any(|word| line.starts_with(word));
            if is_answer {
                self.last_answer = Instant::now();
                return Ok((line, asked.elapsed()));
            }
        }
    }
}

impl Entrant for Pbrain {
    fn new_game(&mut self, _seed: u64) -> Result<()> {
        self.restart()
    }

    fn reply(&mut self, game: &Game) -> Result<(Reply, Duration)> {
        let moves: Vec<Point> = game.moves().iter().filter_map(|play| play.point()).collect();
        let reply = self.ask(&self.request(&moves), self.move_time + HANG_LIMIT).and_then(|(answer, time)| {
            let point = read_point(&answer, self.size).with_context(|| format!("it answered: {answer}"))?;
            Ok((Reply::Play(point.into()), time))
        });
        self.knows_position = reply.is_ok();
        if reply.is_err() {
            self.process = None;
        }
        reply
    }
}

impl Drop for Pbrain {
    fn drop(&mut self) {
        if let Some(process) = &mut self.process
            && process.send(&["END".into()]).is_ok()
        {
            process.await_exit(END_LIMIT);
        }
    }
}

/// The protocol has no number for omok; inarow takes its name.
const fn rule_code(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "0",
        Rule::Standard => "1",
        Rule::Renju => "4",
        Rule::Caro => "8",
        Rule::CaroExact => "9",
        Rule::Omok => rule.name(),
    }
}

/// The protocol counts rows from the top.
pub(super) fn write_point(point: Point, size: u8) -> String {
    format!("{},{}", point.column(), size - 1 - point.row())
}

pub(super) fn read_point(text: &str, size: u8) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    let [x, y] = [x, y].map(|number| number.trim().parse::<u8>().ok().filter(|&number| number < size));
    Some(Point::new(x?, size - 1 - y?))
}
