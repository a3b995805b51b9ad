//! What `INFO` has said, and the limits for a move that follow from it.

use std::time::Duration;

use super::dialect::Dialect;
use super::text::{first_word, quoted};
use super::think::Limits;
use super::yixin::Detail;
use crate::bots::{DEFAULT_THINK_MS, Opponent};
use crate::engine::search::effort::MOVES_TO_PLAN_FOR;
use crate::rules::Rule;

/// Kept back from a move's time for pipes and the scheduler: this much, and a fraction of the rest.
const RESERVE: Duration = Duration::from_millis(8);
const RESERVE_FRACTION: u32 = 32;
const UNLIMITED: Duration = Duration::from_millis(i32::MAX as u64);
pub(super) const MOST_THREADS: u64 = 64;

pub(super) struct Info {
    turn_time: Option<Duration>,
    /// Zero means no limit.
    match_time: Option<Duration>,
    time_left: Option<Duration>,
    increment: Duration,
    detail: Detail,
    /// All but the time, which is worked out for each move.
    limits: Limits,
    /// An unsupported rule refuses every move until it is changed.
    rule: Result<Rule, String>,
    bad_value: Option<String>,
}

impl Default for Info {
    fn default() -> Self {
        Self {
            turn_time: None,
            match_time: None,
            time_left: None,
            increment: Duration::ZERO,
            detail: Detail::default(),
            limits: Limits::default(),
            rule: Ok(Rule::Freestyle),
            bad_value: None,
        }
    }
}

impl Info {
    /// Takes the `key value` of an `INFO`, which may not be answered: a bad value waits to be reported.
    pub(super) fn set(&mut self, info: &str, dialect: Dialect) {
        let (key, value) = first_word(info);
        let key = key.to_ascii_lowercase();
        if let Err(remedy) = self.try_set(&key, value, dialect) {
            let message = format!("INFO {key} {} is not supported; use {remedy}", quoted(value));
            if key == "rule" {
                self.rule = Err(message.clone());
            }
            self.bad_value = Some(message);
        }
    }

