//! Self-play games, and their file.
//!
//! A line is one game: the format's version, the rule, the board's side, then each turn as `played`, or as
//! `played:best:score` where it was searched. Version 1 has no side, and is always 15x15.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{Read as _, Write as _};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use super::boards::Boards;
use super::contender::{self, Contender};
use crate::engine::board::{Board, mix};
use crate::engine::classical::UNIT;
use crate::engine::evaluate::evident_win;
use crate::engine::moves::{Candidates, root_moves};
use crate::engine::score::Score;
use crate::engine::search::SearchOptions;
use crate::rules::{Game, Move, Point, Rules};

const VERSION: &str = "v2";
const READ_VERSIONS: [&str; 2] = ["v1", VERSION];
const OPENING_MARGIN: Score = 350;
/// A game this long is a draw in all but name.
const LONGEST_GAME: usize = 110;
/// One move in this many is a plausible one picked by chance, since a search meets such moves too.
const STRAY_EVERY: u32 = 20;
const STRAY_SPREAD: i32 = 4 * UNIT;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file of games. One that is short of its number is carried on
    pub(super) out: PathBuf,
    /// The engine, as in `duel`
    #[arg(long, default_value = "network")]
    pub(super) engine: String,
    #[command(flatten)]
    pub(super) boards: Boards,
    #[arg(long, default_value_t = 1_000)]
    pub(super) games: u64,
    /// Nodes for each move
    #[arg(long, default_value_t = 10_000)]
    pub(super) nodes: u64,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

pub(super) struct Turn {
    pub(super) played: Point,
    /// The search's move and score.
    pub(super) verdict: Option<(Point, Score)>,
}

pub(super) struct SelfPlay {
    pub(super) rules: Rules,
    pub(super) turns: Vec<Turn>,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let engine = args.boards.contender(&args.engine, args.nodes)?;
    let (mut file, played) = resume(&args.out)?;
    for number in played + 1..=args.games {
        // Each game has its own seed, so a file comes out the same however often it was interrupted.
        let rng = &mut Rng::with_seed(mix(mix(args.seed) ^ number));
        let line = play(&engine, args.boards.draw(rng), rng).to_line();
        file.write_all(line.as_bytes()).with_context(|| args.out.display().to_string())?;
        if number % 1_000 == 0 {
            eprintln!("{}: {number} of {} games", args.out.display(), args.games);
        }
    }
    Ok(())
}

/// Opens a file of games to add to, less any game that was cut short, and counts the games in it.
fn resume(path: &Path) -> Result<(File, u64)> {
    let name = || path.display().to_string();
    let mut file = File::options().create(true).read(true).append(true).open(path).with_context(name)?;
    let mut text = String::new();
    file.read_to_string(&mut text).with_context(name)?;
    let (whole, rest) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
    let played = parse(path, whole)?.len();
    let is_cut_short = rest.starts_with(VERSION) || VERSION.starts_with(rest);
    ensure!(is_cut_short, "{}: its last line is not a {VERSION} self-play game", name());
    file.set_len(whole.len() as u64).with_context(name)?;
    Ok((file, played as u64))
}

fn play(engine: &Contender, rules: Rules, rng: &mut Rng) -> SelfPlay {
    let mut game = engine.opening(rules, OPENING_MARGIN, rng);
    let opening = game.moves().iter().filter_map(|played| played.point());
    let mut turns: Vec<Turn> = opening.map(|played| Turn { played, verdict: None }).collect();
    let table = engine.table();
    while turns.len() < LONGEST_GAME && game.outcome().is_none() {
        let board = engine.board(&game);
        if evident_win(&board).is_some() {
            break;
        }
        let is_forced = board.five_point(game.turn().other()).is_some();
        let search =
            engine.search(&game, &table, SearchOptions { wants_score: !is_forced, ..SearchOptions::default() });
        let Move::Place(best) = search.best_move() else { break };
        let played = if rng.u32(..STRAY_EVERY) == 0 { stray(&board, rng).unwrap_or(best) } else { best };
        turns.push(Turn { played, verdict: (!is_forced).then_some((best, search.score())) });
        if game.play(played).is_err() {
            break;
        }
    }
    SelfPlay { rules, turns }
}

fn stray(board: &Board, rng: &mut Rng) -> Option<Point> {
    let candidates = Candidates::new(board);
    let moves = root_moves(board).into_iter();
    moves.max_by_key(|&spot| candidates.policy(board, spot) + rng.i32(0..STRAY_SPREAD)).map(Point::from)
}

impl SelfPlay {
    fn to_line(&self) -> String {
        let mut line = format!("{VERSION} {} {}", self.rules.rule(), self.rules.width());
        for Turn { played, verdict } in &self.turns {
            let verdict = verdict.map(|(best, score)| format!(":{best}:{score}"));
            write!(line, " {played}{}", verdict.unwrap_or_default()).ok();
        }
        line + "\n"
    }

    fn from_line(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let (version, rule) = (words.next()?, words.next()?.parse().ok()?);
        READ_VERSIONS.contains(&version).then_some(())?;
        let side = if version == "v1" { contender::SIDE } else { words.next()?.parse().ok()? };
        let rules = contender::rules(rule, side).ok()?;
        let mut game = Game::new(rules);
        let turn = |word: &str| {
            let (played, verdict) = match *word.split(':').collect::<Vec<_>>() {
                [played] => (played, None),
                [played, best, score] => (played, Some((best.parse().ok()?, score.parse::<i16>().ok()?.into()))),
                _ => return None,
            };
            let played: Point = played.parse().ok()?;
            verdict.is_none_or(|(best, _): (Point, Score)| game.check(best.into()).is_ok()).then_some(())?;
            game.play(played).ok().map(|()| Turn { played, verdict })
        };
        Some(Self { rules, turns: words.map(turn).collect::<Option<_>>()? })
    }
}

pub(super) fn read(path: &Path) -> Result<Vec<SelfPlay>> {
    parse(path, &std::fs::read_to_string(path).with_context(|| path.display().to_string())?)
}

/// Games take hours to play, so no other output may replace them.
pub(super) fn spare(out: &Path) -> Result<()> {
    // The first word tells, even of a file whose last game was cut short.
    let mut start = Vec::new();
    _ = File::open(out).and_then(|file| file.take(64).read_to_end(&mut start));
    let start = String::from_utf8_lossy(&start);
    let first_word = start.trim_start_matches('\u{feff}').split_whitespace().next();
    let holds_games = first_word.is_some_and(|word| READ_VERSIONS.contains(&word));
    ensure!(!holds_games, "--out: {} holds self-play games, so name another file", out.display());
    Ok(())
}

fn parse(path: &Path, text: &str) -> Result<Vec<SelfPlay>> {
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let bad = |number| format!("{}: line {number} is not a {VERSION} self-play game", path.display());
    lines.map(|(line, number)| SelfPlay::from_line(line).with_context(|| bad(number))).collect()
}
