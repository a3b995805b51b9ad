//! Turns games into what the fit learns from: positions with a worth, and choices among moves.

use super::games::{SelfPlay, Turn};
use crate::engine::board::Board;
use crate::engine::evaluate::{colour, situation, value_lane};
use crate::engine::moves::{Candidates, Features};
use crate::engine::score::{PER_LOG_ODDS, Score, is_loss};
use crate::engine::search::fours::{MOST_FOURS, win_by_fours};
use crate::engine::shape::{Shape, all_patterns, filled};
use crate::engine::spot::Spot;
use crate::engine::weights::{LANES, ORDER_LANE, Role, is_valued};
use crate::rules::{Game, Player};

/// The share of a position's label that comes from how the game went on, not from its own search.
const HINDSIGHT: f32 = 0.7;

pub(super) const ROLES: [Role; 3] = [Role::Plain, Role::RenjuBlack, Role::RenjuWhite];
/// Inputs are numbered: first each lane of each shape in each role, then each other weight.
pub(super) const SHAPE_INPUTS: usize = ROLES.len() * Shape::SLOTS * LANES;

fn shape_input(board: &Board, player: Player, shape: usize, lane: usize) -> u32 {
    ((Role::new(board.rules().rule(), player) as usize * Shape::SLOTS + shape) * LANES + lane) as u32
}

fn plain_input(weight: usize) -> u32 {
    (SHAPE_INPUTS + weight) as u32
}

/// A position's inputs with how often each occurs, and the mover's chance of winning.
pub(super) struct Worth {
    pub(super) inputs: Box<[(u32, u16)]>,
    pub(super) chance: f32,
}

/// The inputs of each candidate move, and which one the search chose.
pub(super) struct Choice {
    pub(super) moves: Box<[[u32; 5]]>,
    pub(super) chosen: usize,
}

pub(super) struct Samples {
    pub(super) worths: Vec<Worth>,
    pub(super) choices: Vec<Choice>,
    valued: Vec<bool>,
    counts: Box<[u16; SHAPE_INPUTS]>,
}

pub(super) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn chance(score: Score) -> f32 {
    logistic(score as f32 / PER_LOG_ODDS as f32)
}

/// Each turn's label: its own score blended with the next turn's label, up to any stray move.
fn labels(turns: &[Turn]) -> Vec<Option<f32>> {
    let mut labels = vec![None; turns.len()];
    let mut later: Option<f32> = None;
    for (turn, label) in turns.iter().zip(&mut labels).rev() {
        let hindsight = later.map(|chance| 1.0 - chance);
        *label = turn.verdict.map(|(best, score)| match hindsight.filter(|_| best == turn.played) {
            Some(hindsight) => HINDSIGHT * hindsight + (1.0 - HINDSIGHT) * chance(score),
            None => chance(score),
        });
        later = label.or(hindsight);
    }
    labels
}

impl Samples {
    pub(super) fn new() -> Self {
        let valued = all_patterns().into_iter().map(is_valued).collect();
        Self { worths: Vec::new(), choices: Vec::new(), valued, counts: filled(0) }
    }

    pub(super) fn add(&mut self, game: &SelfPlay) {
        let mut board = Board::new(&Game::new(game.rules));
        for (turn, label) in game.turns.iter().zip(labels(&game.turns)) {
            if let (Some((best, score)), Some(chance)) = (turn.verdict, label) {
                // The search never relies on the estimate of a position that fours win.
                if win_by_fours(&mut board, MOST_FOURS, &mut 0).is_none() {
                    self.add_worth(&board, chance);
                }
                // When every move loses, the choice teaches nothing.
                if !is_loss(score) {
                    self.add_choice(&board, best.into());
                }
            }
            board.play(turn.played.into());
        }
    }

    fn add_worth(&mut self, board: &Board, chance: f32) {
        let mut inputs = Vec::new();
        let sides: [Player; 2] = [board.mover(), board.mover().other()];
        for (lane, player) in (value_lane(board)..).zip(sides) {
            let shapes = board.empty_spots().into_iter().map(|spot| board.shape(spot, player).index());
            for input in shapes.filter(|&shape| self.valued[shape]).map(|shape| shape_input(board, player, shape, lane))
            {
                if self.counts[input as usize] == 0 {
                    inputs.push((input, 0));
                }
                self.counts[input as usize] += 1;
            }
        }
        for (input, count) in &mut inputs {
            *count = std::mem::take(&mut self.counts[*input as usize]);
        }
        inputs.extend(colour(board).into_iter().chain([situation(board)]).map(|weight| (plain_input(weight), 1)));
        self.worths.push(Worth { inputs: inputs.into(), chance });
    }

    fn add_choice(&mut self, board: &Board, best: Spot) {
        let candidates = Candidates::new(board);
        let Some(chosen) = candidates.spots.into_iter().position(|spot| spot == best) else { return };
        let (mover, lane) = (board.mover(), ORDER_LANE + 2 * usize::from(candidates.must_parry()));
        let inputs = |spot| {
            let Features { shapes: [own, other], others } = candidates.features(board, spot);
            let [first, second, third] = others.map(plain_input);
            [
                shape_input(board, mover, own, lane),
                shape_input(board, mover.other(), other, lane + 1),
                first,
                second,
                third,
            ]
        };
        self.choices.push(Choice { moves: candidates.spots.into_iter().map(inputs).collect(), chosen });
    }
}
