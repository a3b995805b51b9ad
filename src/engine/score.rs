//! Scores, always for the player to move.

/// An estimate in [`PER_LOG_ODDS`]ths of the log-odds of winning, or a win or loss at a distance.
pub(crate) type Score = i32;

pub(crate) const PER_LOG_ODDS: Score = 256;
/// No estimate goes beyond this.
pub(crate) const MAX_ESTIMATE: Score = 6_000;
const WIN: Score = 30_000;
pub(crate) const INFINITE: Score = WIN + 1;

/// The score of making five on the `turns`th turn from now, counting both players' turns.
pub(crate) const fn win_in(turns: usize) -> Score {
    WIN - turns as Score
}

pub(crate) const fn is_win(score: Score) -> bool {
    score > MAX_ESTIMATE * 2
}

pub(crate) const fn is_loss(score: Score) -> bool {
    is_win(-score)
}

pub(crate) const fn is_decided(score: Score) -> bool {
    is_win(score.abs())
}

/// The chance of winning, from 0 to 1.
pub(crate) fn win_chance(score: Score) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / f64::from(PER_LOG_ODDS)).exp())
}

/// How many turns remain until one side makes five, if the search saw that far.
/// The search prunes, so this is a firm expectation and not a proof.
pub(crate) const fn turns_to_five(score: Score) -> Option<usize> {
    if is_decided(score) { Some((WIN - score.abs()) as usize) } else { None }
}

/// The same outcome, counted from `turns` earlier, or later if that is negative.
pub(crate) const fn seen_earlier(score: Score, turns: i32) -> Score {
    if is_decided(score) { score - score.signum() * turns } else { score }
}

/// What an evaluator makes of a position, for the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Opinion {
    value: i16,
    spread: i16,
}

impl Opinion {
    pub(crate) const USUAL_SPREAD: Score = PER_LOG_ODDS / 2;

    pub(crate) fn new(value: Score, spread: Score) -> Self {
        let spread = spread.clamp(0, 8 * Self::USUAL_SPREAD) as i16;
        Self { value: value.clamp(-MAX_ESTIMATE, MAX_ESTIMATE) as i16, spread }
    }

    pub(crate) fn raised(self, correction: Score) -> Self {
        Self { value: (self.value() + correction).clamp(-MAX_ESTIMATE, MAX_ESTIMATE) as i16, ..self }
    }

    pub(crate) fn value(self) -> Score {
        self.value.into()
    }

    /// How far off the value is likely to be.
    pub(crate) fn spread(self) -> Score {
        self.spread.into()
    }
}
