//! The mix of puzzles on the large board. Each kind has a shelf, and a full shelf takes no more.

use fastrand::Rng;

use super::puzzle::Puzzle;
use super::themes::Theme;
use crate::rules::Rule;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// With the fewest and the most moves.
    Win(u16, u16),
    /// Against a win of this length. An only defence to a longer one takes ten times the work to compose.
    Defence(u16),
    /// A win that forces a foul, of any length.
    Foul,
}

/// Each kind's share in thousandths: of gomoku, and of renju.
const SHARES: [(Kind, [usize; 2]); 9] = [
    (Kind::Win(1, 1), [27, 13]),
    (Kind::Win(2, 2), [78, 32]),
    (Kind::Win(3, 3), [100, 45]),
    (Kind::Win(4, 5), [130, 55]),
    (Kind::Win(6, 7), [82, 33]),
    (Kind::Win(8, 14), [72, 38]),
    (Kind::Foul, [0, 45]),
    (Kind::Defence(1), [30, 15]),
    (Kind::Defence(2), [138, 67]),
];
/// One gomoku game in so many has the standard rule.
const STANDARD_ODDS: u32 = 5;

impl Kind {
    pub(super) fn holds(self, is_win: bool, turns: u16, themes: &[Theme]) -> bool {
        let is_foul = is_win && themes.contains(&Theme::Foul);
        match self {
            Self::Win(fewest, most) => is_win && !is_foul && (fewest..=most).contains(&turns),
            Self::Defence(length) => !is_win && turns == length,
            Self::Foul => is_foul,
        }
    }
}

struct Shelf {
    kind: Kind,
    is_renju: bool,
    room: usize,
}

pub(super) struct Shelves(Vec<Shelf>);

impl Shelves {
    /// One has room as long as there are fewer than `count` puzzles.
    pub(super) fn new(puzzles: &[Puzzle], count: usize) -> Self {
        let large = count - puzzles.iter().filter(|puzzle| puzzle.is_tic_tac_toe()).count();
        let mut shelves = Vec::new();
        for (kind, shares) in SHARES {
            for (is_renju, share) in [false, true].into_iter().zip(shares) {
                let mut shelf = Shelf { kind, is_renju, room: (large * share).div_ceil(1_000) };
                shelf.room = shelf.room.saturating_sub(puzzles.iter().filter(|puzzle| shelf.holds(puzzle)).count());
                shelves.push(shelf);
            }
        }
        Self(shelves)
    }

    /// What to look for next. Every free place is as likely as any other, so the shelves fill together.
    pub(super) fn choose(&self, rng: &mut Rng) -> (Kind, Rule) {
        let places: Vec<&Shelf> = self.0.iter().flat_map(|shelf| std::iter::repeat_n(shelf, shelf.room)).collect();
        let shelf = places[rng.u32(..places.len() as u32) as usize];
        let rule = match shelf.is_renju {
            true => Rule::Renju,
            false if rng.u32(..STANDARD_ODDS) == 0 => Rule::Standard,
            false => Rule::Freestyle,
        };
        (shelf.kind, rule)
    }

    pub(super) fn have_room_for(&self, puzzle: &Puzzle) -> bool {
        self.0.iter().any(|shelf| shelf.room > 0 && shelf.holds(puzzle))
    }
}

impl Shelf {
    fn holds(&self, puzzle: &Puzzle) -> bool {
        !puzzle.is_tic_tac_toe()
            && self.is_renju == (puzzle.game.rules().rule() == Rule::Renju)
            && self.kind.holds(puzzle.is_win, puzzle.turns, &puzzle.themes)
    }
}
