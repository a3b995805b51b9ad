//! Everything that is worked out once for a rule and a run length.

use std::sync::{Arc, Mutex, PoisonError};

use super::ban::Ban;
use super::classical::{self, ClassicalWeights, FAR, ORDER_LANE, Role, UNTOUCHED};
use super::pattern::PatternTable;
use super::shape::{Shape, ShapeTable, Threat, all_patterns, filled, shape_table};
use super::spot::{OFFSET_SLOTS, Spot};
use crate::rules::{Player, Rule, Rules};

/// The run length that the weights were fitted to.
const FITTED_RUN: u32 = 5;
/// Other runs shrink the values by this much, as whole regions of their boards hold threats.
const UNFITTED_SHRINK: i16 = 8;

/// The threats that the board keeps a count of. Each is its lane in a [`Tally`].
#[derive(Clone, Copy)]
pub(crate) enum Counted {
    Five = 4,
    /// An open four, or a double four where that is allowed.
    WinningFour,
    FourThree,
    /// Only where a double three is allowed.
    DoubleThree,
}

/// A sum over empty points, for one player: four lanes of evaluation and four of [`Counted`].
/// It is the width of one vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(16))]
pub(crate) struct Tally(pub(crate) [i16; 8]);

impl Tally {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    pub(crate) fn replace(&mut self, old: &Self, new: &Self) {
        use std::arch::wasm32::{i16x8_add, i16x8_sub, v128};
        use std::mem::transmute;
        // SAFETY: both types are sixteen bytes, and any bits are a valid value of either.
        unsafe {
            let change = i16x8_sub(transmute::<Self, v128>(*new), transmute::<Self, v128>(*old));
            *self = transmute::<v128, Self>(i16x8_add(transmute::<Self, v128>(*self), change));
        }
    }

    /// Natively the compiler turns this into two vector instructions.
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    #[inline(always)]
    pub(crate) fn replace(&mut self, old: &Self, new: &Self) {
        let (mut sum, old, new) = (self.0, old.0, new.0);
        for lane in 0..sum.len() {
            sum[lane] = sum[lane].wrapping_add(new[lane].wrapping_sub(old[lane]));
        }
        self.0 = sum;
    }
}

/// What each shape is worth to one player.
pub(crate) struct Side {
    pub(crate) ban: Ban,
    pub(crate) tallies: Box<[Tally; Shape::SLOTS]>,
    pub(crate) order: Box<[[i16; 4]; Shape::SLOTS]>,
}

impl Side {
    fn new(rule: Rule, run: u32, player: Player, weights: &ClassicalWeights) -> Self {
        let (ban, role) = (Ban::new(rule, player), Role::new(rule, player));
        let mut side = Self { ban, tallies: filled(Tally::default()), order: filled([0; 4]) };
        for (index, patterns) in all_patterns().into_iter().enumerate() {
            let threat = Shape::of(patterns).threat();
            let banned = ban.covers(threat);
            let lanes = weights.of_shape(if banned && role == Role::Plain { UNTOUCHED } else { patterns }, role);
            let tally = &mut side.tallies[index].0;
            tally[..ORDER_LANE].copy_from_slice(&lanes[..ORDER_LANE]);
            side.order[index].copy_from_slice(&lanes[ORDER_LANE..]);
            if run != FITTED_RUN {
                let value = (lanes[0] / 2 - lanes[1] / 2) / UNFITTED_SHRINK;
                tally[..ORDER_LANE].copy_from_slice(&[value, -value, value, -value]);
            }
            let counted = match threat {
                _ if banned => continue,
                Threat::Five => Counted::Five,
                Threat::OpenFour | Threat::DoubleFour => Counted::WinningFour,
                Threat::FourThree => Counted::FourThree,
                Threat::DoubleThree => Counted::DoubleThree,
                _ => continue,
            };
            tally[counted as usize] = 1;
        }
        side
    }
}

/// The tables of one rule and run length. They fit a board of any size.
pub(crate) struct RuleTables {
    pub(crate) rule: Rule,
    pub(crate) run: u32,
    pub(crate) patterns: PatternTable,
    pub(crate) shapes: &'static ShapeTable,
    pub(crate) sides: [Side; 2],
    /// The weights that are not a shape's, indexed as in [`classical`].
    pub(crate) weights: Box<[i16; classical::COUNT]>,
    /// The four runs of offset weights from [`classical::NEAR_LAST`] on, by [`Spot::slot_from`].
    pub(crate) nearness: Box<[[i16; 4]; OFFSET_SLOTS]>,
}

impl RuleTables {
    pub(crate) fn new(rules: Rules, weights: &ClassicalWeights) -> Self {
        let (rule, run) = (rules.rule(), rules.run().into());
        let mut all = filled(0);
        all.copy_from_slice(&weights.0);
        Self {
            rule,
            run,
            patterns: PatternTable::new(rule, run),
            shapes: shape_table(),
            sides: Player::BOTH.map(|player| Side::new(rule, run, player, weights)),
            weights: all,
            nearness: nearness(weights),
        }
    }

    /// Whether the rule forbids a player some moves.
    pub(crate) fn has_fouls(&self, player: Player) -> bool {
        self.sides[player as usize].ban != Ban::Nothing
    }

    /// The tables with the shipped weights, built on first use.
    pub(crate) fn shared(rules: Rules) -> Arc<Self> {
        static BUILT: Mutex<Vec<Arc<RuleTables>>> = Mutex::new(Vec::new());
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        let fits = |tables: &&Arc<Self>| tables.rule == rules.rule() && tables.run == u32::from(rules.run());
        built.iter().find(fits).cloned().unwrap_or_else(|| {
            let tables = Arc::new(Self::new(rules, &ClassicalWeights::shipped()));
            built.push(Arc::clone(&tables));
            tables
        })
    }
}

fn nearness(weights: &ClassicalWeights) -> Box<[[i16; 4]; OFFSET_SLOTS]> {
    let of_offset = |(dx, dy)| {
        let first = classical::NEAR_LAST + classical::offset_class(dx, dy);
        [0, 1, 2, 3].map(|run| weights.0[first + run * classical::OFFSETS])
    };
    let mut nearness = filled(of_offset((FAR, FAR)));
    let centre = Spot::new(FAR, FAR);
    for y in 0..2 * FAR {
        for spot in (0..2 * FAR).map(|x| Spot::new(x, y)) {
            nearness[spot.slot_from(centre)] = of_offset(spot.offset(centre));
        }
    }
    nearness
}
