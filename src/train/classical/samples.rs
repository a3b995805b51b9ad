//! Turns games into what the fit learns from: positions with a worth, and choices among moves.

use crate::engine::board::Board;
use crate::engine::classical::{LANES, ORDER_LANE, Role, is_valued};
use crate::engine::evaluate::{colour, situation, value_lane};
use crate::engine::moves::{Candidates, Features};
use crate::engine::shape::{Shape, all_patterns, filled};
use crate::engine::spot::Spot;
use crate::rules::Player;
use crate::train::games::SelfPlay;
use crate::train::lessons;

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

impl Samples {
    pub(super) fn new() -> Self {
        let valued = all_patterns().into_iter().map(is_valued).collect();
        Self { worths: Vec::new(), choices: Vec::new(), valued, counts: filled(0) }
    }

    pub(super) fn add(&mut self, game: &SelfPlay) {
        lessons::each(game, |board, lesson| {
            if let Some(chance) = lesson.chance {
                self.add_worth(board, chance);
            }
            if let Some(best) = lesson.best {
                self.add_choice(board, best);
            }
        });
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
