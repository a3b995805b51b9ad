//! Positions a few plausible moves off a game's path. A search judges far more of those than of good ones.

use anyhow::{Context, Result};
use fastrand::Rng;

use super::games::Turn;
use crate::engine::board::Board;
use crate::engine::classical::UNIT;
use crate::engine::evaluate::settled;
use crate::engine::moves::{Candidates, Ranked};
use crate::engine::network::{Inference, Network};
use crate::engine::search::fours::{MOST_FOURS, win_by_fours};
use crate::engine::spot::{Spot, Spots};
use crate::rules::{Game, Rules};

/// A variation has up to this many moves, besides its blocks.
const LONGEST: u32 = 5;
/// The policy's log-odds are divided by this, so that poor moves are met too.
const TEMPERATURE: f32 = 1.6;

/// Follows a game, and strays from it by the shipped network's policy.
pub(super) struct Wanderer {
    board: Board,
    inference: Inference,
}

impl Wanderer {
    pub(super) fn new(rules: Rules) -> Result<Self> {
        let (board, network) = (Board::new(&Game::new(rules)), Network::shipped());
        Ok(Self { inference: Inference::new(&*network.context("the shipped network is damaged")?, &board), board })
    }

    /// Plays those of a game's turns that it has not seen yet.
    pub(super) fn catch_up(&mut self, turns: &[Turn]) {
        turns[self.board.stone_count()..].iter().for_each(|turn| self.play(turn.played.into()));
    }

    /// Visits the end of one variation, unless the search would not ask the network about it.
    pub(super) fn wander(&mut self, rng: &mut Rng, mut visit: impl FnMut(&Board)) {
        let (start, mut left) = (self.board.stone_count(), rng.u32(1..=LONGEST));
        while settled(&self.board, 0).is_none() {
            let next = match self.board.must_block() {
                true => self.board.blocks().next(),
                false if left > 0 => {
                    left -= 1;
                    self.plausible_move(rng)
                }
                false => {
                    if win_by_fours(&mut self.board, MOST_FOURS, &mut 0).is_none() {
                        visit(&self.board);
                    }
                    None
                }
            };
            let Some(next) = next else { break };
            self.play(next);
        }
        while self.board.stone_count() > start {
            self.inference.undo();
            self.board.undo();
        }
    }

    fn plausible_move(&mut self, rng: &mut Rng) -> Option<Spot> {
        let (board, candidates) = (&self.board, Candidates::new(&self.board));
        let legal: Spots = candidates.spots.into_iter().filter(|&spot| !board.is_foul(spot, board.mover())).collect();
        let mut moves = vec![Ranked::LEAST; legal.len()];
        candidates.rank(board, &legal, &mut moves);
        self.inference.rank(board, &mut moves, 2 * UNIT);
        // The greatest sum of a logit and Gumbel noise is a draw from the softmax.
        let mut noise = || (-(-rng.f32().max(f32::MIN_POSITIVE).ln()).ln() * TEMPERATURE * UNIT as f32) as i32;
        moves.into_iter().map(|ranked| ranked.raised(noise())).max().map(Ranked::spot)
    }

    fn play(&mut self, spot: Spot) {
        self.inference.play(&self.board, spot);
        self.board.play(spot);
    }
}
