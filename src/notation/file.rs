//! A file's bytes as games. This needs the decoders, so of the wasm builds only the one for files has it.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::encoding::{Decoded, Encoding, decode};
use super::error::{Notice, ReadError, Remark};
use super::quota::check_length;
use super::reading::open;
use super::{Assume, Reading, read_text, renlib, sgf};

/// Reads a file in any supported format, told apart by content. Without an `encoding`, that is detected.
pub(crate) fn read_bytes(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    assume: &Assume,
) -> Result<Reading, ReadError> {
    check_length(bytes.len())?;
    let is_utf16 = |encoding| encoding == UTF_16LE || encoding == UTF_16BE;
    if renlib::recognises(bytes) && !encoding.is_some_and(is_utf16) {
        let library = renlib::parse(bytes)?;
        // All its texts are decoded together, since one alone is too short to tell its code page.
        let decoded = decode(&library.texts, encoding);
        let reading = open(vec![library.tree.with_texts(&decoded.text)], assume)?;
        return Ok(with_notices(reading, &decoded, encoding.is_some()));
    }
    let decoded = decode(bytes, encoding);
    // UTF-16 with no byte-order mark, read as anything else, has a zero byte in each letter of a move.
    if decoded.text.trim_end_matches('\0').contains('\0') && sgf::find_start(&decoded.text).is_none() {
        return Err(ReadError::NotText);
    }
    Ok(with_notices(read_text(&decoded.text, assume)?, &decoded, encoding.is_some()))
}

fn with_notices(mut reading: Reading, decoded: &Decoded<'_>, was_named: bool) -> Reading {
    let name = decoded.encoding.name();
    let is_guess = !was_named && ![UTF_8, UTF_16LE, UTF_16BE].contains(&decoded.encoding);
    let remark = if decoded.is_damaged { Some(Remark::DamagedText(name)) } else { None };
    let remark = remark.or(is_guess.then_some(Remark::GuessedEncoding(name)));
    reading.notices.extend(remark.map(|remark| Notice { game: None, remark }));
    reading
}
