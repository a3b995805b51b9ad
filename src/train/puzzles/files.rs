//! The collection's index and pieces, each a JSON array with one string to a line.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::puzzle::Puzzle;
use super::themes::Theme;
use crate::rules::{Game, Move, Rules, list};
use crate::train::contender;

const PIECE: usize = 100;

/// A folder without an index holds no puzzles yet.
pub(crate) fn read(folder: &Path) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    if !folder.join("index.json").exists() {
        return Ok(puzzles);
    }
    for (number, entries) in read_strings(&folder.join("index.json"))?.chunks(PIECE).enumerate() {
        let piece = read_strings(&folder.join(format!("{number}.json")))?;
        ensure!(piece.len() >= entries.len(), "{number}.json has fewer puzzles than the index lists");
        for (entry, moves) in entries.iter().zip(piece) {
            puzzles.push(parse(entry, &moves).with_context(|| format!("puzzle {}", puzzles.len() + 1))?);
        }
    }
    Ok(puzzles)
}

/// The index is written last, so it never lists a puzzle that the pieces lack.
pub(super) fn write(folder: &Path, puzzles: &[Puzzle]) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    for (number, piece) in puzzles.chunks(PIECE).enumerate() {
        let lines = piece.iter().map(|puzzle| format!("{} {}", puzzle.solution, list::write(puzzle.game.moves())));
        write_strings(&folder.join(format!("{number}.json")), lines)?;
    }
    write_strings(&folder.join("index.json"), puzzles.iter().map(entry))
}

pub(super) fn entry(puzzle: &Puzzle) -> String {
    let themes: Vec<&str> = puzzle.themes.iter().map(|theme| theme.name()).collect();
    format!(
        "{:08x} {} {} {} {} {}",
        puzzle.id(),
        if puzzle.is_tic_tac_toe() { "tic-tac-toe".into() } else { puzzle.game.rules().rule().to_string() },
        if puzzle.is_win { "win" } else { "defend" },
        puzzle.turns,
        puzzle.rating,
        if themes.is_empty() { "-".into() } else { themes.join(",") },
    )
}

fn parse(line: &str, moves: &str) -> Result<Puzzle> {
    let [_, rule, goal, turns, rating, themes] = line.split(' ').collect::<Vec<_>>()[..] else {
        bail!("`{line}` does not have six words");
    };
    let moves: Vec<Move> = list::read(moves)?;
    let (&solution, moves) = moves.split_first().context("there is no solution")?;
    let mut game = Game::new(match rule {
        "tic-tac-toe" => Rules::TIC_TAC_TOE,
        _ => contender::rules(rule.parse()?, contender::SIDE)?,
    });
    moves.iter().try_for_each(|&play| game.play(play))?;
    let themes = Theme::ALL.into_iter().filter(|theme| themes.split(',').any(|name| name == theme.name())).collect();
    let puzzle =
        Puzzle { game, is_win: goal == "win", turns: turns.parse()?, solution, rating: rating.parse()?, themes };
    ensure!(entry(&puzzle) == line, "`{line}` should read `{}`", entry(&puzzle));
    Ok(puzzle)
}

/// No string holds a quotation mark or an escape.
fn read_strings(path: &Path) -> Result<Vec<String>> {
    let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    ensure!(text.starts_with('[') && text.trim_end().ends_with(']'), "{}: not a JSON array", path.display());
    Ok(text.split('"').skip(1).step_by(2).map(String::from).collect())
}

/// The file is replaced in one step, so a run can be stopped at any time.
fn write_strings(path: &Path, strings: impl Iterator<Item = String>) -> Result<()> {
    let lines: Vec<String> = strings.map(|string| format!("  \"{string}\"")).collect();
    let draft = path.with_extension("part");
    std::fs::write(&draft, format!("[\n{}\n]\n", lines.join(",\n")))
        .and_then(|()| std::fs::rename(&draft, path))
        .with_context(|| path.display().to_string())
}
