//! A proof as a record, with a variation for each defence.

use crate::engine::slices::pause;
use crate::engine::solver::Strategy;
use crate::notation::MAX_NODES;
use crate::record::{NodeId, Record};
use crate::rules::{Game, Move};

/// The work between two pauses.
const SLICE_MOVES: usize = 16;

/// Every branch ends with the five, and the main line is the proof's own. A defence may be left out if it loses to a
/// short win by fours, and a position that recurs branches only once. `None` if the tree is too large.
pub(crate) async fn proof_tree(start: &Game, mut strategy: Strategy<'_>) -> Option<Record> {
    let (mut record, mut game) = (Record::new(start), start.clone());
    let (mut node, mut listed) = (NodeId::ROOT, Vec::new());
    // The moves still to add, each with the node that it follows. The next is the last.
    let mut pending: Vec<(NodeId, Move)> = Vec::new();
    loop {
        if let Some(five) = strategy.five() {
            record.add(node, five);
        } else {
            let best = strategy.best();
            for play in strategy.defences(&mut listed) {
                if play != best && game.check(play).is_ok() {
                    pending.push((node, play));
                }
            }
            pending.push((node, best));
        }
        let Some((parent, play)) = pending.pop() else { return Some(record) };
        while node != parent {
            node = record.parent(node)?;
            strategy.undo();
            game.undo();
        }
        strategy.play(play);
        game.play_recorded(play).ok()?;
        node = record.add(parent, play);
        // A larger file could not be read back.
        if record.node_count() >= MAX_NODES {
            return None;
        }
        if record.node_count().is_multiple_of(SLICE_MOVES) {
            pause().await;
        }
    }
}
