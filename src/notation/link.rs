//! A whole record as a short text that is safe in a URL's fragment: a version, a stream of bits, and a checksum.
//!
//! In version 1 a node's text is its comment. In version 2 it is the node's SGF properties, and those of the root hold
//! the game's details too. A record that fits version 1 is written so, which older copies of the site can open.

use super::draft::{Draft, Step};
use super::error::ReadError;
use super::quota::Quota;
use super::sgf;
use crate::record::{Forfeit, Info, NodeId, Notes, Record, Visit};
use crate::rules::{Ending, Move, Player, Rule, Rules, list};

const WITH_COMMENTS: &str = "v1.";
const WITH_PROPERTIES: &str = "v2.";
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS: u32 = 6;
const CHECKSUM_DIGITS: usize = 3;
/// Chat programs drop a final `-` or `_` from a link, so the checksum keeps to letters and digits.
const CHECKSUM_BASE: u32 = 62;
/// The stored order, which may only be added to.
const RULES: [Rule; 6] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Omok, Rule::Caro, Rule::CaroExact];
const FORFEITS: [Option<Forfeit>; 5] = [
    None,
    Some(Forfeit { winner: Player::X, by: Ending::Resignation }),
    Some(Forfeit { winner: Player::O, by: Ending::Resignation }),
    Some(Forfeit { winner: Player::X, by: Ending::Time }),
    Some(Forfeit { winner: Player::O, by: Ending::Time }),
];
const SIDE_BITS: u32 = 5;
const SMALL_BITS: u32 = 3;

// A symbol is one of these, or `FIRST_CELL` plus a cell index.
const END: usize = 0;
const PASS: usize = 1;
const OPEN: usize = 2;
const CLOSE: usize = 3;
const COMMENT: usize = 4;
const FIRST_CELL: usize = 5;
/// Ends a text; no UTF-8 holds it.
const TEXT_END: usize = 0xff;

pub(crate) fn encode(record: &Record) -> String {
    let (rules, start, no_info) = (record.rules(), record.start(), Info::default());
    let symbol_bits = symbol_bits(rules);
    let is_plain = fits_version_1(record);
    let (info, details) = if is_plain { (&record.info, &no_info) } else { (&no_info, &record.info) };
    let text_of = |id, details| {
        let notes = record.notes(id);
        if is_plain { notes.comment.clone() } else { sgf::notes_text(rules, notes, details) }
    };
    let version = if is_plain { WITH_COMMENTS } else { WITH_PROPERTIES };
    let mut out = Writer { text: version.into(), pending: 0, count: 0 };
    out.put(rules.width().into(), SIDE_BITS);
    out.put(rules.height().into(), SIDE_BITS);
    out.put(rules.run().into(), SMALL_BITS);
    out.put(RULES.iter().position(|&rule| rule == rules.rule()).unwrap_or(0), SMALL_BITS);
    out.put(FORFEITS.iter().position(|&forfeit| forfeit == info.forfeit).unwrap_or(0), SMALL_BITS);
    out.put((start.turn() == Player::O).into(), 1);
    for text in [&info.title, &info.players[0], &info.players[1]] {
        out.put((!text.is_empty()).into(), 1);
        out.put_text(text);
    }
    for (point, stone) in start.board().stones() {
        out.put(FIRST_CELL + rules.index_of(point), symbol_bits);
        out.put((stone == Player::O).into(), 1);
    }
    out.put(END, symbol_bits);
    out.put_comment(&text_of(NodeId::ROOT, details), symbol_bits);
    for visit in record.walk() {
        match visit {
            Visit::Open => out.put(OPEN, symbol_bits),
            Visit::Close => out.put(CLOSE, symbol_bits),
            Visit::Node { id, play, .. } => {
                out.put(play.point().map_or(PASS, |point| FIRST_CELL + rules.index_of(point)), symbol_bits);
                out.put_comment(&text_of(id, &no_info), symbol_bits);
            }
        }
    }
    out.put(END, symbol_bits);
    out.put(0, DIGIT_BITS - 1);
    let checksum = checksum(out.text.as_bytes());
    out.text.extend(checksum.map(char::from));
    out.text
}

