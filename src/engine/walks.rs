//! Random sequences of play and undo for property tests. A failure shrinks to a short one.

use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::Index;

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// On one of the points that may be played.
    Play(Index),
    Undo,
}

pub(super) fn step() -> impl Strategy<Value = Step> {
    prop_oneof![3 => any::<Index>().prop_map(Step::Play), 1 => Just(Step::Undo)]
}
