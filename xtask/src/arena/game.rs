//! One game between two engines, judged by `inarow referee`.

use std::fmt;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::Options;
use super::engine::Engine;
use super::process::Process;
use super::results::{FORFEIT, GameRecord, Thinking};
use crate::shell::{self, Run, step};

const REFEREE_LIMIT: Duration = Duration::from_secs(30);

/// From 0 at the bottom left, and written `h8`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

impl Point {
    /// The protocol counts rows from the top.
    pub fn to_protocol(self, size: u8) -> String {
        format!("{},{}", self.column, size - 1 - self.row)
    }

    pub fn from_protocol(text: &str, size: u8) -> Option<Self> {
        let (x, y) = text.split_once(',')?;
        let [x, y] = [x, y].map(|number| number.trim().parse::<u8>().ok().filter(|&number| number < size));
        Some(Self { column: x?, row: size - 1 - y? })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    fn name(self) -> &'static str {
        if self == Self::X { "x" } else { "o" }
    }
}

pub struct Referee(Process);

impl Referee {
    pub fn start(options: &Options) -> Result<Self> {
        let program = match &options.referee {
            Some(program) => program.clone(),
            None => {
                // The debug build: a release build would replace an engine that is about to play.
                step("Compiling the referee");
                shell::cargo().args(["build", "--quiet", "--package", "inarow", "--bin", "inarow"]).run()?;
                shell::target_dir().join("debug/inarow")
            }
        };
        let size = options.size.to_string();
        Ok(Self(Process::spawn(Command::new(program).args(["referee", &options.rule, &size]))?))
    }

    pub fn check_opening(&mut self, number: usize, opening: &[Point]) -> Result<()> {
        let verdict = self.judge(opening)?;
        ensure!(verdict == "open", "opening {number} cannot be played on: {verdict}");
        Ok(())
    }

    fn judge(&mut self, moves: &[Point]) -> Result<String> {
        let asked = self.0.send(&[move_list(moves)]);
        asked.and_then(|()| self.0.read(Instant::now() + REFEREE_LIMIT)).context("the referee failed")
    }
}

fn move_list(moves: &[Point]) -> String {
    moves.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

/// Plays from `opening` to the end. An engine that crashes, hangs or plays on a stone forfeits.
pub fn play(
    engines: &mut [Engine; 2],
    referee: &mut Referee,
    opening: &[Point],
    first_plays: Mark,
) -> Result<GameRecord> {
    engines.iter_mut().try_for_each(Engine::new_game)?;
    let mut moves = opening.to_vec();
    let mut thinking = [Thinking::default(); 2];
    let (half_points, ending) = loop {
        let to_move = if moves.len().is_multiple_of(2) { Mark::X } else { Mark::O };
        let seat = usize::from(to_move != first_plays);
        let forfeit = |reason: &str| {
            eprintln!("the {} engine forfeits: {reason}", ["first", "second"][seat]);
            ([0, 2][seat], FORFEIT.to_owned())
        };
        match engines[seat].play(&moves) {
            Ok((point, time)) => {
                moves.push(point);
                thinking[seat].add_move(time);
            }
            Err(fault) => break forfeit(&format!("{fault:#}")),
        }
        let verdict = referee.judge(&moves)?;
        match verdict.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["open"] => {}
            ["over", "draw", ending] => break (1, ending.to_owned()),
            ["over", winner, ending] => break (if winner == first_plays.name() { 2 } else { 0 }, ending.to_owned()),
            ["illegal", ..] => break forfeit(&verdict),
            _ => bail!("the referee answered: {verdict}"),
        }
    };
    Ok(GameRecord { half_points, ending, thinking, moves: move_list(&moves) })
}

#[cfg(test)]
mod tests {
    use super::Point;

    #[test]
    fn the_protocol_counts_rows_from_the_top() {
        let corner = Point::from_protocol("2, 0", 15).unwrap();
        assert_eq!((corner.to_string(), corner.to_protocol(15)), ("c15".into(), "2,0".into()));
        for bad in ["15,0", "0,15", "-1,3", "7", "7,7,1", ""] {
            assert_eq!(Point::from_protocol(bad, 15), None, "{bad}");
        }
    }
}
