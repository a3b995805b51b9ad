//! A record as bytes that load quickly, because nothing in them is checked again.
//!
//! They carry a large record from the worker that read it to the page, and are never stored.

use serde::{Deserialize, Serialize};

use super::details::Details;
use super::{NodeId, Notes, Record, Visit};
use crate::rules::{Game, Move, Point};

/// The column that stands for a pass.
const PASS: u8 = u8::MAX;

#[derive(Serialize, Deserialize)]
struct Head<Start> {
    start: Start,
    details: Details,
    moves: usize,
}

impl Record {
    /// The head, then four bytes for each move, depth first: its number in two, its column and its row. Then, for
    /// each node that has notes, its place in that order and the notes.
    pub(crate) fn pack(&self) -> Vec<u8> {
        let (mut moves, mut notes) = (Vec::new(), Vec::new());
        notes.extend(self.node(NodeId::ROOT).notes.as_deref().map(|root| (0, root)));
        for visit in self.walk() {
            let Visit::Node { id, play, number } = visit else { continue };
            moves.extend((number as u16).to_le_bytes());
            moves.extend(play.point().map_or([PASS; 2], |point| [point.column(), point.row()]));
            notes.extend(self.node(id).notes.as_deref().map(|found| (moves.len() / 4, found)));
        }
        let head = Head { start: &self.start, details: Details::of(&self.info), moves: moves.len() / 4 };
        let mut bytes = postcard::to_allocvec(&head).unwrap_or_default();
        bytes.append(&mut moves);
        postcard::to_extend(&notes, bytes).unwrap_or_default()
    }

    /// The inverse of [`Self::pack`].
    pub(crate) fn unpack(bytes: &[u8]) -> Option<Self> {
        let (head, rest) = postcard::take_from_bytes::<Head<Game>>(bytes).ok()?;
        let (moves, notes) = rest.split_at_checked(head.moves.checked_mul(4)?)?;
        let mut record = Self::new(&head.start);
        record.info = head.details.into_info();
        record.nodes.reserve(head.moves);
        let mut line = vec![NodeId::ROOT];
        for &[low, high, column, row] in moves.as_chunks().0 {
            let number = usize::from(u16::from_le_bytes([low, high]));
            let play = if column == PASS { Move::Pass } else { Point::new(column, row).into() };
            let id = record.push(*line.get(number.checked_sub(1)?)?, line.get(number).copied(), play);
            line.truncate(number);
            line.push(id);
        }
        for (place, notes) in postcard::from_bytes::<Vec<(usize, Box<Notes>)>>(notes).ok()? {
            record.nodes.get_mut(place)?.notes = Some(notes);
        }
        Some(record)
    }
}
