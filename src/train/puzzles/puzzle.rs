//! One puzzle, and when two are too alike.

use super::themes::Theme;
use crate::coach::exact;
use crate::engine::board::mix;
use crate::rules::{Game, Move, Point, Rules};

const SYMMETRIES: std::ops::Range<u8> = 0..8;

#[derive(Clone)]
pub(crate) struct Puzzle {
    pub(crate) game: Game,
    pub(crate) is_win: bool,
    /// The length of the win to find, or to stop.
    pub(crate) turns: u16,
    pub(crate) solution: Move,
    pub(super) rating: u16,
    pub(super) themes: Vec<Theme>,
}

impl Puzzle {
    /// The same for all eight images of a position.
    pub(super) fn id(&self) -> u32 {
        id(&self.game)
    }

    pub(super) fn is_tic_tac_toe(&self) -> bool {
        self.game.rules() == Rules::TIC_TAC_TOE
    }

    /// Whether one is an image of the other, or could be a later stage of its combination.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        self.leads_to(other) || other.leads_to(self)
    }

    fn leads_to(&self, later: &Self) -> bool {
        if self.is_tic_tac_toe() != later.is_tic_tac_toe() {
            return false;
        }
        let has_every_stone = SYMMETRIES.into_iter().any(|symmetry| {
            let mut points = self.game.moves().iter().filter_map(|play| play.point());
            points.all(|point| later.game.stone(image(point, &self.game, symmetry)) == self.game.stone(point))
        });
        // On so small a board most positions hold the stones of others, so only the solution's own line counts.
        has_every_stone && (!self.is_tic_tac_toe() || self.stages().any(|stage| id(&stage) == later.id()))
    }

    /// This position and, if it is a win on a small board, those that follow with best play.
    fn stages(&self) -> impl Iterator<Item = Game> {
        std::iter::successors(Some(self.game.clone()), |game| {
            let mut next = game.clone();
            next.play(exact::solve(game).1.filter(|_| self.is_win)?).ok()?;
            Some(next)
        })
    }
}

pub(super) fn id(game: &Game) -> u32 {
    let key = |symmetry| {
        let stone_keys = game.board().stones().map(|(point, player)| {
            let point = image(point, game, symmetry);
            mix(1 + player as u64 + 2 * (u64::from(point.column()) * 32 + u64::from(point.row())))
        });
        stone_keys.fold(0, u64::wrapping_add)
    };
    SYMMETRIES.map(key).min().unwrap_or_default() as u32
}

fn image(point: Point, game: &Game, symmetry: u8) -> Point {
    let flip = |value: u8, bit: u8| if symmetry & bit == 0 { value } else { game.rules().width() - 1 - value };
    let (column, row) = (flip(point.column(), 1), flip(point.row(), 2));
    if symmetry & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) }
}
