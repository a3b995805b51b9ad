//! The beginners' bots: a short list of rules, tried in order.

use fastrand::Rng;

use crate::rules::{Game, Point};

/// One rule of a simple bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    Win,
    Block,
    Corner,
    Centre,
    Edge,
    Anywhere,
}

pub(super) const RANDOM: &[Habit] = &[Habit::Anywhere];
pub(super) const BLOCKER: &[Habit] = &[Habit::Win, Habit::Block, Habit::Anywhere];
pub(super) const CORNERS: &[Habit] =
    &[Habit::Win, Habit::Block, Habit::Corner, Habit::Centre, Habit::Edge, Habit::Anywhere];

impl Habit {
    /// The legal points that this rule would play.
    pub(super) fn points(self, game: &Game) -> Vec<Point> {
        let (rules, board) = (game.rules(), game.board());
        let borders = |point: Point| {
            u8::from(point.column() == 0 || point.column() == rules.width() - 1)
                + u8::from(point.row() == 0 || point.row() == rules.height() - 1)
        };
        let fits = |&point: &Point| match self {
            Self::Win => board.wins(point, game.turn()),
            Self::Block => board.wins(point, game.turn().other()),
            Self::Corner => borders(point) == 2,
            Self::Centre => point == rules.centre(),
            Self::Edge => borders(point) == 1,
            Self::Anywhere => true,
        };
        game.legal_points().filter(fits).collect()
    }
}

/// A random point of the first habit that has any, or `None` if no point is legal.
pub(super) fn follow(habits: &[Habit], game: &Game, rng: &mut Rng) -> Option<(Point, Habit)> {
    habits.iter().find_map(|&habit| Some((pick(&habit.points(game), rng)?, habit)))
}

/// Draws a `u32`, since `usize` draws differ between wasm and native.
pub(super) fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> Option<T> {
    (!choices.is_empty()).then(|| choices[rng.u32(..choices.len() as u32) as usize])
}
