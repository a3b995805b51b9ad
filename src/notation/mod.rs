//! Games as text and files. `docs/formats.md` describes each format.
//!
//! Every parser yields unchecked [`draft::Draft`]s; one place then picks the rule and checks the moves.

mod draft;
mod encoding;
mod error;
mod limits;
pub(crate) mod link;
mod move_list;
mod playok;
mod psq;
mod quota;
mod reading;
mod renlib;
#[cfg(any(test, feature = "fuzz"))]
pub mod round_trip;
mod sgf;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use crate::record::Record;
use crate::rules::{Player, UnknownName, find_named};
pub(crate) use draft::Assume;
pub(crate) use encoding::decode;
#[cfg(any(feature = "web", test))]
pub(crate) use error::{BadMove, Cause};
pub(crate) use error::{Notice, ReadError, WriteError};
pub(crate) use limits::MAX_BYTES;
pub(crate) use move_list::{move_list_lines, read_moves};
use quota::check_length;
pub(crate) use reading::Reading;
use reading::open;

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
    if renlib::recognises(bytes) { open(&[renlib::parse(bytes)?], assume) } else { read_text(&decode(bytes), assume) }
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
        _ if start.board().stone_count() > 0 || start.turn() != Player::X => Err(WriteError::SetUp),
        Format::Moves => Ok(move_list::write(record)),
        Format::Psq => psq::write(record),
    }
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
