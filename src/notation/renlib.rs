//! RenLib libraries: a tree of 15x15 positions, depth first, two bytes a node.

use super::draft::{Draft, Step};
use super::error::ReadError;
use super::quota::Quota;
use crate::record::Shape;
use crate::rules::{Move, Point, Rule};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
const SIDE: u8 = 15;
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the second extension byte.
const HAS_LABEL: u8 = 0x01;
/// Splits a comment's title from its body.
const TITLE_END: u8 = 0x08;
/// Set in the last letter of an old comment.
const LAST_LETTER: u8 = 0x80;

/// A library whose texts are yet to be decoded.
pub(super) struct Library {
    pub(super) tree: Tree,
    /// Each ends in a zero byte.
    pub(super) texts: Vec<u8>,
}

pub(super) struct Tree {
    draft: Draft,
    /// For each text, its node and, if it is a label, its point.
    places: Vec<(usize, Option<Point>)>,
}

impl Tree {
    pub(super) fn with_texts(mut self, texts: &str) -> Draft {
        for ((node, point), text) in self.places.into_iter().zip(texts.split('\0').map(str::trim)) {
            match point {
                Some(point) if self.draft.notes(node).add_label(point, text.into()) => {}
                Some(_) => self.draft.leave_out_note(text),
                None => self.draft.notes(node).append_comment(text),
            }
        }
        self.draft
    }
}

/// The oldest libraries have no header. They start in the centre, an `x`, with flags that text does not have there.
pub(super) fn recognises(bytes: &[u8]) -> bool {
    let is_headerless =
        matches!(bytes, [CENTRE, flags, ..] if flags & 0x07 == 0) && (bytes.contains(&0) || bytes == [CENTRE, IS_LEAF]);
    bytes.starts_with(MAGIC) || is_headerless
}

pub(super) fn parse(bytes: &[u8]) -> Result<Library, ReadError> {
    let mut quota = Quota::default();
    let mut draft = quota.take_game()?;
    (draft.size, draft.likely_rule, draft.is_library) = (Some((SIDE, SIDE)), Some(Rule::Renju), true);
    let header = if bytes.starts_with(MAGIC) { HEADER_LENGTH } else { 0 };
    let mut rest = bytes.get(header..).ok_or(ReadError::CutShort)?;
    let (mut parent, mut forks) = (0, Vec::new());
    let (mut places, mut texts) = (Vec::new(), Vec::new());
    while let Some((&[code, flags], after)) = rest.split_first_chunk() {
        rest = after;
        let point = code.checked_sub(1).map(|code| Point::new(code % 16, code / 16));
        let step = match point {
            None if draft.nodes.len() == 1 => Step::Stay,
            None => Step::Play(Move::Pass),
            Some(_) if flags & IS_NO_MOVE != 0 => Step::Stay,
            Some(point) => Step::FromTop { column: point.column(), row: point.row() },
        };
        quota.take_node()?;
        let node = draft.add(parent, step);
        if let Some(point) = point.filter(|_| flags & IS_MARKED != 0) {
            draft.notes(node).add_mark(point, Shape::Triangle);
        }
        let [comment, label] = take_extras(&mut rest, flags)?;
        // A label stands on the move's point while that move is yet to be played.
        let label_place = (if point.is_some() { parent } else { node }, point);
        for (text, place) in [(comment, (node, None)), (label, label_place)] {
            if !text.is_empty() {
                places.push(place);
                let letters = text.into_iter().filter(|byte| !matches!(byte, 0 | b'\r'));
                texts.extend(letters.map(|byte| if byte == TITLE_END { b'\n' } else { byte }).chain([0]));
            }
        }
        if flags & HAS_SIBLING != 0 {
            forks.push(parent);
        }
        parent = if flags & IS_LEAF == 0 { node } else { forks.pop().unwrap_or(0) };
    }
    Ok(Library { tree: Tree { draft, places }, texts })
}

/// Takes what follows a node's two bytes: its comment and its label.
fn take_extras(rest: &mut &[u8], flags: u8) -> Result<[Vec<u8>; 2], ReadError> {
    let mut has_label = false;
    if flags & HAS_EXTENSION != 0 {
        let (&[_, extension], after) = rest.split_first_chunk().ok_or(ReadError::CutShort)?;
        (*rest, has_label) = (after, extension & HAS_LABEL != 0);
    }
    let comment = if flags & HAS_COMMENT != 0 {
        take_text(rest, |byte| byte == 0)?
    } else if flags & HAS_OLD_COMMENT != 0 {
        take_text(rest, |byte| byte & LAST_LETTER != 0)?
    } else {
        Vec::new()
    };
    Ok([comment, if has_label { take_text(rest, |byte| byte == 0)? } else { Vec::new() }])
}

/// Text is padded to an even length, counting the byte that ends it.
fn take_text(rest: &mut &[u8], is_end: fn(u8) -> bool) -> Result<Vec<u8>, ReadError> {
    let end = rest.iter().position(|&byte| is_end(byte)).ok_or(ReadError::CutShort)?;
    let mut text = rest[..end].to_vec();
    text.extend(Some(rest[end] & !LAST_LETTER).filter(|&letter| letter != 0));
    *rest = rest.get((end + 1).next_multiple_of(2)..).unwrap_or(&[]);
    Ok(text)
}
