//! A record as a reader sees it: each move, then its variations in brackets, then the rest of its line.
//!
//! A library is too large to list, so the outline keeps the listed line, and as much around it as fits.

use super::{Glyph, NodeId, Record};
use crate::rules::Move;

/// A page draws this many items within a frame or two. The listed line itself may be longer.
const MOST_ITEMS: usize = 600;
const COMMENT_LETTERS: usize = 160;

/// Tried in turn, until the outline fits.
const CUTS: [Cut; 5] = [
    Cut { reach: usize::MAX, siblings: usize::MAX },
    Cut { reach: 8, siblings: 8 },
    Cut { reach: 3, siblings: 6 },
    Cut { reach: 1, siblings: 6 },
    Cut { reach: 1, siblings: 0 },
];

#[derive(Clone, Copy)]
struct Cut {
    /// How many moves away from the listed line are kept.
    reach: usize,
    /// How many variations of a move are kept. The move on show and the next keep all of theirs.
    siblings: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub(crate) enum OutlineItem {
    Open,
    Close,
    /// Moves are left out here.
    More,
    Node(OutlineNode),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub(crate) struct OutlineNode {
    pub(crate) id: NodeId,
    #[cfg_attr(feature = "web", serde(rename = "move"))]
    pub(crate) play: Move,
    pub(crate) number: u32,
    pub(crate) glyph: Option<Glyph>,
    /// A long one is cut short, and ends in `…`.
    pub(crate) comment: String,
    pub(crate) is_shown: bool,
}

struct Writer<'a> {
    record: &'a Record,
    /// The listed line, from the root.
    listed: &'a [NodeId],
    shown: NodeId,
    cut: Cut,
    room: usize,
    items: Vec<OutlineItem>,
}

impl Record {
    /// `shown` lies on the listed line, which ends at `line_end`.
    pub(crate) fn outline(&self, shown: NodeId, line_end: NodeId) -> Vec<OutlineItem> {
        let listed = [vec![NodeId::ROOT], self.path(line_end)].concat();
        let write = |cut: Cut| {
            let room = if cut.siblings == 0 { usize::MAX } else { MOST_ITEMS };
            let mut writer = Writer { record: self, listed: &listed, shown, cut, room, items: Vec::new() };
            writer.line_after(NodeId::ROOT, 0, 0).map(|()| writer.items)
        };
        CUTS.into_iter().find_map(write).unwrap_or_default()
    }
}

impl Writer<'_> {
    /// Writes what follows `parent`, which is move `ply` and lies `distance` moves off the listed line.
    /// `None` if there is no room.
    fn line_after(&mut self, mut parent: NodeId, mut ply: usize, mut distance: usize) -> Option<()> {
        let record = self.record;
        while let Some(first) = record.children(parent).next() {
            if distance >= self.cut.reach {
                self.items.push(OutlineItem::More);
                break;
            }
            ply += 1;
            let listed = self.listed.get(ply).copied();
            let distance_of = |node| if listed == Some(node) { 0 } else { distance + 1 };
            let is_near = parent == self.shown || record.parent(self.shown) == Some(parent);
            self.node(first, ply)?;
            let mut is_whole = true;
            for (place, sibling) in record.children(parent).skip(1).enumerate() {
                if place < self.cut.siblings || is_near || listed == Some(sibling) {
                    self.items.push(OutlineItem::Open);
                    self.node(sibling, ply)?;
                    self.line_after(sibling, ply, distance_of(sibling))?;
                    self.items.push(OutlineItem::Close);
                } else {
                    is_whole = false;
                }
            }
            if !is_whole {
                self.items.extend([OutlineItem::Open, OutlineItem::More, OutlineItem::Close]);
            }
            (parent, distance) = (first, distance_of(first));
        }
        Some(())
    }

    fn node(&mut self, id: NodeId, ply: usize) -> Option<()> {
        let (notes, play) = (self.record.notes(id), self.record.move_at(id)?);
        let comment = match notes.comment.char_indices().nth(COMMENT_LETTERS) {
            Some((end, _)) => format!("{}…", &notes.comment[..end]),
            None => notes.comment.clone(),
        };
        let (number, glyph, is_shown) = (ply as u32, notes.glyph, id == self.shown);
        self.items.push(OutlineItem::Node(OutlineNode { id, play, number, glyph, comment, is_shown }));
        (self.items.len() <= self.room).then_some(())
    }
}