    fn try_set(&mut self, key: &str, value: &str, dialect: Dialect) -> Result<(), String> {
        let number = || value.parse::<u64>().map_err(|_| "a whole number from 0".to_owned());
        let limit = || if value == "-1" { Ok(None) } else { number().map(|number| (number > 0).then_some(number)) };
        let is_yixin = dialect == Dialect::Yixin;
        match key {
            "timeout_turn" => self.turn_time = Some(Duration::from_millis(number()?)),
            "timeout_match" => {
                self.match_time = Some(Duration::from_millis(number()?));
                self.reset_clock();
            }
            "time_left" => {
                let left: i64 = value.parse().map_err(|_| "a whole number")?;
                self.time_left = Some(Duration::from_millis(left.try_into().unwrap_or(0)));
            }
            "max_memory" => self.limits.memory_bytes = limit()?,
            "max_node" => self.limits.nodes = limit()?,
            "max_depth" => self.limits.depth = limit()?,
            "thread_num" => self.limits.threads = number()?.clamp(1, MOST_THREADS) as usize,
            "rule" if is_yixin && value == "2" => self.rule = Ok(Rule::Renju),
            "rule" => {
                self.rule = Ok(parse_rule(value).ok_or(if is_yixin { "0, 1 or 2" } else { "0, 1, 4, 8 or 9" })?);
            }
            "hash_size" if is_yixin => self.limits.most_table_bytes = number()?.saturating_mul(1 << 10),
            "time_increment" if is_yixin => self.increment = Duration::from_millis(number()?),
            // This is Yixin-Board's first line, before anything has marked it.
            "show_detail" if is_yixin || number().is_ok() => self.detail = Detail(number()?),
            "opponent" => self.limits.opponent = value.parse().map_err(|_| "a name such as level-3 or best")?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn report_bad_value(&mut self) -> Result<(), String> {
        self.bad_value.take().map_or(Ok(()), Err)
    }

    pub(super) fn rule(&self) -> Result<Rule, String> {
        self.rule.clone()
    }

    pub(super) const fn detail(&self) -> Detail {
        self.detail
    }

    pub(super) fn reset_clock(&mut self) {
        self.time_left = self.match_time;
    }

    /// Runs the match clock, in case the manager sends no `time_left`.
    pub(super) fn charge(&mut self, spent: Duration) {
        self.time_left = self.time_left.map(|left| left.saturating_sub(spent));
    }

    pub(super) fn limits(&self) -> Limits {
        let clock = self.time_left.filter(|&left| left < UNLIMITED && self.match_time != Some(Duration::ZERO));
        // The increment comes only after the move, so the clock must bear the whole of it.
        let usual_time = clock.map(|left| less_reserve((left / MOVES_TO_PLAN_FOR + self.increment).min(left / 2)));
        Limits { usual_time, ..self.limits_within(clock.map(|left| left / 2)) }
    }

    /// Analysis is at full strength, and off the match clock.
    pub(super) fn limits_for_analysis(&self, lines: usize) -> Limits {
        Limits { opponent: Opponent::Best, analysed_lines: Some(lines), ..self.limits_within(None) }
    }

    fn limits_within(&self, share_of_clock: Option<Duration>) -> Limits {
        let allowed = share_of_clock.into_iter().chain(self.turn_time).min();
        let time = match (allowed, self.limits.nodes) {
            (Some(allowed), _) => less_reserve(allowed),
            (None, Some(_)) => UNLIMITED,
            (None, None) => Duration::from_millis(DEFAULT_THINK_MS.into()),
        };
        Limits { time: time.min(UNLIMITED), ..self.limits }
    }
}

fn less_reserve(time: Duration) -> Duration {
    (time - time / RESERVE_FRACTION).saturating_sub(RESERVE)
}

/// A sum of 1 for exactly five, 4 for renju and 8 for caro; or a rule's name, since omok has no number.
fn parse_rule(value: &str) -> Option<Rule> {
    match value {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" | "5" => Some(Rule::Renju),
        "8" => Some(Rule::Caro),
        "9" => Some(Rule::CaroExact),
        name => name.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{Dialect, Info};
    use crate::engine::tuning::Tuning;

    fn after(infos: &[&str]) -> Info {
        in_dialect(Dialect::Gomocup, infos)
    }

    fn in_dialect(dialect: Dialect, infos: &[&str]) -> Info {
        let mut settings = Info::default();
        infos.iter().for_each(|info| settings.set(info, dialect));
        assert_eq!(settings.report_bad_value(), Ok(()));
        settings
    }

    #[test]
    fn a_move_fits_both_the_turn_and_the_match() {
        let ms = |infos: &[&str]| after(infos).limits().time_at(100).as_millis();
        assert_eq!(ms(&["timeout_turn 200"]), 185);
        assert_eq!(ms(&["timeout_turn 200", "timeout_match 0", "time_left 0"]), 185);
        assert_eq!(ms(&["timeout_turn 200", "time_left 2147483647"]), 185);
        assert_eq!(ms(&["timeout_turn 5000", "timeout_match 90000", "time_left 2400"]), 185);
        assert_eq!(ms(&["timeout_turn 5000", "time_left -30"]), 0);
        assert_eq!(ms(&["timeout_turn 0"]), 0);
        assert_eq!(ms(&["time_left 2147483647"]), 1_000);
    }

    #[test]
    fn only_a_match_clock_lets_a_move_take_more_or_less_than_usual() {
        let ms = |infos: &[&str]| [50, 200, 10_000].map(|percent| after(infos).limits().time_at(percent).as_millis());
        assert_eq!(ms(&["timeout_turn 200"]), [185; 3]);
        assert_eq!(ms(&["timeout_turn 200", "time_left 2400"]), [92, 185, 185]);
        assert_eq!(ms(&["time_left 2400"]), [92, 371, 1_154]);
    }

    #[test]
    fn yixin_board_s_increment_is_spent_but_never_overdraws_the_clock() {
        let ms = |dialect, left| in_dialect(dialect, &["time_increment 3000", left]).limits().time_at(100).as_millis();
        assert_eq!(ms(Dialect::Yixin, "time_left 12000"), 3_867);
        assert_eq!(ms(Dialect::Yixin, "time_left 400"), 185);
        assert_eq!(ms(Dialect::Gomocup, "time_left 2400"), 185);
    }

    #[test]
    fn the_match_clock_lasts_a_full_board_without_time_left() {
        let mut settings = after(&["timeout_match 10000"]);
        let mut used = Duration::ZERO;
        for _ in 0..200 {
            let spent =
                settings.limits().time_at(Tuning::NETWORK.time_unsettled.unsigned_abs()) + Duration::from_micros(500);
            settings.charge(spent);
            used += spent;
        }
        assert!((9_000..10_000).contains(&used.as_millis()), "{used:?}");
    }
}
