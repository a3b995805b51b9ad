//! `cargo xtask match`: two Gomocup engines play each opening from both sides.

mod engine;
mod game;
mod openings;
mod process;
mod results;
// The trainer gates its networks by the same test.
#[path = "../../../src/train/statistics.rs"]
mod statistics;

use std::panic::resume_unwind;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, ensure};

use crate::shell;
use engine::Engine;
use game::{Mark, Point, Referee};
use results::{Pair, Results};
use statistics::{Sprt, Verdict};

#[derive(clap::Args)]
#[command(after_help = "\
An engine is its command line in one argument. Words at its end of the form key=value are sent as
INFO, and override the match's settings:

  cargo xtask match 'target/release/pbrain-inarow opponent=level-4' '../wine/pbrain-wine'")]
pub struct Options {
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
    /// The `inarow` binary that judges the games [default: build one]
    #[arg(long, value_name = "FILE")]
    referee: Option<PathBuf>,
}

/// Two engines and their referee.
struct Court {
    engines: [Engine; 2],
    referee: Referee,
}

impl Court {
    fn start(options: &Options) -> Result<Self> {
        let referee = Referee::start(options)?;
        Ok(Self {
            referee,
            engines: [Engine::start(&options.first, options)?, Engine::start(&options.second, options)?],
        })
    }

    fn play(&mut self, number: usize, opening: &[Point]) -> Result<Pair> {
        let mut play = |first_plays| game::play(&mut self.engines, &mut self.referee, opening, first_plays);
        Ok(Pair { opening: number, games: [play(Mark::X)?, play(Mark::O)?] })
    }
}

pub fn run(options: &Options) -> Result<()> {
    let openings = openings::load(options)?;
    let mut courts = (0..options.at_once).map(|_| Court::start(options)).collect::<Result<Vec<_>>>()?;
    for (number, opening) in &openings {
        courts[0].referee.check_opening(*number, opening)?;
    }
    let path = options.save.clone().unwrap_or_else(new_match_file);
    let results = Results::open(&path, &describe(options, &courts[0].engines))?;
    let waiting: Vec<_> = openings.iter().filter(|(number, _)| !results.has(*number)).collect();

    let start = Instant::now();
    let out_of_time = || options.minutes.is_some_and(|minutes| start.elapsed().as_secs_f64() > minutes * 60.0);
    let verdict = |results: &Results| options.sprt.map(|sprt| sprt.verdict(&results.tally()));
    let shared = Mutex::new((results, waiting.into_iter()));
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || {
        let (results, waiting) = &mut *lock();
        waiting.next().filter(|_| !out_of_time() && matches!(verdict(results), None | Some(Verdict::Open { .. })))
    };
    let work = |court: &mut Court| -> Result<()> {
        while let Some((number, opening)) = next() {
            let pair = court.play(*number, opening)?;
            let results = &mut lock().0;
            results.add(pair)?;
            let sprt = verdict(results).map(|verdict| format!("; {verdict}")).unwrap_or_default();
            eprintln!("pair {}/{}: {}{sprt}", number - options.skip, openings.len(), results.tally());
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers: Vec<_> = courts.iter_mut().map(|court| scope.spawn(|| work(court))).collect();
        workers.into_iter().try_for_each(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })?;

    let results = &lock().0;
    println!("\n{} v {}\n{}", options.first, options.second, results.summary());
    if let Some(verdict) = verdict(results) {
        println!("{verdict}");
    }
    println!("games: {}", path.display());
    ensure!(results.tally().pairs() > 0, "no pair of games was completed");
    Ok(())
}

impl Options {
    /// How long a move may take. Engines want a time even when nodes are the limit.
    fn move_time(&self) -> Duration {
        const TIME_UNDER_A_NODE_LIMIT: Duration = Duration::from_secs(60);
        if self.nodes.is_some() { TIME_UNDER_A_NODE_LIMIT } else { Duration::from_millis(self.time.into()) }
    }
}

/// All that must be equal for two runs to be one match.
fn describe(options: &Options, [first, second]: &[Engine; 2]) -> String {
    let limit = options.nodes.map_or(format!("{} ms", options.time), |nodes| format!("{nodes} nodes"));
    let openings = options.openings.as_ref().and_then(|path| path.file_name()).map(|name| name.to_string_lossy());
    format!(
        "{} v {}, {} {}, {limit} a move, openings {}",
        first.identity(),
        second.identity(),
        options.rule,
        options.size,
        openings.as_deref().unwrap_or("random"),
    )
}

fn new_match_file() -> PathBuf {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    shell::target_dir().join(format!("matches/{}.tsv", now.as_millis()))
}
