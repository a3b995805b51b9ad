//! What the attacker's moves in a winning line do, as a player would name it.

use crate::coach::threats::{Sight, winning_points};
use crate::rules::{Game, Move, Point};

/// A shorter win by fours is only a four-three, or an open four.
const FEWEST_CONTINUOUS_FOURS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Theme {
    /// One move makes two threes or two fours. In tic-tac-toe, it makes two ways to win.
    Fork,
    FourThree,
    /// Every move before the five is a four.
    Fours,
    /// A four that only a foul could block.
    Foul,
}

impl Theme {
    pub(super) const ALL: [Self; 4] = [Self::Fork, Self::FourThree, Self::Fours, Self::Foul];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Fork => "fork",
            Self::FourThree => "four-three",
            Self::Fours => "fours",
            Self::Foul => "foul",
        }
    }
}

/// One move of the attacker's.
struct Blow {
    threes: usize,
    /// How many points then complete a row.
    wins: usize,
    /// Whether two of those points complete different fours, even along one line.
    is_double_four: bool,
    /// Whether the defender may play none of those points.
    is_trap: bool,
    /// Whether it had to be played, to stop a four.
    is_block: bool,
}

impl Blow {
    fn of(game: &Game, point: Point) -> Self {
        let (attacker, mut board) = (game.turn(), game.board().clone());
        let is_block = board.wins(point, attacker.other());
        let threats = Sight::new(&board, attacker).threats_through(point);
        let fours = threats.iter().filter(|threat| threat.is_four).count();
        board.set(point, Some(attacker));
        let wins = winning_points(&board, attacker);
        let is_trap = matches!(wins[..], [five] if board.foul(five, attacker.other()).is_some());
        let is_open_four =
            matches!(wins[..], [one, other] if fours == 1 && distance(one, other) == board.rules().run());
        let is_double_four = wins.len() > 1 && !is_open_four;
        Self { threes: threats.len() - fours, wins: wins.len(), is_double_four, is_trap, is_block }
    }
}

/// The attacker's moves in a winning line, but for the last, which completes the row.
pub(super) struct Attack(Vec<Blow>);

impl Attack {
    /// The attacker is to move in `game`.
    pub(super) fn of(game: &Game, line: &[Move]) -> Self {
        let (attacker, mut game, mut blows) = (game.turn(), game.clone(), Vec::new());
        for &play in &line[..line.len() - 1] {
            blows.extend(play.point().filter(|_| game.turn() == attacker).map(|point| Blow::of(&game, point)));
            game.play_recorded(play).ok();
        }
        Self(blows)
    }

    pub(super) fn themes(&self) -> Vec<Theme> {
        let any = |test: fn(&Blow) -> bool| self.0.iter().any(test);
        let has = |theme: &Theme| match theme {
            Theme::Fork => any(|blow| blow.is_double_four || blow.wins == 0 && blow.threes > 1),
            // Beside an open four, a three plays no part.
            Theme::FourThree => any(|blow| blow.wins == 1 && blow.threes > 0 && !blow.is_trap),
            Theme::Fours => self.0.len() >= FEWEST_CONTINUOUS_FOURS && !any(|blow| blow.wins == 0),
            Theme::Foul => any(|blow| blow.is_trap),
        };
        Theme::ALL.into_iter().filter(has).collect()
    }

    /// How many moves make a three and no four.
    pub(super) fn threes(&self) -> usize {
        self.count(|blow| !blow.is_block && blow.wins == 0 && blow.threes > 0)
    }

    /// How many moves are freely chosen, and make neither.
    pub(super) fn quiet_moves(&self) -> usize {
        self.count(|blow| !blow.is_block && blow.wins == 0 && blow.threes == 0)
    }

    /// How many moves only answer a four that puts off the end.
    pub(super) fn delays(&self) -> usize {
        self.count(|blow| blow.is_block && blow.wins == 0)
    }

    fn count(&self, test: fn(&Blow) -> bool) -> usize {
        self.0.iter().filter(|blow| test(blow)).count()
    }
}

/// How many steps apart two points are, along a row, a column or a diagonal.
pub(super) fn distance(one: Point, other: Point) -> u8 {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row()))
}
