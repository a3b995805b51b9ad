//! Turns self-play games into the samples that `python/samples.py` reads.
//!
//! After the header the file is 16-bit numbers, low byte first:
//!
//! 1. For each of the 65,536 ways to fill a straight line round a point, the number of its window.
//! 2. For each window, its recoloured twin and whether it has a stone.
//! 3. For each role and window, the window's terms.
//! 4. For each of the [`CANVASES`], how many positions it has, in two numbers, and then those positions.
//!
//! A position is its [`Facts`], then a [`cell`] and the classical policy for each point of the canvas, row by row.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::contender::{self, Contender};
use super::games::{self, SelfPlay};
use super::lessons;
use super::variations::Wanderer;
use crate::engine::board::{Board, mix};
use crate::engine::evaluate::{evaluate, threat_set};
use crate::engine::moves::Candidates;
use crate::engine::network::window::{ROLES, Windows, role};
use crate::engine::pattern::{EMPTY, WALL, stone_bits};
use crate::engine::rule_tables::RuleTables;
use crate::engine::search::SearchOptions;
use crate::engine::spot::{MAX_SIDE, Spot, Spots};
use crate::rules::{Player, Rules};

const HEADER: &[u8] = b"inarow-samples 3";
/// A board lies in the corner of the first of these squares that holds it, so that most samples stay small.
const CANVASES: [usize; 2] = [15, MAX_SIDE];
const JUDGING_NODES: u64 = 200;

/// The mover's role, the mover's and the waiter's sets of threats, the classical estimate, the mover's chance in
/// 32,767ths, and a zero that keeps the cells aligned.
type Facts = [i16; 6];

#[derive(clap::Args)]
pub(super) struct Args {
    /// Files of self-play games
    #[arg(required = true)]
    pub(super) games: Vec<PathBuf>,
    #[arg(long)]
    pub(super) out: PathBuf,
    /// Lines to try from each position, whose ends are samples too
    #[arg(long, default_value_t = 0)]
    pub(super) variations: u32,
    /// The engine that labels those ends, as in `duel`
    #[arg(long, default_value = "network")]
    pub(super) judge: String,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    games::spare(&args.out)?;
    let games = args.games.iter().map(|path| games::read(path)).collect::<Result<Vec<_>, _>>()?;
    ensure!(games.iter().any(|games| !games.is_empty()), "these files hold no game");
    let judge = Contender::parse(&args.judge, Rules::GOMOKU, JUDGING_NODES)?;
    ensure!(!judge.has_own_tables(), "--judge: the network corrects only the shipped classical weights");
    let mut canvases = CANVASES.map(|side| Canvas { side, positions: 0, numbers: Vec::new() });
    for (number, game) in (0..).zip(games.iter().flatten()) {
        let canvas = &mut canvases[usize::from(usize::from(game.rules.width()) > CANVASES[0])];
        canvas.add_game(game, args.variations, &judge, &mut Rng::with_seed(mix(mix(args.seed) ^ number)))?;
    }
    let unfinished = args.out.with_extension("part");
    write(&unfinished, &canvases)
        .and_then(|()| std::fs::rename(&unfinished, &args.out))
        .with_context(|| args.out.display().to_string())
}

fn write(path: &Path, canvases: &[Canvas]) -> std::io::Result<()> {
    let mut file = BufWriter::with_capacity(1 << 20, File::create(path)?);
    file.write_all(HEADER)?;
    let mut put = |numbers: &[i16]| numbers.iter().try_for_each(|number| file.write_all(&number.to_le_bytes()));
    let windows = Windows::new();
    put(&windows.numbers().map(u16::cast_signed))?;
    let by_role = ROLES.map(|(rule, mover)| windows.all(&RuleTables::shared(contender::usual(rule)), mover));
    by_role[0].iter().try_for_each(|window| put(&[window.recoloured.cast_signed(), window.has_stone.into()]))?;
    by_role.iter().flatten().try_for_each(|window| put(&window.terms.map(u16::cast_signed)))?;
    for canvas in canvases {
        put(&[canvas.positions as i16, (canvas.positions >> 16) as i16])?;
        put(&canvas.numbers)?;
    }
    file.flush()
}

struct Canvas {
    side: usize,
    positions: u32,
    numbers: Vec<i16>,
}

impl Canvas {
    fn add_game(&mut self, game: &SelfPlay, variations: u32, judge: &Contender, rng: &mut Rng) -> Result<()> {
        let mut wanderer = (variations > 0).then(|| Wanderer::new(game.rules)).transpose()?;
        let (table, options) = (judge.table(), SearchOptions { wants_score: true, ..SearchOptions::default() });
        let judged = |board: &Board| lessons::of_search(&judge.search_board(board.clone(), &table, options));
        lessons::each(game, |board, lesson| {
            let Some(chance) = lesson.chance else { return };
            self.add(board, (chance, lesson.best));
            if let Some(wanderer) = &mut wanderer {
                wanderer.catch_up(&game.turns[..board.stone_count()]);
                for _ in 0..variations {
                    wanderer.wander(rng, |board| self.add(board, judged(board)));
                }
            }
        });
        Ok(())
    }

    fn add(&mut self, board: &Board, (chance, best): (f32, Option<Spot>)) {
        let mover = board.mover();
        let chance = (chance * f32::from(i16::MAX)) as i16;
        let [own, other] = [mover, mover.other()].map(|player| threat_set(board, player) as i16);
        let facts: Facts = [role(board.tables().rule, mover) as i16, own, other, evaluate(board) as i16, chance, 0];
        self.numbers.extend(facts);
        let (candidates, width) = (Candidates::new(board), usize::from(board.rules().width()));
        for y in 0..self.side {
            for x in 0..self.side {
                let spot = Spot::new(x, y);
                let policy = if candidates.spots.contains(spot) { candidates.policy(board, spot) as i16 } else { 0 };
                let cell = if x.max(y) < width { cell(board, spot, &candidates.spots, best) } else { WALL as i16 };
                self.numbers.extend([cell, policy]);
            }
        }
        self.positions += 1;
    }
}

/// From the lowest bit: two for what is on the point, with the mover as X; one if it is a candidate move; and one
/// if the search chose it.
fn cell(board: &Board, spot: Spot, candidates: &Spots, best: Option<Spot>) -> i16 {
    let (mover, stone) = (board.mover(), board.line(spot, 0, 0) & WALL);
    if stone != EMPTY {
        return stone_bits(if stone == stone_bits(mover) { Player::X } else { Player::O }) as i16;
    }
    i16::from(candidates.contains(spot)) << 2 | i16::from(best == Some(spot)) << 3
}
