//! `cargo xtask match`: two Gomocup engines play each opening from both sides.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use super::arena::game::Opening;
use super::arena::match_file::MatchFile;
use super::arena::openings;
use super::arena::pbrain::{Conditions, Pbrain};
use super::arena::runner::Match;
use super::arena::statistics::Sprt;
use super::contender;
use crate::rules::Rules;

const RANDOM_OPENINGS: usize = 100;
/// Engines want a time even when nodes are the limit.
const TIME_UNDER_A_NODE_LIMIT: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
#[command(after_help = "\
An engine is its command line in one argument. Words at its end of the form key=value are sent as
INFO, and override the match's settings:

  cargo xtask match 'target/release/pbrain-inarow opponent=level-4' '../wine/pbrain-wine'")]
pub(super) struct Args {
    /// The engine whose score is reported
    first: String,
    /// Its opponent. A pair of games in which this one forfeits is left out
    second: String,
    /// freestyle, standard, renju, caro or caro-exact; omok between inarow engines only
    #[arg(long, default_value = "freestyle")]
    rule: String,
    /// The board's side
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u8).range(9..=22))]
    size: u8,
    /// Milliseconds a move
    #[arg(long, value_name = "MS", default_value_t = 200)]
    time: u32,
    /// Nodes a move, in place of a time limit
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,
    /// Openings, one move list a line [default: random ones, the same in every match]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Leave out this many openings at the start
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,
    /// How many openings to play, each from both sides [default: the whole file, or 100]
    #[arg(long, value_name = "N")]
    pairs: Option<usize>,
    /// Stop once it is clear which of two Elo gains is nearer the truth, such as 0,10
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Where the games go. A match carries on from the games already there [default: in target/matches]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Games played at the same time. Each needs a core to itself
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    at_once: u8,
    /// Start no new pair after this long
    #[arg(long)]
    minutes: Option<f64>,
    /// The least time between an engine's answer and its next command; Rapfi drops a quicker one
    #[arg(long, value_name = "MS", default_value_t = 10)]
    pause: u64,
    /// Accepted and unused: the runner judges the games itself
    #[arg(long, value_name = "FILE")]
    referee: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let rules = contender::rules(args.rule.parse()?, args.size)?;
    let mut openings = args.openings(rules)?;
    if let Some(referee) = &args.referee {
        eprintln!("note: the runner judges the games itself, so {} is not used", referee.display());
    }
    let conditions = Conditions {
        rules,
        move_time: args.nodes.map_or(Duration::from_millis(args.time.into()), |_| TIME_UNDER_A_NODE_LIMIT),
        nodes: args.nodes,
        pause: Duration::from_millis(args.pause),
    };
    let board = |_| Ok([Pbrain::start(&args.first, conditions)?, Pbrain::start(&args.second, conditions)?]);
    let mut boards = (0..args.at_once).map(board).collect::<Result<Vec<_>>>()?;

    let path = args.save.clone().unwrap_or_else(new_match_file);
    let (file, results) = MatchFile::open(&path, &args.describe(&boards[0]))?;
    openings.retain(|opening| results.pairs().iter().all(|pair| pair.opening != opening.number));
    let names = [args.first.as_str(), &args.second];
    Match { names, sprt: args.sprt, minutes: args.minutes, report_every: 1, results, file: Some(file) }
        .run(&mut boards, openings.into_iter())
}

impl Args {
    fn openings(&self, rules: Rules) -> Result<Vec<Opening>> {
        let Some(path) = &self.openings else {
            let numbers = (self.skip + 1..).take(self.pairs.unwrap_or(RANDOM_OPENINGS));
            return Ok(numbers.map(|number| openings::random(number, rules)).collect());
        };
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        openings::read(&bytes, rules, self.skip, self.pairs).with_context(|| path.display().to_string())
    }

    /// All that must be equal for two runs to be one match.
    fn describe(&self, engines: &[Pbrain; 2]) -> String {
        let [first, second] = engines.each_ref().map(Pbrain::identity);
        let limit = self.nodes.map_or(format!("{} ms", self.time), |nodes| format!("{nodes} nodes"));
        let openings =
            self.openings.as_deref().and_then(Path::file_name).map_or("random".into(), |name| name.to_string_lossy());
        format!("{first} v {second}, {} {}, {limit} a move, openings {openings}", self.rule, self.size)
    }
}

fn new_match_file() -> PathBuf {
    let target =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    target.join(format!("matches/{}.tsv", now.as_millis()))
}
