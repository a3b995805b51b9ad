//! Trains the network in generations: play, export, fit, and a match that the result must pass.
//!
//! Each step leaves a file and is skipped if that is there, so the same command carries on.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::arena::statistics::Sprt;
use super::boards::Boards;
use super::{duel, export, games, python, threads};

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
    /// Games in each generation. Their samples take about 45 KB each, on disk and in memory, and as much again for each variation
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// Each fit takes the games of this many generations, its own included
    #[arg(long, default_value_t = 2)]
    remember: u64,
    #[command(flatten)]
    boards: Boards,
    /// Nodes for each move of self-play
    #[arg(long, default_value_t = 2_500)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    epochs: u32,
    /// Lines to try from each position of a game. A short search labels their ends
    #[arg(long, default_value_t = 6)]
    variations: u32,
    /// Games played at the same time, each core into its own file. Keep it the same when carrying on
    #[arg(long, default_value = "2")]
    cores: NonZeroUsize,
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

    fn streams(&self) -> impl Iterator<Item = u64> + Clone + use<> {
        1..=self.cores.get() as u64
    }

    /// No two streams of games or openings share a seed.
    fn seed_for(&self, generation: u64, stream: u64) -> u64 {
        self.seed << 32 | (generation * (self.cores.get() as u64 + 1) + stream)
    }

    fn games(&self, generation: u64, stream: u64) -> PathBuf {
        self.file(&format!("games-{stream}"), generation, "txt")
    }

    fn play(&self, generation: u64, best: Option<&Path>) -> Result<()> {
        threads::each(self.streams(), |stream| {
            games::run(&games::Args {
                out: self.games(generation, stream),
                engine: engine(best),
                boards: self.boards.clone(),
                games: self.games.div_ceil(self.cores.get() as u64),
                nodes: self.nodes,
                seed: self.seed_for(generation, stream),
            })
        })
    }

    fn samples(&self, generation: u64, stream: u64) -> PathBuf {
        self.file(&format!("samples-{stream}"), generation, "bin")
    }

    /// The files of samples that a generation learns from. They are large, so older ones are deleted.
    fn export(&self, generation: u64, best: Option<&Path>) -> Result<Vec<PathBuf>> {
        let recent = generation.saturating_sub(self.remember.max(1)) + 1..=generation;
        threads::each(self.streams(), |stream| {
            std::fs::remove_file(self.samples(recent.start() - 1, stream)).ok();
            recent.clone().filter(|&generation| !self.samples(generation, stream).exists()).try_for_each(|generation| {
                export::run(&export::Args {
                    games: vec![self.games(generation, stream)],
                    out: self.samples(generation, stream),
                    variations: self.variations,
                    judge: engine(best),
                    seed: self.seed_for(generation, stream),
                })
            })
        })?;
        Ok(recent.flat_map(|generation| self.streams().map(move |stream| self.samples(generation, stream))).collect())
    }

    fn fit(&self, generation: u64, best: Option<&Path>, out: &Path) -> Result<()> {
        let mut fit = python::script("fit.py");
        fit.args(self.export(generation, best)?).arg("--out").arg(out);
        fit.args(best.iter().flat_map(|&path| [Path::new("--start"), path]));
        fit.args(["--epochs", &self.epochs.to_string(), "--seed", &self.seed_for(generation, 0).to_string()]);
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
            at_once: self.cores,
            seed: self.seed_for(generation, 0),
        })?;
        std::fs::write(&path, if has_passed { PASSED } else { "failed\n" })
            .with_context(|| path.display().to_string())?;
        Ok(has_passed)
    }
}
