//! The fitted weights of the classical evaluation and policy, and their file format.
//!
//! Each is a log-odds in 512ths. A shape has no weight of its own: it sums terms for its patterns
//! alone, in pairs, and the strongest three together, so rare shapes borrow from common ones.

use super::ban::Ban;
use super::pattern::Pattern;
use super::shape::{Shape, lists, rank};
use crate::rules::{Player, Rule};

/// What a weight of one log-odds is stored as.
pub(crate) const UNIT: i32 = 512;

/// Each term has four lanes for the evaluation, then four for the move order. Both fours are:
/// the mover's shape, the waiter's shape, and the same again for when the mover must defend.
pub(crate) const LANES: usize = 8;
pub(crate) const ORDER_LANE: usize = 4;

/// A shape's value is summed over many points, so its terms are stored this many times finer.
pub(crate) const VALUE_FINENESS: i32 = 16;

pub(crate) const PAIRS: usize = Pattern::COUNT;
pub(crate) const TRIPLES: usize = PAIRS + lists(Pattern::COUNT, 2);
/// Each renju colour corrects the common terms with singles and pairs of its own.
pub(crate) const CORRECTIONS: usize = TRIPLES + lists(Pattern::COUNT, 3);
const TERMS: usize = CORRECTIONS + 2 * TRIPLES;

/// Evaluation by which kinds of threat each side has: sixteen sets for each.
pub(crate) const SITUATION: usize = TERMS * LANES;
/// Offsets from an earlier move are told apart up to this many points.
pub(crate) const FAR: usize = 5;
pub(crate) const OFFSETS: usize = (FAR + 1) * (FAR + 1);
/// Move order by offset from the opponent's last move, for a free mover and a defending one.
pub(crate) const NEAR_LAST: usize = SITUATION + 16 * 16;
/// Move order by offset from the mover's own last move, for a quiet move and a forcing one.
pub(crate) const NEAR_OWN: usize = NEAR_LAST + 2 * OFFSETS;
/// Move order of a defender's move that does not stop the threat, and of one that does.
pub(crate) const PARRY: usize = NEAR_OWN + 2 * OFFSETS;
/// Evaluation for Black, then White, having the move in renju.
pub(crate) const RENJU_MOVER: usize = PARRY + 2;
pub(crate) const COUNT: usize = RENJU_MOVER + 2;

/// The start of a weights file: a name and the format's version.
pub(crate) const HEADER: &[u8] = b"inarow-weights 1";

/// Whose shapes are being weighed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    RenjuBlack,
    RenjuWhite,
}

impl Role {
    pub(crate) fn new(rule: Rule, player: Player) -> Self {
        match (rule, player) {
            (Rule::Renju, Player::X) => Self::RenjuBlack,
            (Rule::Renju, Player::O) => Self::RenjuWhite,
            _ => Self::Plain,
        }
    }
}

/// What an untouched point makes. A point that its owner may not play is worth as much.
pub(crate) const UNTOUCHED: [Pattern; 4] = [Pattern::OpenOne; 4];

fn singles_and_pairs([a, b, c, d]: [Pattern; 4]) -> [usize; 10] {
    let pair = |first: Pattern, second: Pattern| PAIRS + lists(first as usize, 2) + second as usize;
    let [w, x, y, z] = [a as usize, b as usize, c as usize, d as usize];
    [w, x, y, z, pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)]
}

/// Visits the start of the lanes of each term of a shape. Its patterns come strongest first.
pub(crate) fn for_each_term(patterns: [Pattern; 4], role: Role, mut visit: impl FnMut(usize)) {
    let is_foul = role == Role::RenjuBlack && Ban::Renju.covers(Shape::of(patterns).threat());
    let common = if is_foul { UNTOUCHED } else { patterns };
    visit((TRIPLES + rank(&common[..3])) * LANES);
    for term in singles_and_pairs(common) {
        visit(term * LANES);
    }
    if role != Role::Plain {
        for term in singles_and_pairs(patterns) {
            visit((CORRECTIONS + (role as usize - 1) * TRIPLES + term) * LANES);
        }
    }
}

/// Which of the [`OFFSETS`] weights an offset uses. Turning or mirroring it makes no difference.
pub(crate) fn offset_class(dx: usize, dy: usize) -> usize {
    let (longer, shorter) = (dx.max(dy), dx.min(dy));
    if longer >= FAR { OFFSETS - 1 } else { longer * (FAR + 1) + shorter }
}

/// Whether a shape counts in the evaluation. Untouched points do not, so the board's size has no
/// bearing; nor does a five, which is played or blocked before anything is evaluated.
pub(crate) fn is_valued([strongest, ..]: [Pattern; 4]) -> bool {
    (Pattern::ClosedTwo..Pattern::Five).contains(&strongest)
}

/// A full set of weights.
#[derive(Clone)]
pub(crate) struct ClassicalWeights(pub(crate) Vec<i16>);

impl ClassicalWeights {
    /// Those that `cargo xtask train` fitted.
    pub(crate) fn shipped() -> Self {
        const FILE: &[u8; HEADER.len() + 2 * COUNT] = include_bytes!("classical.bin");
        Self::from_body(&FILE[HEADER.len()..])
    }

    /// Reads what follows the header: every low byte, then every high byte, which packs well.
    pub(crate) fn from_body(body: &[u8]) -> Self {
        let (low, high) = body.split_at(COUNT);
        Self(low.iter().zip(high).map(|(&low, &high)| i16::from_le_bytes([low, high])).collect())
    }

    /// The lanes of a shape: the sum of its terms.
    pub(crate) fn of_shape(&self, patterns: [Pattern; 4], role: Role) -> [i16; LANES] {
        let mut sums = [0; LANES];
        for_each_term(patterns, role, |term| {
            for (sum, &weight) in sums.iter_mut().zip(&self.0[term..term + LANES]) {
                *sum += i32::from(weight);
            }
        });
        sums[..ORDER_LANE].iter_mut().for_each(|sum| *sum = (*sum + VALUE_FINENESS / 2).div_euclid(VALUE_FINENESS));
        let mut lanes = sums.map(|sum| sum as i16);
        if !is_valued(patterns) {
            lanes[..ORDER_LANE].fill(0);
        }
        lanes
    }
}
