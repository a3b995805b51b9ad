//! A match's games, and what they add up to.

use std::collections::BTreeMap;
use std::time::Duration;

use super::statistics::Tally;

/// The ending of a game in which an entrant crashed, hung or played on a stone.
pub(super) const FORFEIT: &str = "forfeit";
/// The ending of a game that an entrant in this process cut short.
pub(super) const ADJUDICATED: &str = "adjudicated";

#[derive(Clone, Copy, Default)]
pub(super) struct TimeUsed {
    pub(super) moves: u32,
    pub(super) total: Duration,
    pub(super) longest: Duration,
}

impl TimeUsed {
    pub(super) fn add_move(&mut self, time: Duration) {
        *self = self.plus(Self { moves: 1, total: time, longest: time });
    }

    fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves.saturating_add(other.moves),
            total: self.total.saturating_add(other.total),
            longest: self.longest.max(other.longest),
        }
    }
}

pub(super) struct GameResult {
    /// What the first entrant scored: 0, 1 or 2.
    pub(super) half_points: usize,
    pub(super) ending: &'static str,
    pub(super) time_used: [TimeUsed; 2],
    pub(super) moves: String,
}

/// An opening played with the first entrant as X, then as O.
pub(crate) struct Pair {
    pub(crate) opening: usize,
    pub(super) games: [GameResult; 2],
}

impl Pair {
    /// What the first entrant scored in each game.
    pub(crate) fn half_points(&self) -> [usize; 2] {
        self.games.each_ref().map(|game| game.half_points)
    }

    /// The second entrant's forfeit says nothing of the first one's strength.
    fn counts(&self) -> bool {
        !self.games.iter().any(|game| game.ending == FORFEIT && game.half_points > 0)
    }
}

#[derive(Default)]
pub(crate) struct Results {
    pairs: Vec<Pair>,
    tally: Tally,
}

impl Results {
    pub(super) fn add(&mut self, pair: Pair) {
        if pair.counts() {
            self.tally.add(pair.half_points());
        }
        self.pairs.push(pair);
    }

    pub(crate) fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub(super) const fn tally(&self) -> &Tally {
        &self.tally
    }

    pub(super) fn summary(&self) -> String {
        let games = || self.pairs.iter().flat_map(|pair| &pair.games);
        let mut endings = BTreeMap::new();
        games().for_each(|game| *endings.entry(game.ending).or_insert(0) += 1);
        let endings: Vec<String> = endings.iter().map(|(ending, count)| format!("{count} {ending}")).collect();

        let mut lines = vec![self.tally.to_string(), format!("endings: {}", endings.join(", "))];
        for (seat, name) in ["first", "second"].into_iter().enumerate() {
            let time = games().fold(TimeUsed::default(), |sum, game| sum.plus(game.time_used[seat]));
            let [mean, longest] = [time.total / time.moves.max(1), time.longest].map(|time| time.as_millis());
            lines.push(format!("{name} engine: {mean} ms a move, {longest} ms at most"));
        }
        match self.pairs.iter().filter(|pair| !pair.counts()).count() {
            0 => {}
            count => lines.push(format!("pairs left out because the second engine forfeited: {count}")),
        }
        lines.join("\n")
    }
}