fn fits_version_1(record: &Record) -> bool {
    let Info { ranks, event, date, result, .. } = &record.info;
    let is_comment = |id| {
        let Notes { comment: _, glyph, labels, marks, lines, unused } = record.notes(id);
        glyph.is_none() && labels.len() + marks.len() + lines.len() + unused.len() == 0
    };
    ranks.iter().chain([event, date, result]).all(String::is_empty)
        && is_comment(NodeId::ROOT)
        && record.walk().all(|visit| if let Visit::Node { id, .. } = visit { is_comment(id) } else { true })
}

/// Reads what [`encode`] wrote, checking every move.
#[cfg(any(test, feature = "fuzz"))]
pub(crate) fn decode(code: &str) -> Result<Record, ReadError> {
    match parse(code)?.open(&super::Assume::default())? {
        (record, remarks) if remarks.is_empty() => Ok(record),
        _ => Err(ReadError::DamagedLink),
    }
}

/// The code in a pasted link, or a bare code.
pub(super) fn find(text: &str) -> Option<&str> {
    const SHORTEST_BODY: usize = 9;
    let text = text.trim();
    let fragment = text.rsplit('#').next().filter(|_| !text.contains(char::is_whitespace))?;
    fragment.split(['=', '&']).find(|code| {
        split_version(code)
            .is_some_and(|body| body.len() >= SHORTEST_BODY && body.bytes().all(|it| digit(it).is_some()))
    })
}

/// If `text` is a link, the moves to the position that it was shared from.
pub(crate) fn shown(text: &str) -> Option<Vec<Move>> {
    let moves = find(text).and(text.trim().split('&').find_map(|field| field.strip_prefix("show=")))?;
    list::read(&moves.replace('+', " ")).ok()
}

/// What follows `v`, a number and a full stop.
fn split_version(code: &str) -> Option<&str> {
    let (version, body) = code.strip_prefix('v')?.split_once('.')?;
    version.parse::<u8>().ok().map(|_| body)
}

pub(super) fn parse(code: &str) -> Result<Draft, ReadError> {
    let is_plain = code.starts_with(WITH_COMMENTS);
    if !is_plain && !code.starts_with(WITH_PROPERTIES) {
        return Err(if split_version(code).is_some() { ReadError::NewerLink } else { ReadError::DamagedLink });
    }
    let (signed, sum) = code.as_bytes().split_last_chunk().ok_or(ReadError::DamagedLink)?;
    let digits =
        signed.get(WITH_COMMENTS.len()..).filter(|_| checksum(signed) == *sum).ok_or(ReadError::DamagedLink)?;
    let mut bits = Reader { digits: digits.iter(), pending: 0, count: 0 };
    let mut draft = Draft::new();
    let rules = read_start(&mut bits, &mut draft).ok_or(ReadError::DamagedLink)?;
    let (mut node, mut forks, mut quota) = (0, Vec::new(), Quota::default());
    loop {
        match bits.take(symbol_bits(rules)).ok_or(ReadError::DamagedLink)? {
            END => return Ok(draft),
            OPEN => {
                quota.check_depth(forks.len())?;
                forks.push(node);
            }
            CLOSE => node = forks.pop().ok_or(ReadError::DamagedLink)?,
            COMMENT => {
                let text = bits.take_text().ok_or(ReadError::DamagedLink)?;
                if is_plain {
                    draft.notes(node).comment = text;
                } else {
                    sgf::parse_notes(&text, &mut draft, node, &mut quota).map_err(|_| ReadError::DamagedLink)?;
                }
            }
            symbol => {
                quota.take_node()?;
                let point = symbol.checked_sub(FIRST_CELL).map(|cell| rules.point_at(cell));
                let play = point.map_or(Some(Move::Pass), |point| point.map(Move::Place));
                node = draft.add(node, Step::Play(play.ok_or(ReadError::DamagedLink)?));
            }
        }
    }
}

