//! Stands in for the network in a wasm build without the feature `network`.
//!
//! Neither type has a value, so the compiler drops every path of the search that would hold one.

use std::sync::Arc;

use super::board::Board;
use super::moves::Ranked;
use super::score::Opinion;
use super::spot::Spot;

pub(crate) enum Network {}

impl Network {
    pub(crate) fn shipped() -> Option<Arc<Self>> {
        None
    }
}

pub(crate) enum Inference {}

impl Inference {
    pub(crate) fn new(network: &Network, _: &Board) -> Self {
        match *network {}
    }

    pub(crate) fn play(&mut self, _: &Board, _: Spot) {
        match *self {}
    }

    pub(crate) fn undo(&mut self) {
        match *self {}
    }

    pub(crate) fn opinion(&mut self, _: &Board) -> Opinion {
        match *self {}
    }

    pub(crate) fn opinion_through_cache(&mut self, _: &Board) -> Opinion {
        match *self {}
    }

    pub(crate) fn cached(&self, _: u64) -> Option<(Opinion, bool)> {
        match *self {}
    }

    pub(crate) fn rank(&mut self, _: &Board, _: &mut [Ranked], _: i32) {
        match *self {}
    }
}
