//! Undo and redo of a record's edits. A step holds only what it changed, so none copies the tree.

use std::mem;

use super::edit::{Edit, EditError, Editing, Entry, Symmetry};
use super::{Info, NodeId, Notes, Record};
use crate::rules::{Game, Move};

/// The other state of one part of a record.
pub(super) enum Swap {
    Notes(NodeId, Option<Box<Notes>>),
    Children(NodeId, Vec<NodeId>),
    Info(Box<Info>),
    Start(Box<Game>),
    Transform { symmetry: Symmetry, is_reversed: bool },
}

impl Swap {
    /// Trades states with the record, so a second exchange undoes the first.
    pub(super) fn exchange(&mut self, record: &mut Record) {
        match self {
            Self::Notes(node, notes) => mem::swap(&mut record.node_mut(*node).notes, notes),
            Self::Children(parent, children) => {
                let wanted = mem::replace(children, record.children(*parent).collect());
                record.set_children(*parent, &wanted);
            }
            Self::Info(info) => mem::swap(&mut record.info, info),
            Self::Start(start) => mem::swap(&mut record.start, start),
            Self::Transform { symmetry, is_reversed } => {
                record.transform(*symmetry, *is_reversed);
                *is_reversed = !*is_reversed;
            }
        }
    }
}

struct Step {
    /// Where the edit was made, and where it led.
    before: NodeId,
    after: NodeId,
    swaps: Vec<Swap>,
}

impl Step {
    fn take(record: &mut Record, at: &[Move], edit: &Edit, game_end: Option<NodeId>) -> Result<Self, EditError> {
        let (before, node_count) = (record.find(at).ok_or(EditError::NoSuchPosition)?, record.nodes.len());
        let mut editing = Editing { record, swaps: Vec::new(), game_end };
        let (result, mut swaps) = (editing.apply(before, edit), editing.swaps);
        let after = result.inspect_err(|_| {
            take_back(&mut swaps, record);
            record.nodes.truncate(node_count);
        })?;
        Ok(Self { before, after, swaps })
    }
}

#[derive(Default)]
pub(crate) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    /// Where the game ended, if the record came with a result. One that is typed in may yet get its moves.
    game_end: Option<NodeId>,
}

impl History {
    pub(crate) fn of(record: &Record) -> Self {
        let game_end = record.score().map(|_| record.game_end()).filter(|&end| end != NodeId::ROOT);
        Self { game_end, ..Self::default() }
    }

    pub(crate) const fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) const fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Carries out an entry of a journal, where every edit is one step to undo. Gives the node at which it shows.
    /// A refused entry changes nothing.
    pub(crate) fn carry_out(&mut self, record: &mut Record, entry: &Entry) -> Result<NodeId, EditError> {
        Ok(match entry {
            Entry::Edit { at, edit } => self.push(Step::take(record, at, edit, self.game_end)?),
            Entry::Undo => {
                let mut step = self.done.pop().ok_or(EditError::NothingToUndo)?;
                take_back(&mut step.swaps, record);
                self.undone.push_mut(step).before
            }
            Entry::Redo => {
                let mut step = self.undone.pop().ok_or(EditError::NothingToRedo)?;
                step.swaps.iter_mut().for_each(|swap| swap.exchange(record));
                self.done.push_mut(step).after
            }
        })
    }

    /// The same for a new entry, which is no step and gives `None` if it changes nothing.
    pub(crate) fn attempt(&mut self, record: &mut Record, entry: &Entry) -> Result<Option<NodeId>, EditError> {
        let Entry::Edit { at, edit } = entry else { return self.carry_out(record, entry).map(Some) };
        let step = Step::take(record, at, edit, self.game_end)?;
        Ok((!step.swaps.is_empty()).then(|| self.push(step)))
    }

    fn push(&mut self, step: Step) -> NodeId {
        self.undone.clear();
        self.done.push_mut(step).after
    }
}

fn take_back(swaps: &mut [Swap], record: &mut Record) {
    swaps.iter_mut().rev().for_each(|swap| swap.exchange(record));
}