fn read_start(bits: &mut Reader<'_>, draft: &mut Draft) -> Option<Rules> {
    let (width, height, run) = (bits.take(SIDE_BITS)? as u8, bits.take(SIDE_BITS)? as u8, bits.take(SMALL_BITS)? as u8);
    let rules = Rules::new(width, height, run, *RULES.get(bits.take(SMALL_BITS)?)?).ok()?;
    (draft.size, draft.run, draft.rule) = (Some((width, height)), Some(run), Some(rules.rule()));
    draft.info.forfeit = *FORFEITS.get(bits.take(SMALL_BITS)?)?;
    draft.first = Some(Player::BOTH[bits.take(1)?]);
    let [x, o] = &mut draft.info.players;
    for text in [&mut draft.info.title, x, o] {
        if bits.take(1)? == 1 {
            *text = bits.take_text()?;
        }
    }
    while let Some(cell) = bits.take(symbol_bits(rules))?.checked_sub(FIRST_CELL) {
        let point = rules.point_at(cell)?;
        draft.set_stones(height - 1 - point.row(), 1 << point.column(), Some(Player::BOTH[bits.take(1)?]));
    }
    Some(rules)
}

const fn symbol_bits(rules: Rules) -> u32 {
    (FIRST_CELL + rules.area() - 1).ilog2() + 1
}

/// FNV-1a.
pub(super) fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_DIGITS] {
    let mut hash = bytes.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    std::array::from_fn(|_| {
        let digit = DIGITS[(hash % CHECKSUM_BASE) as usize];
        hash /= CHECKSUM_BASE;
        digit
    })
}

const fn digit(letter: u8) -> Option<u8> {
    match letter {
        b'A'..=b'Z' => Some(letter - b'A'),
        b'a'..=b'z' => Some(letter - b'a' + 26),
        b'0'..=b'9' => Some(letter - b'0' + 52),
        b'-' => Some(62),
        b'_' => Some(63),
        _ => None,
    }
}

struct Writer {
    text: String,
    /// The low `count` bits are not yet written.
    pending: usize,
    count: u32,
}

impl Writer {
    fn put(&mut self, value: usize, bits: u32) {
        (self.pending, self.count) = (self.pending << bits | value, self.count + bits);
        while self.count >= DIGIT_BITS {
            self.count -= DIGIT_BITS;
            self.text.push(DIGITS[(self.pending >> self.count) % DIGITS.len()].into());
        }
    }

    fn put_text(&mut self, text: &str) {
        if !text.is_empty() {
            text.bytes().for_each(|byte| self.put(byte.into(), u8::BITS));
            self.put(TEXT_END, u8::BITS);
        }
    }

    fn put_comment(&mut self, comment: &str, symbol_bits: u32) {
        if !comment.is_empty() {
            self.put(COMMENT, symbol_bits);
            self.put_text(comment);
        }
    }
}

struct Reader<'a> {
    digits: std::slice::Iter<'a, u8>,
    /// The low `count` bits are not yet taken.
    pending: usize,
    count: u32,
}

impl Reader<'_> {
    fn take(&mut self, bits: u32) -> Option<usize> {
        while self.count < bits {
            self.pending = self.pending << DIGIT_BITS | usize::from(digit(*self.digits.next()?)?);
            self.count += DIGIT_BITS;
        }
        self.count -= bits;
        Some(self.pending >> self.count & ((1 << bits) - 1))
    }

    fn take_text(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        loop {
            match self.take(u8::BITS)? {
                TEXT_END => return String::from_utf8(bytes).ok(),
                byte => bytes.push(byte as u8),
            }
        }
    }
}
