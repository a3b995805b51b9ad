//! Plays pairs of games until the openings, the time or the doubt runs out.

use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use anyhow::{Result, ensure};

use super::game::{Entrant, Opening, play_pair};
use super::match_file::MatchFile;
use super::results::Results;
use super::statistics::{Sprt, Verdict};
use crate::train::threads;

pub(crate) struct Match<'a> {
    pub(crate) names: [&'a str; 2],
    pub(crate) sprt: Option<Sprt>,
    /// No pair starts after this long.
    pub(crate) minutes: Option<f64>,
    /// The standing is printed after this many pairs.
    pub(crate) report_every: usize,
    /// The games so far, which are none unless the match is carried on from its file.
    pub(crate) results: Results,
    pub(crate) file: Option<MatchFile>,
}

impl Match<'_> {
    /// Plays on all the boards at once, each with its own two entrants, and prints the report.
    pub(crate) fn run<E: Entrant + Send>(
        &mut self,
        boards: &mut [[E; 2]],
        openings: impl ExactSizeIterator<Item = Opening> + Send,
    ) -> Result<()> {
        let (started, planned) = (Instant::now(), self.results.pairs().len() + openings.len());
        let shared = Mutex::new((&mut *self, openings));
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let next = || {
            let (this, openings) = &mut *lock();
            if this.should_stop(started) { None } else { openings.next() }
        };
        let work = |entrants: &mut [E; 2]| -> Result<()> {
            while let Some(opening) = next() {
                let pair = play_pair(entrants, &opening)?;
                let this = &mut lock().0;
                this.file.as_mut().map(|file| file.add(&pair)).transpose()?;
                this.results.add(pair);
                this.print_standing(planned);
            }
            Ok(())
        };
        threads::each(boards, work)?;
        drop(shared);
        self.print_report();
        ensure!(self.results.tally().pairs() > 0, "no pair of games was completed");
        Ok(())
    }

    /// What the sequential test says, if the match has one.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.sprt.map(|sprt| sprt.verdict(self.results.tally()))
    }

    fn should_stop(&self, started: Instant) -> bool {
        let is_late = self.minutes.is_some_and(|minutes| started.elapsed().as_secs_f64() > minutes * 60.0);
        is_late || matches!(self.verdict(), Some(Verdict::Passed | Verdict::Failed))
    }

    fn print_standing(&self, planned: usize) {
        let played = self.results.pairs().len();
        if played.is_multiple_of(self.report_every) {
            let verdict = self.verdict().map(|verdict| format!("; {verdict}")).unwrap_or_default();
            eprintln!("pair {played}/{planned}: {}{verdict}", self.results.tally());
        }
    }

    fn print_report(&self) {
        let [first, second] = self.names;
        println!("\n{first} v {second}\n{}", self.results.summary());
        if let Some(verdict) = self.verdict() {
            println!("{verdict}");
        }
        if let Some(file) = &self.file {
            println!("games: {}", file.path().display());
        }
    }
}
