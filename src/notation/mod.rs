//! Games as text and files. `docs/formats.md` describes each format.
//!
//! Every parser yields unchecked [`draft::Draft`]s; one place then picks the rule and checks the moves.

// What only the page uses is checked for dead code by the wasm build.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod draft;
mod encoding;
mod error;
pub(crate) mod link;
mod move_list;
mod playok;
mod psq;
mod renlib;
mod sgf;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use crate::record::Record;
use crate::rules::{Rule, Rules, UnknownName, find_named};
use draft::Draft;
pub(crate) use error::{Notice, ReadError, Remark, WriteError};
pub(crate) use move_list::read_moves;

/// The longest input that is read.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// The most moves in one input, counting every variation of every game.
const MAX_NODES: usize = 1_000_000;
const MAX_GAMES: usize = 100_000;

/// What the reader is told about a file. `rule`, `size` and `run` override what the file stores.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Assume {
    pub(crate) rule: Option<Rule>,
    /// Columns and rows.
    pub(crate) size: Option<(u8, u8)>,
    pub(crate) run: Option<u8>,
    /// Used, in place of 15x15 freestyle, where both the file and the overrides are silent.
    pub(crate) prefer: Option<Rules>,
}

/// The games in a file, at least one, and what a person should be told about them.
#[derive(Debug)]
pub(crate) struct Reading {
    pub(crate) games: Vec<Record>,
    pub(crate) notices: Vec<Notice>,
}

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// The main line, as `h8 i9 j10`.
    Moves,
    /// Everything in a record.
    Sgf,
    /// The board size, the main line and the names.
    Psq,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Moves => "moves",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        })
    }
}

impl FromStr for Format {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        find_named("format", text, &[Self::Moves, Self::Sgf, Self::Psq])
    }
}

/// Reads a file in any supported format and encoding, told apart by content.
pub(crate) fn read_bytes(bytes: &[u8], assume: &Assume) -> Result<Reading, ReadError> {
    check_length(bytes.len())?;
    if renlib::recognises(bytes) {
        open(&[renlib::parse(bytes)?], assume)
    } else {
        read_text(&encoding::decode(bytes), assume)
    }
}

/// Reads a move list, SGF, psq, PlayOK text or a share link, told apart by content.
pub(crate) fn read(text: &str, assume: &Assume) -> Result<Reading, ReadError> {
    check_length(text.len())?;
    read_text(text, assume)
}

/// Writes a record, with no final line break in a move list.
pub(crate) fn write(record: &Record, format: Format) -> Result<String, WriteError> {
    let start = record.start();
    match format {
        Format::Sgf => Ok(sgf::write(record)),
        _ if start.board().stone_count() > 0 || start.turn() != crate::rules::Player::X => Err(WriteError::SetUp),
        Format::Moves => Ok(move_list::write(record)),
        Format::Psq => psq::write(record),
    }
}

const fn check_length(length: usize) -> Result<(), ReadError> {
    if length > MAX_BYTES { Err(ReadError::TooManyBytes) } else { Ok(()) }
}

fn read_text(text: &str, assume: &Assume) -> Result<Reading, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    // A name or a comment may quote another format, so the one that starts first decides.
    let sgf_start = sgf::find_start(text);
    let head = &text[..sgf_start.unwrap_or(text.len())];
    if let Some(start) = psq::find_start(head) {
        open(&[psq::parse(&text[start..])?], assume)
    } else if let Some(start) = sgf_start {
        open(&sgf::parse(text, start)?, assume)
    } else if let Some(code) = link::find(text) {
        open(&[link::parse(code)?], assume)
    } else if playok::recognises(text) {
        open(&playok::parse(text)?, assume)
    } else {
        move_list::read(text, assume)
    }
}

/// Opens every game that is legal. If none is, the first one's fault is the error.
fn open(drafts: &[Draft], assume: &Assume) -> Result<Reading, ReadError> {
    let mut reading = Reading { games: Vec::new(), notices: Vec::new() };
    let mut first_error = None;
    for (index, draft) in drafts.iter().enumerate() {
        match draft.open(assume) {
            Ok((record, remarks)) => {
                let game = Some(reading.games.len());
                reading.notices.extend(remarks.into_iter().map(|remark| Notice { game, remark }));
                reading.games.push(record);
            }
            Err(error) => {
                first_error.get_or_insert_with(|| error.clone());
                reading.notices.push(Notice { game: None, remark: Remark::GameLeftOut { number: index + 1, error } });
            }
        }
    }
    if reading.games.is_empty() { Err(first_error.unwrap_or(ReadError::NoGame)) } else { Ok(reading) }
}

/// Counts what a parser has produced, so that it stops at the limits before any move is checked.
#[derive(Default)]
struct Quota {
    nodes: usize,
    games: usize,
}

impl Quota {
    const fn take_node(&mut self) -> Result<(), ReadError> {
        self.nodes += 1;
        if self.nodes > MAX_NODES { Err(ReadError::TooManyMoves) } else { Ok(()) }
    }

    fn take_game(&mut self) -> Result<Draft, ReadError> {
        self.games += 1;
        if self.games > MAX_GAMES { Err(ReadError::TooManyGames) } else { Ok(Draft::new()) }
    }
}

/// Lines ended in any system's way, trimmed, without the blank ones.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).map(str::trim).filter(|line| !line.is_empty())
}
