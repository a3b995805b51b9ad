//! Games as text and files. `docs/formats.md` describes each format.
//!
//! Every parser yields unchecked [`draft::Draft`]s; one place then picks the rule and checks the moves.

#[cfg(any(feature = "files", not(target_arch = "wasm32")))]
mod contest;
mod draft;
#[cfg(any(feature = "files", not(target_arch = "wasm32")))]
mod encoding;
mod error;
#[cfg(any(feature = "files", not(target_arch = "wasm32")))]
mod file;
mod limits;
pub(crate) mod link;
mod losses;
mod move_list;
mod playok;
mod psq;
mod quota;
mod reading;
#[cfg(any(feature = "files", not(target_arch = "wasm32")))]
mod renlib;
#[cfg(any(test, feature = "fuzz"))]
pub mod round_trip;
mod sgf;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "files", not(target_arch = "wasm32")))]
mod yixin;

use std::fmt;
use std::str::FromStr;

use crate::record::Record;
use crate::rules::{Player, UnknownName, find_named};
pub(crate) use draft::Assume;
#[cfg(any(feature = "web", test))]
pub(crate) use error::{BadMove, Cause};
pub(crate) use error::{Notice, ReadError, WriteError};
use error::{Remark, excerpt};
pub(crate) use limits::MAX_BYTES;
#[cfg(any(feature = "site", not(target_arch = "wasm32")))]
pub(crate) use limits::MAX_NODES;
pub(crate) use losses::losses;
pub(crate) use move_list::{move_list_lines, read_moves};
use quota::{Quota, check_length};
pub(crate) use reading::Reading;
use reading::open;
#[cfg(any(feature = "files", not(target_arch = "wasm32")))]
pub(crate) use {
    encoding::{Encoding, decode, encoding_named},
    file::read_bytes,
};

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
        // Wherever a person names a format, a picture is on offer too.
        find_named("format", text, &[Self::Moves, Self::Sgf, Self::Psq])
            .map_err(|_| UnknownName::new("format", text, "moves, sgf, psq or svg"))
    }
}

/// Reads SGF that [`write`] wrote. No limit applies, since a study may have grown past the limits since it was opened.
pub(crate) fn read_own(sgf: &str, assume: &Assume) -> Result<Record, ReadError> {
    let draft = sgf::parse(sgf, Quota::UNLIMITED)?.pop().ok_or(ReadError::NoGame)?;
    Ok(draft.open(assume)?.0)
}

/// Reads any of the text formats or a share link, told apart by content.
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
    let (title, drafts) = if let Some(start) = psq::find_start(head) {
        (&text[..start], psq::parse(&text[start..])?)
    } else if let Some(found) = read_rare(head, text) {
        found?
    } else if sgf_start.is_some() {
        (head, sgf::parse(text, Quota::default())?)
    } else if let Some(code) = link::find(text) {
        ("", vec![link::parse(code)?])
    } else if playok::recognises(text) {
        ("", playok::parse(text)?)
    } else {
        return move_list::read(text, assume);
    };
    let mut reading = open(drafts, assume)?;
    let doubtful = lines(title).find(|line| move_list::holds_move(line));
    reading.notices.extend(doubtful.map(|line| Notice { game: None, remark: Remark::TextIgnored(excerpt(line)) }));
    Ok(reading)
}

/// The title and the games, if `text` is a format that only files come in. `head` is what stands before any SGF.
#[cfg(any(feature = "files", not(target_arch = "wasm32")))]
fn read_rare<'a>(head: &'a str, text: &'a str) -> Option<Result<(&'a str, Vec<draft::Draft>), ReadError>> {
    if contest::recognises(head) {
        return Some(contest::parse(text).map(|drafts| (head.split('{').next().unwrap_or(""), drafts)));
    }
    Some(yixin::parse(text)?.map(|draft| (text, vec![draft])))
}

/// The element has no room for those formats, and refuses them as lists with no moves.
#[cfg(all(not(feature = "files"), target_arch = "wasm32"))]
const fn read_rare<'a>(_head: &'a str, _text: &'a str) -> Option<Result<(&'a str, Vec<draft::Draft>), ReadError>> {
    None
}

/// Lines ended in any system's way, trimmed, without the blank ones.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).map(str::trim).filter(|line| !line.is_empty())
}
