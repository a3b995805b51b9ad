//! The file that keeps a match's games, so that the match can carry on.
//!
//! It has a header that describes the match, then one game a line, in pairs. Its columns are tab-separated and named
//! in the header.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::results::{FORFEIT, GameResult, Pair, Results, TimeUsed};
use crate::rules::{Ending, Foul};

const FORMAT: &str = "# inarow match 1";
const COLUMNS: &str = "opening\tfirst plays\tfirst scores\tending\t\
    first moves,ms,longest\tsecond moves,ms,longest\tmoves";
/// The first engine's score, by half points.
const SCORES: [&str; 3] = ["0", "0.5", "1"];
/// How a game over the protocol can end. Every foul has the same name.
const ENDINGS: [&str; 4] =
    [Ending::Line.name(), Ending::FullBoard.name(), Ending::Foul(Foul::DoubleThree).name(), FORFEIT];
/// What the first engine plays in each game of a pair.
const SIDES: [&str; 2] = ["x", "o"];

pub(crate) struct MatchFile {
    path: PathBuf,
    file: File,
}

impl MatchFile {
    /// Starts the file, or reads its games if it holds the match that `description` describes.
    pub(crate) fn open(path: &Path, description: &str) -> Result<(Self, Results)> {
        let (name, title) = (path.display(), format!("{FORMAT}: {description}"));
        let text = match fs::read_to_string(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let header = format!("{title}\n{COLUMNS}\n");
                fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
                fs::write(path, &header).with_context(|| format!("cannot write {name}"))?;
                header
            }
            read => read.with_context(|| format!("cannot read {name}"))?,
        };
        // An editor or a version control system may have changed the ends of the lines.
        let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']).map(str::trim);
        let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        ensure!(
            lines.starts_with(&[&title, COLUMNS]),
            "{name} does not begin with the header of this match ({description}); remove it, or --save elsewhere"
        );
        let results = read_games(&lines[2..]).context(name.to_string())?;
        let mut file = File::options().append(true).open(path).with_context(|| format!("cannot write {name}"))?;
        if !text.ends_with('\n') {
            writeln!(file)?;
        }
        Ok((Self { path: path.into(), file }, results))
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn add(&mut self, pair: &Pair) -> Result<()> {
        let lines = pair.games.iter().zip(SIDES).map(|(game, side)| write_game(pair.opening, side, game));
        self.file.write_all(lines.collect::<String>().as_bytes()).context("cannot save the games")
    }
}

fn read_games(lines: &[&str]) -> Result<Results> {
    let mut results = Results::default();
    for (number, lines) in (1..).zip(lines.chunks(2)) {
        results.add(
            read_pair(lines).with_context(|| format!("pair {number} is damaged; delete its lines to play it again"))?,
        );
    }
    Ok(results)
}

fn read_pair(lines: &[&str]) -> Option<Pair> {
    let (opening, as_x) = read_game(lines.first()?)?;
    let (same, as_o) = read_game(lines.get(1)?)?;
    (opening == same).then_some(Pair { opening, games: [as_x, as_o] })
}

fn write_game(opening: usize, side: &str, game: &GameResult) -> String {
    let [first, second] =
        game.time_used.map(|time| format!("{},{},{}", time.moves, time.total.as_millis(), time.longest.as_millis()));
    format!("{opening}\t{side}\t{}\t{}\t{first}\t{second}\t{}\n", SCORES[game.half_points], game.ending, game.moves)
}

fn read_game(line: &str) -> Option<(usize, GameResult)> {
    let [opening, _, score, ending, first, second, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let game = GameResult {
        half_points: SCORES.iter().position(|&known| known == score)?,
        ending: ENDINGS.into_iter().find(|&known| known == ending)?,
        time_used: [read_time(first)?, read_time(second)?],
        moves: moves.into(),
    };
    Some((opening.parse().ok()?, game))
}

fn read_time(field: &str) -> Option<TimeUsed> {
    let [moves, total, longest] = field.split(',').collect::<Vec<_>>()[..] else { return None };
    let [total, longest] = [total, longest].map(|ms| ms.parse().ok().map(Duration::from_millis));
    Some(TimeUsed { moves: moves.parse().ok()?, total: total?, longest: longest? })
}
