//! RenLib libraries: a tree of 15x15 positions, depth first, two bytes a node.

use super::draft::{Draft, Step};
use super::encoding;
use super::error::ReadError;
use super::quota::Quota;
use crate::rules::{Move, Rule};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
const SIDE: u8 = 15;
const CENTRE: u8 = 0x78;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the second extension byte.
const HAS_LABEL: u8 = 0x01;
/// Splits a comment's title from its body.
const TITLE_END: u8 = 0x08;

/// The oldest libraries have no header. They start in the centre, an `x`, with flags that text does not have there.
pub(super) fn recognises(bytes: &[u8]) -> bool {
    let is_headerless = matches!(bytes, [CENTRE, flags, ..] if flags & 0x07 == 0)
        && (bytes.contains(&0) || bytes == [CENTRE, IS_LEAF])
        && !encoding::is_unmarked_utf16_text(bytes);
    bytes.starts_with(MAGIC) || is_headerless
}

pub(super) fn parse(bytes: &[u8]) -> Result<Draft, ReadError> {
    let mut quota = Quota::default();
    let mut draft = quota.take_game()?;
    (draft.size, draft.likely_rule, draft.is_library) = (Some((SIDE, SIDE)), Some(Rule::Renju), true);
    let header = if bytes.starts_with(MAGIC) { HEADER_LENGTH } else { 0 };
    let mut rest = bytes.get(header..).ok_or(ReadError::CutShort)?;
    let (mut parent, mut forks) = (0, Vec::new());
    // All comments are decoded together, since one alone is too short to tell its code page.
    let (mut commented, mut comments) = (Vec::new(), Vec::new());
    while let Some((&[point, flags], after)) = rest.split_first_chunk() {
        rest = after;
        let step = match point {
            0 if draft.nodes.len() == 1 => Step::Stay,
            0 => Step::Play(Move::Pass),
            _ if flags & IS_NO_MOVE != 0 => Step::Stay,
            _ => Step::FromTop { column: (point - 1) % 16, row: (point - 1) / 16 },
        };
        quota.take_node()?;
        let node = draft.add(parent, step);
        let comment = take_extras(&mut rest, flags)?;
        if !comment.is_empty() {
            commented.push(node);
            comments.extend(comment.iter().filter_map(|&byte| match byte {
                0 | b'\r' => None,
                TITLE_END => Some(b'\n'),
                _ => Some(byte),
            }));
            comments.push(0);
        }
        if flags & HAS_SIBLING != 0 {
            forks.push(parent);
        }
        parent = if flags & IS_LEAF == 0 { node } else { forks.pop().unwrap_or(0) };
    }
    for (node, comment) in commented.into_iter().zip(encoding::decode_8_bit(&comments).split('\0')) {
        draft.nodes[node].comment = comment.trim().into();
    }
    Ok(draft)
}

/// Takes what follows a node's two bytes, and returns the comment among it.
fn take_extras<'a>(rest: &mut &'a [u8], flags: u8) -> Result<&'a [u8], ReadError> {
    let mut has_label = false;
    if flags & HAS_EXTENSION != 0 {
        let (&[_, extension], after) = rest.split_first_chunk().ok_or(ReadError::CutShort)?;
        (*rest, has_label) = (after, extension & HAS_LABEL != 0);
    }
    let comment = if flags & HAS_COMMENT != 0 {
        take_text(rest, |byte| byte == 0)?
    } else if flags & HAS_OLD_COMMENT != 0 {
        take_text(rest, |byte| byte >= 0x80)?
    } else {
        &[]
    };
    if has_label {
        take_text(rest, |byte| byte == 0)?;
    }
    Ok(comment)
}

/// Text is padded to an even length, counting the byte that ends it.
fn take_text<'a>(rest: &mut &'a [u8], is_end: fn(u8) -> bool) -> Result<&'a [u8], ReadError> {
    let length = rest.iter().position(|&byte| is_end(byte)).ok_or(ReadError::CutShort)?;
    let text = &rest[..length];
    *rest = rest.get((length + 1).next_multiple_of(2)..).unwrap_or(&[]);
    Ok(text)
}
