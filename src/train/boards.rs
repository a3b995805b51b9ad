//! The rules and the boards that a run of games is played on.

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::contender::{self, Contender};
use crate::rules::{Rule, Rules};

/// Each game draws its rule and its size from these, so one that is named twice is played twice as often.
#[derive(Clone, clap::Args)]
pub(super) struct Boards {
    /// One rule, or several between commas
    #[arg(long = "rule", default_value = "freestyle", value_delimiter = ',')]
    rules: Vec<Rule>,
    /// The board's side, or several between commas
    #[arg(long = "size", default_value = "15", value_delimiter = ',', value_parser = contender::side_parser())]
    sides: Vec<u8>,
}

impl Boards {
    pub(super) fn usual(rule: Rule) -> Self {
        Self { rules: vec![rule], sides: vec![contender::SIDE] }
    }

    /// A single choice takes nothing from `rng`.
    pub(super) fn draw(&self, rng: &mut Rng) -> Rules {
        let [rule, side] = [self.rules.len(), self.sides.len()]
            .map(|count| if count > 1 { rng.u32(..count as u32) as usize } else { 0 });
        contender::rules(self.rules[rule], self.sides[side]).expect("every rule suits these sides")
    }

    /// An engine as [`Contender::parse`] reads it, for all these boards.
    pub(super) fn contender(&self, text: &str, nodes: u64) -> Result<Contender> {
        let engine = Contender::parse(text, contender::rules(self.rules[0], self.sides[0])?, nodes)?;
        let is_one_rule = self.rules.iter().all(|&rule| rule == self.rules[0]);
        ensure!(is_one_rule || !engine.has_own_tables(), "\"{text}\" plays one rule at a time");
        Ok(engine)
    }
}
