//! Elo, error bars and the sequential test. The two games of an opening are not independent, so
//! the pair is the sample.

use std::fmt;
use std::str::FromStr;

/// Standard deviations that cover 95%.
const Z_95: f64 = 1.96;
/// The sequential test's chance of each kind of wrong answer.
const ERROR_RATE: f64 = 0.05;
/// Imagined pairs of each result, so that a short streak does not look like zero variance.
const PRIOR_PAIRS: f64 = 0.25;

/// The first engine's results.
#[derive(Default)]
pub(crate) struct Tally {
    /// Games by half points scored: lost, drawn, won.
    games: [u32; 3],
    /// Pairs by half points scored.
    pairs: [u32; 5],
}

impl Tally {
    pub(crate) fn add(&mut self, half_points: [usize; 2]) {
        half_points.iter().for_each(|&game| self.games[game] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    pub(crate) fn pairs(&self) -> u32 {
        self.pairs.iter().sum()
    }

    /// Each score that a pair can have, from 0 to 1, with its count.
    fn scores(&self) -> impl Iterator<Item = (f64, f64)> {
        (0..).zip(self.pairs).map(|(half_points, count)| (f64::from(half_points) / 4.0, f64::from(count)))
    }

    fn score(&self) -> f64 {
        self.scores().map(|(score, count)| score * count).sum::<f64>() / f64::from(self.pairs())
    }

    fn variance_of_score(&self) -> f64 {
        let (mean, pairs) = (self.score(), f64::from(self.pairs()));
        let squares: f64 = self.scores().map(|(score, count)| (count + PRIOR_PAIRS) * (score - mean).powi(2)).sum();
        squares / (pairs + PRIOR_PAIRS * self.pairs.len() as f64) / pairs
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pairs() == 0 {
            return f.write_str("no games");
        }
        let [lost, drawn, won] = self.games;
        let (score, margin) = (self.score(), Z_95 * self.variance_of_score().sqrt());
        write!(f, "{won} won, {lost} lost, {drawn} drawn; {:.1}% ± {:.1}; ", score * 100.0, margin * 100.0)?;
        write!(f, "Elo {:+.0} ({:+.0} to {:+.0}, 95%)", elo(score), elo(score - margin), elo(score + margin))
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// A sequential probability ratio test between two gains in Elo.
#[derive(Clone, Copy)]
pub(crate) struct Sprt {
    pub(crate) lower: f64,
    pub(crate) upper: f64,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Verdict {
    Open { log_likelihood_ratio: f64 },
    Passed,
    Failed,
}

fn sprt_bound() -> f64 {
    ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
}

impl Sprt {
    /// By the normal approximation to the likelihood ratio.
    pub(crate) fn verdict(self, tally: &Tally) -> Verdict {
        if tally.pairs() == 0 {
            return Verdict::Open { log_likelihood_ratio: 0.0 };
        }
        let (lower, upper) = (expected_score(self.lower), expected_score(self.upper));
        match (upper - lower) * (2.0 * tally.score() - lower - upper) / (2.0 * tally.variance_of_score()) {
            ratio if ratio >= sprt_bound() => Verdict::Passed,
            ratio if ratio <= -sprt_bound() => Verdict::Failed,
            log_likelihood_ratio => Verdict::Open { log_likelihood_ratio },
        }
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bounds = || {
            let (lower, upper) = text.split_once(',')?;
            Some(Self { lower: lower.trim().parse().ok()?, upper: upper.trim().parse().ok()? })
        };
        bounds().filter(|sprt| sprt.lower < sprt.upper).ok_or("give two Elo gains, the lower first, such as 0,10")
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open { log_likelihood_ratio } => {
                write!(f, "SPRT open, LLR {log_likelihood_ratio:+.2} of ±{:.2}", sprt_bound())
            }
            Self::Passed => f.write_str("SPRT passed"),
            Self::Failed => f.write_str("SPRT failed"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Sprt, Tally, Verdict, expected_score};

    fn tally(pairs: &[([usize; 2], usize)]) -> Tally {
        let mut tally = Tally::default();
        pairs.iter().flat_map(|&(pair, count)| std::iter::repeat_n(pair, count)).for_each(|pair| tally.add(pair));
        tally
    }

    #[test]
    fn three_points_in_four_is_191_elo() {
        let tally = tally(&[([2, 2], 50), ([2, 0], 50)]);
        assert_eq!(tally.to_string(), "150 won, 50 lost, 0 drawn; 75.0% ± 5.0; Elo +191 (+148 to +240, 95%)");
    }

    #[test]
    fn openings_that_decide_the_game_add_no_noise() {
        let split = tally(&[([2, 0], 100)]);
        let swept = tally(&[([2, 2], 50), ([0, 0], 50)]);
        assert!(split.variance_of_score() * 100.0 < swept.variance_of_score());
    }

    #[test]
    fn the_sequential_test_errs_about_as_often_as_it_says() {
        let sprt: Sprt = "0,30".parse().unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        let mut passes = |elo| {
            let mut tally = Tally::default();
            while matches!(sprt.verdict(&tally), Verdict::Open { .. }) {
                tally.add([(); 2].map(|()| if rng.f64() < expected_score(elo) { 2 } else { 0 }));
            }
            sprt.verdict(&tally) == Verdict::Passed
        };
        let [false_passes, true_passes] = [0.0, 30.0].map(|elo| (0..1000).filter(|_| passes(elo)).count());
        assert!((20..=80).contains(&false_passes), "{false_passes}");
        assert!((920..=980).contains(&true_passes), "{true_passes}");
    }
}
