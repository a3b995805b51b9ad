//! A match's games, and the file that keeps them.
//!
//! The file has a header that describes the match, then one game a line, in pairs. Its columns are
//! tab-separated and named in the header.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::statistics::Tally;

pub const FORFEIT: &str = "forfeit";
const FORMAT: &str = "# inarow match 1";
const COLUMNS: &str = "opening\tfirst plays\tfirst scores\tending\t\
    first moves,ms,longest\tsecond moves,ms,longest\tmoves";
/// The first engine's score, by half points.
const SCORES: [&str; 3] = ["0", "0.5", "1"];

/// How an engine used its time.
#[derive(Clone, Copy, Default)]
pub struct Thinking {
    moves: u128,
    total_ms: u128,
    longest_ms: u128,
}

impl Thinking {
    pub fn add_move(&mut self, time: Duration) {
        *self = self.plus(Self { moves: 1, total_ms: time.as_millis(), longest_ms: time.as_millis() });
    }

    fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            total_ms: self.total_ms + other.total_ms,
            longest_ms: self.longest_ms.max(other.longest_ms),
        }
    }

    fn parse(field: &str) -> Option<Self> {
        let numbers: Vec<u128> = field.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [moves, total_ms, longest_ms] = numbers[..] else { return None };
        Some(Self { moves, total_ms, longest_ms })
    }
}

pub struct GameRecord {
    /// What the first engine scored: 0, 1 or 2.
    pub half_points: usize,
    pub ending: String,
    pub thinking: [Thinking; 2],
    pub moves: String,
}

impl GameRecord {
    fn forfeited_by_second(&self) -> bool {
        self.ending == FORFEIT && self.half_points > 0
    }

    fn line(&self, opening: usize, side: &str) -> String {
        let [first, second] = self.thinking.map(|it| format!("{},{},{}", it.moves, it.total_ms, it.longest_ms));
        format!("{opening}\t{side}\t{}\t{}\t{first}\t{second}\t{}\n", SCORES[self.half_points], self.ending, self.moves)
    }

    fn parse(line: &str) -> Option<(usize, Self)> {
        let [opening, _, score, ending, first, second, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let game = Self {
            half_points: SCORES.iter().position(|&known| known == score)?,
            ending: ending.into(),
            thinking: [Thinking::parse(first)?, Thinking::parse(second)?],
            moves: moves.into(),
        };
        Some((opening.parse().ok()?, game))
    }
}

/// An opening played with the first engine as X, then as O.
pub struct Pair {
    pub opening: usize,
    pub games: [GameRecord; 2],
}

impl Pair {
    fn parse(lines: &[&str]) -> Option<Self> {
        let (opening, as_x) = GameRecord::parse(lines.first()?)?;
        let (same, as_o) = GameRecord::parse(lines.get(1)?)?;
        (opening == same).then_some(Self { opening, games: [as_x, as_o] })
    }

    fn counts(&self) -> bool {
        !self.games.iter().any(GameRecord::forfeited_by_second)
    }
}

pub struct Results {
    file: File,
    pairs: Vec<Pair>,
}

impl Results {
    /// Starts the file, or carries on from it if it holds the same match.
    pub fn open(path: &Path, description: &str) -> Result<Self> {
        let header = format!("{FORMAT}: {description}\n{COLUMNS}\n");
        let name = path.display();
        let text = match fs::read_to_string(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
                fs::write(path, &header).with_context(|| format!("cannot write {name}"))?;
                header.clone()
            }
            read => read.with_context(|| format!("cannot read {name}"))?,
        };
        let Some(games) = text.strip_prefix(&header) else {
            bail!("{name} is not this match ({description}); remove it, or --save elsewhere");
        };
        Ok(Self {
            pairs: parse_pairs(games).context(name.to_string())?,
            file: File::options().append(true).open(path)?,
        })
    }

    pub fn has(&self, opening: usize) -> bool {
        self.pairs.iter().any(|pair| pair.opening == opening)
    }

    pub fn add(&mut self, pair: Pair) -> Result<()> {
        let lines = pair.games[0].line(pair.opening, "x") + &pair.games[1].line(pair.opening, "o");
        self.file.write_all(lines.as_bytes()).context("cannot save the games")?;
        self.pairs.push(pair);
        Ok(())
    }

    pub fn tally(&self) -> Tally {
        tally(&self.pairs)
    }

    pub fn summary(&self) -> String {
        summary(&self.pairs)
    }
}

fn parse_pairs(games: &str) -> Result<Vec<Pair>> {
    let lines: Vec<&str> = games.lines().collect();
    let parse = |(index, pair)| Pair::parse(pair).with_context(|| format!("pair {} is damaged", index + 1));
    lines.chunks(2).enumerate().map(parse).collect()
}

fn tally(pairs: &[Pair]) -> Tally {
    let mut tally = Tally::default();
    for pair in pairs.iter().filter(|pair| pair.counts()) {
        tally.add(pair.games.each_ref().map(|game| game.half_points));
    }
    tally
}

fn summary(pairs: &[Pair]) -> String {
    let games = || pairs.iter().flat_map(|pair| &pair.games);
    let mut endings = BTreeMap::new();
    games().for_each(|game| *endings.entry(&game.ending).or_insert(0) += 1);
    let endings: Vec<String> = endings.iter().map(|(ending, count)| format!("{count} {ending}")).collect();

    let mut lines = vec![tally(pairs).to_string(), format!("endings: {}", endings.join(", "))];
    for (seat, name) in ["first", "second"].into_iter().enumerate() {
        let time = games().fold(Thinking::default(), |sum, game| sum.plus(game.thinking[seat]));
        let mean_ms = time.total_ms / time.moves.max(1);
        lines.push(format!("{name} engine: {mean_ms} ms a move, {} ms at most", time.longest_ms));
    }
    match pairs.iter().filter(|pair| !pair.counts()).count() {
        0 => {}
        count => lines.push(format!("pairs left out because the second engine forfeited: {count}")),
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::{parse_pairs, summary};

    const VERSION_1: &str = "\
        1\tx\t1\tline\t2,300,200\t2,100,60\th8 i9\n1\to\t0.5\tfull-board\t2,100,50\t2,100,70\th8 i9\n\
        2\tx\t1\tforfeit\t0,0,0\t0,0,0\th8\n2\to\t1\tline\t0,0,0\t0,0,0\th8\n\
        3\tx\t0\tforfeit\t0,0,0\t0,0,0\th8\n3\to\t0\tline\t0,0,0\t0,0,0\th8\n";

    #[test]
    fn only_the_first_engines_forfeits_count() {
        let summary = summary(&parse_pairs(VERSION_1).unwrap());
        assert!(summary.starts_with("1 won, 2 lost, 1 drawn; 37.5%"), "{summary}");
        assert!(summary.contains("first engine: 100 ms a move, 200 ms at most"), "{summary}");
        assert!(summary.ends_with("forfeited: 1"), "{summary}");
    }

    #[test]
    fn games_are_written_as_they_are_read() {
        let pairs = parse_pairs(VERSION_1).unwrap();
        let lines = pairs.iter().flat_map(|it| [it.games[0].line(it.opening, "x"), it.games[1].line(it.opening, "o")]);
        assert_eq!(lines.collect::<String>(), VERSION_1);
    }

    #[test]
    fn half_a_pair_is_refused() {
        let error = parse_pairs(VERSION_1.rsplit_once("3\to").unwrap().0).err().unwrap();
        assert_eq!(error.to_string(), "pair 3 is damaged");
    }
}
