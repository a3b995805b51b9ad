//! The properties that say something about a position or the game, and do not change the board.

use super::syntax::{Lexer, Token, parse_point, parse_rectangle};
use crate::notation::draft::Draft;
use crate::notation::error::ReadError;
use crate::notation::quota::Quota;
use crate::record::{Glyph, Shape, Stroke};
use crate::rules::Point;

pub(super) const GLYPHS: [(&str, &str, Glyph); 6] = [
    ("TE", "1", Glyph::Good),
    ("TE", "2", Glyph::Brilliant),
    ("BM", "1", Glyph::Mistake),
    ("BM", "2", Glyph::Blunder),
    ("IT", "", Glyph::Interesting),
    ("DO", "", Glyph::Doubtful),
];
pub(super) const SHAPES: [(&str, Shape); 4] =
    [("CR", Shape::Ring), ("SQ", Shape::Square), ("TR", Shape::Triangle), ("MA", Shape::Cross)];
/// The writer gives these its own values.
const FILE_PROPERTIES: [&str; 4] = ["GM", "FF", "CA", "AP"];
const BOARD_PROPERTIES: [&str; 9] = ["B", "W", "AB", "AW", "AE", "SZ", "RU", "RUN", "PL"];

/// Reads the properties that [`super::notes_text`] wrote.
pub(in crate::notation) fn parse_notes(
    text: &str,
    draft: &mut Draft,
    node: usize,
    quota: &mut Quota,
) -> Result<(), ReadError> {
    let mut lexer = Lexer::new(text);
    while let Some(token) = lexer.token()? {
        match token {
            Token::Value(value) if !BOARD_PROPERTIES.contains(&lexer.name.as_str()) => {
                annotate(draft, node, &lexer.name, value, quota)?;
            }
            _ => return Err(ReadError::DamagedLink),
        }
    }
    Ok(())
}

pub(super) fn annotate(
    draft: &mut Draft,
    node: usize,
    name: &str,
    value: String,
    quota: &mut Quota,
) -> Result<(), ReadError> {
    quota.take_note()?;
    let info = &mut draft.info;
    let detail = match name {
        "GN" => Some(&mut info.title),
        "PB" => Some(&mut info.players[0]),
        "PW" => Some(&mut info.players[1]),
        "BR" => Some(&mut info.ranks[0]),
        "WR" => Some(&mut info.ranks[1]),
        "EV" => Some(&mut info.event),
        "DT" => Some(&mut info.date),
        "RE" => Some(&mut info.result),
        _ => None,
    };
    match (detail, name) {
        (Some(_), _) if value.trim().is_empty() => {}
        // A collection of games merged into one tree names its players again in each branch, and those are kept.
        (Some(detail), _) if detail.is_empty() => *detail = value,
        (_, "C" | "GC" | "N") => draft.notes(node).append_comment(&value),
        (_, "LB" | "L" | "LN" | "AR" | "M" | "CR" | "SQ" | "TR" | "MA") => {
            if !value.trim().is_empty() && !draw(draft, node, name, &value, quota)? {
                draft.leave_out_note(&format!("{name}[{value}]"));
            }
        }
        _ if FILE_PROPERTIES.contains(&name) => {}
        _ => {
            let named = || GLYPHS.iter().filter(|(known, ..)| *known == name);
            match named().find(|(_, degree, _)| *degree == value.trim()).or_else(|| named().next()) {
                Some(&(.., glyph)) => draft.notes(node).glyph = Some(glyph),
                None => draft.notes(node).keep(name, value),
            }
        }
    }
    Ok(())
}

/// `false` if the value names no point, or one that has another label or mark.
fn draw(draft: &mut Draft, node: usize, name: &str, value: &str, quota: &mut Quota) -> Result<bool, ReadError> {
    let point = |word| parse_point(word).map(|(column, row)| Point::new(column, row));
    let (first, second) = value.split_once(':').unwrap_or((value, ""));
    let notes = draft.notes(node);
    Ok(match name {
        "LB" => point(first).is_some_and(|point| notes.add_label(point, second.into())),
        // Old SGF lists points, which are lettered in order.
        "L" => {
            let letter = ('a'..='z').nth(notes.labels.len());
            point(first).zip(letter).is_some_and(|(point, letter)| notes.add_label(point, letter.into()))
        }
        "LN" | "AR" => {
            let ends = point(first).zip(point(second));
            ends.map(|(from, to)| notes.lines.push(Stroke { from, to, is_arrow: name == "AR" })).is_some()
        }
        _ => {
            let Some([(left, top), (right, bottom)]) = parse_rectangle(value) else { return Ok(false) };
            let mut all_fit = true;
            let shape = SHAPES.iter().find(|(known, _)| *known == name).map_or(Shape::Cross, |&(_, shape)| shape);
            for (column, row) in (top..=bottom).flat_map(|row| (left..=right).map(move |column| (column, row))) {
                quota.take_note()?;
                all_fit &= notes.add_mark(Point::new(column, row), shape);
            }
            all_fit
        }
    })
}
