//! An estimate of how hard a puzzle is, on the scale of players' ratings. No player's results go into it.

const EASIEST: f64 = 400.0;
const HARDEST: f64 = 2_400.0;
/// Each move beyond this many is one more to hold in the head.
const EASY_LENGTH: f64 = 4.0;
/// Nobody looks at more tries than this.
const MOST_TRIES: usize = 25;
/// A proof that takes no more than this adds nothing.
const TRIVIAL_NODES: f64 = 1_000.0;

/// What makes a puzzle hard.
#[derive(Clone, Copy, Default)]
pub(super) struct Difficulty {
    pub(super) is_large_board: bool,
    pub(super) is_defence: bool,
    pub(super) forces_foul: bool,
    /// How many of the attacker's moves must be foreseen.
    pub(super) length: f64,
    pub(super) threes: usize,
    pub(super) quiet_moves: usize,
    /// The wrong first moves that look right.
    pub(super) tries: usize,
    /// What the solver takes to find the attack.
    pub(super) nodes: u64,
}

impl Difficulty {
    pub(super) fn rating(self) -> u16 {
        let rating = EASIEST
            + 300.0 * self.length.log2()
            + 60.0 * (self.length - EASY_LENGTH).max(0.0)
            + 100.0 * f64::from(self.is_large_board)
            + 50.0 * f64::from(self.is_defence)
            + 150.0 * f64::from(self.forces_foul)
            + 80.0 * self.threes as f64
            + 160.0 * self.quiet_moves as f64
            + 12.0 * self.tries.min(MOST_TRIES) as f64
            + 50.0 * (self.nodes as f64 / TRIVIAL_NODES).max(1.0).log2();
        (rating.min(HARDEST) / 10.0).round() as u16 * 10
    }
}
