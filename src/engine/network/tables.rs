//! The network under one rule, with the terms of every window added up.

use super::parameters::{FEATURES, GATE_BIAS, Parts, TERM_VECTORS};
use super::vector::{HALF, Lanes, Portable, Simd, Vector};
use super::window::{WINDOWS, Window, Windows, role};
use crate::engine::rule_tables::RuleTables;
use crate::engine::shape::filled;
use crate::rules::Player;

/// Terms are stored in 128ths, as features are. Gates are used as a quarter of their size in 32,768ths.
const GATE_FACTOR: i32 = 64;

/// A point's features, in 128ths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Features(pub(super) [Lanes; FEATURES]);

pub(super) struct Tables {
    pub(super) windows: Windows,
    /// What each window adds to its centre's features.
    pub(super) features: Box<[Features; WINDOWS]>,
    /// X's, and then O's unless the two have one role.
    gates: Vec<Box<[Lanes; WINDOWS]>>,
    pub(super) roles: [usize; 2],
    pub(super) parts: Parts,
}

impl Tables {
    pub(super) fn new(terms: &[[Lanes; TERM_VECTORS]], parts: Parts, rules: &RuleTables) -> Self {
        let roles = Player::BOTH.map(|player| role(rules.rule, player));
        let features = filled(Features::default());
        let mut tables = Self { windows: Windows::new(), features, gates: Vec::new(), roles, parts };
        let viewers = if roles[0] == roles[1] { 1 } else { 2 };
        for viewer in Player::BOTH.into_iter().take(viewers) {
            let mut gates = filled(Lanes::default());
            for (number, window) in tables.windows.all(rules, viewer).iter().enumerate() {
                let [features @ .., sum] = tables.add_up(window, terms);
                let most = i32::from(i16::MAX);
                gates[number] = Lanes(sum.0.map(|gate| (i32::from(gate) * GATE_FACTOR).clamp(-most, most) as i16));
                for (side, number) in [number, window.recoloured.into()].into_iter().enumerate() {
                    if window.has_stone && roles[side] == roles[viewer as usize] {
                        tables.features[number].set_half(side, &features);
                    }
                }
            }
            tables.gates.push(gates);
        }
        tables
    }

    fn add_up(&self, window: &Window, terms: &[[Lanes; TERM_VECTORS]]) -> [Lanes; TERM_VECTORS] {
        let mut sums = [Portable.load(&Lanes::default()); TERM_VECTORS];
        sums[TERM_VECTORS - 1] = Portable.load(&self.parts.from(GATE_BIAS)[0]);
        // A window with no stone has no terms, so the board's size has no bearing on a position.
        for &term in window.terms.iter().filter(|_| window.has_stone) {
            for (sum, vector) in sums.iter_mut().zip(&terms[usize::from(term)]) {
                *sum = sum.add(Portable.load(vector));
            }
        }
        sums.map(Vector::store)
    }

    /// For each window as `mover` sees it, how much the neighbours along it count in the policy.
    pub(super) fn gates(&self, mover: Player) -> &[Lanes; WINDOWS] {
        &self.gates[(mover as usize).min(self.gates.len() - 1)]
    }
}

impl Features {
    fn set_half(&mut self, side: usize, halves: &[Lanes]) {
        let halves = halves.iter().flat_map(|lanes| lanes.0.as_chunks::<HALF>().0);
        for (lanes, half) in self.0.iter_mut().zip(halves) {
            lanes.0.as_chunks_mut().0[side] = *half;
        }
    }
}
