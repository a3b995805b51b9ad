//! Trains the network in generations: play, export, fit, and a match that the result must pass.
//!
//! Each step leaves a file and is skipped if that is there, so the same command carries on.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::arena::statistics::Sprt;
use super::boards::Boards;
use super::{duel, export, games, python};

/// Games are played into this many files at once.
const CORES: u64 = 2;
const GATE: Sprt = Sprt { lower: 0.0, upper: 20.0 };
const PASSED: &str = "passed\n";

#[derive(clap::Args)]
pub(super) struct Args {
    /// Where the games, samples and networks go
    #[arg(long, default_value = "target/network")]
    folder: PathBuf,
    /// The network to go on from [default: none, so the classical evaluator plays the first games]
    #[arg(long)]
    start: Option<PathBuf>,
    #[arg(long, default_value_t = 4)]
    generations: u64,
    /// Games in each generation. Their samples take about 55 KB each, on disk and in memory
    #[arg(long, default_value_t = 50_000)]
    games: u64,
    /// Each fit takes the games of this many generations, its own included
    #[arg(long, default_value_t = 3)]
    remember: u64,
    #[command(flatten)]
    boards: Boards,
    /// Nodes for each move of self-play
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    #[arg(long, default_value_t = 3)]
    epochs: u32,
    /// The most openings in each gate's match; a network that has not passed by then has failed
    #[arg(long, default_value_t = 1_500)]
    gate_pairs: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn engine(network: Option<&Path>) -> String {
    network.map_or("classical".to_owned(), |path| format!("network={}", path.display()))
}

pub(super) fn run(args: &Args) -> Result<()> {
    std::fs::create_dir_all(&args.folder).with_context(|| args.folder.display().to_string())?;
    let mut best = args.start.clone();
    for generation in 1..=args.generations {
        let step = |what| eprintln!("== Generation {generation} of {}: {what}", args.generations);
        let network = args.file("network", generation, "bin");
        if !network.exists() {
            step("playing");
            args.play(generation, best.as_deref())?;
            step("fitting");
            args.fit(generation, best.as_deref(), &network)?;
        }
        step("testing");
        if args.passes(generation, &network, best.as_deref())? {
            best = Some(network);
        }
    }
    match best.filter(|best| Some(best) != args.start.as_ref()) {
        Some(best) => println!("To ship the result, copy {} to src/engine/network/network.bin", best.display()),
        None => println!("No generation passed its match"),
    }
    Ok(())
}

impl Args {
    fn file(&self, name: &str, generation: u64, extension: &str) -> PathBuf {
        self.folder.join(format!("{name}-{generation}.{extension}"))
    }

    /// No two streams of games or openings share a seed.
    fn seed_for(&self, generation: u64, stream: u64) -> u64 {
        self.seed << 32 | (generation * (CORES + 1) + stream)
    }

    fn play(&self, generation: u64, best: Option<&Path>) -> Result<()> {
        let out = self.file("samples", generation, "bin");
        if out.exists() {
            return Ok(());
        }
        let stream = |core| games::Args {
            out: self.file(&format!("games-{core}"), generation, "txt"),
            engine: engine(best),
            boards: self.boards.clone(),
            games: self.games.div_ceil(CORES),
            nodes: self.nodes,
            seed: self.seed_for(generation, core),
        };
        let streams: Vec<_> = (1..=CORES).map(stream).collect();
        std::thread::scope(|scope| {
            let players: Vec<_> = streams.iter().map(|stream| scope.spawn(|| games::run(stream))).collect();
            players.into_iter().try_for_each(|player| player.join().map_err(|_| anyhow!("self-play failed"))?)
        })?;
        export::run(&export::Args { games: streams.into_iter().map(|stream| stream.out).collect(), out })
    }

    fn fit(&self, generation: u64, best: Option<&Path>, out: &Path) -> Result<()> {
        let mut fit = python::script("fit.py");
        let recent = generation.saturating_sub(self.remember.max(1)) + 1..=generation;
        fit.args(recent.map(|generation| self.file("samples", generation, "bin"))).arg("--out").arg(out);
        fit.args(["--epochs", &self.epochs.to_string(), "--seed", &self.seed_for(generation, 0).to_string()]);
        if let Some(best) = best {
            fit.arg("--start").arg(best);
        }
        python::run(&mut fit)
    }

    fn passes(&self, generation: u64, network: &Path, best: Option<&Path>) -> Result<bool> {
        let path = self.file("gate", generation, "txt");
        if let Ok(verdict) = std::fs::read_to_string(&path) {
            eprint!("{verdict}");
            return Ok(verdict == PASSED);
        }
        let has_passed = duel::run(&duel::Args {
            first: engine(Some(network)),
            second: engine(best),
            boards: self.boards.clone(),
            pairs: self.gate_pairs,
            sprt: Some(GATE),
            nodes: 2 * self.nodes,
            think: 0,
            at_once: NonZeroUsize::MIN,
            seed: self.seed_for(generation, 0),
        })?;
        std::fs::write(&path, if has_passed { PASSED } else { "failed\n" })
            .with_context(|| path.display().to_string())?;
        Ok(has_passed)
    }
}
