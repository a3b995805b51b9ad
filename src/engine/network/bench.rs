//! The network alone, on seeded random games. The checksum covers every value and every logit,
//! so it is the same for all kinds of vector only if they agree to the bit.

use fastrand::Rng;

use super::inference::{Inference, TRAINED_GAP};
use super::parameters::Network;
use super::vector::Instructions;
use crate::engine::board::{Board, mix};
use crate::engine::moves::Ranked;
use crate::engine::spot::Spot;
use crate::rules::{Game, Point, Rules};

const GAMES: u64 = 8;
const STONES: usize = 32;

/// The boards are made beforehand, so that only the network is timed.
pub(crate) struct Workload {
    /// Each game's positions, with their moves and the one that is played.
    games: Vec<Vec<(Board, Vec<Ranked>, Spot)>>,
}

impl Workload {
    pub(crate) fn new() -> Self {
        let mut games = Vec::new();
        for seed in 0..GAMES {
            let (mut rng, mut game) = (Rng::with_seed(mix(seed)), Game::new(Rules::GOMOKU));
            game.play(Rules::GOMOKU.centre()).ok();
            let mut positions = Vec::new();
            for _ in 0..STONES {
                let (board, mut moves) = (Board::new(&game), Vec::new());
                for spot in board.near_stones() {
                    moves.push(Ranked::new(spot, 0));
                }
                let played = moves[rng.u32(..moves.len() as u32) as usize].spot();
                if game.play(Point::from(played)).is_ok() {
                    positions.push((board, moves, played));
                }
            }
            games.push(positions);
        }
        Self { games }
    }

    pub(crate) fn positions(&self) -> u32 {
        self.games.iter().map(|game| game.len() as u32).sum()
    }

    /// Goes through every game `rounds` times, and returns the checksum of one round.
    pub(crate) fn run(&self, network: &Network, instructions: Instructions, rounds: u32) -> u32 {
        let (mut checksum, mut ranked) = (0u32, Vec::new());
        for positions in &self.games {
            let mut inference = Inference::with_instructions(network, &positions[0].0, instructions);
            for round in 0..rounds {
                for (board, moves, played) in positions {
                    ranked.clone_from(moves);
                    inference.rank(board, &mut ranked, TRAINED_GAP);
                    if round == 0 {
                        checksum = checksum.wrapping_mul(31).wrapping_add_signed(inference.opinion(board).value());
                        for ranked in &ranked {
                            checksum = checksum.wrapping_mul(31).wrapping_add_signed(ranked.priority());
                        }
                    }
                    inference.play(board, *played);
                }
                positions.iter().for_each(|_| inference.undo());
            }
        }
        checksum
    }
}
