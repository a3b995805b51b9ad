//! A game in progress: a board, a side to move and the moves so far.

use std::fmt;

use super::{Board, Ending, Foul, Line, Move, Outcome, Player, Point, Rule, Rules};

/// Renju allows a pass by choice only once this many stones are down.
const STONES_BEFORE_A_PASS: usize = 3;

/// A game that enforces its [`Rules`].
///
/// ```
/// use inarow::{Game, IllegalMove, Player, Point, Rules};
///
/// let mut game = Game::new(Rules::TIC_TAC_TOE);
/// let centre = Point::new(1, 1);
/// game.play(centre)?;
/// assert_eq!((game.stone(centre), game.turn()), (Some(Player::X), Player::O));
/// assert_eq!(game.play(centre), Err(IllegalMove::Occupied));
/// # Ok::<(), IllegalMove>(())
/// ```
///
/// Two games are equal, and hash alike, if they have the same rules, the same start and the same moves in the same
/// order. To compare only where they stand, as a transposition table does, use [`Self::position`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    turn: Player,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Game {
    /// An empty board, with X to move.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        Self::from_board(Board::new(rules), Player::X)
    }

    /// A position with any number of stones of each side. One that holds a winning row is already over.
    ///
    /// # Errors
    /// A stone is off the board, or two are on one point.
    pub fn with_stones(rules: Rules, x: &[Point], o: &[Point], to_move: Player) -> Result<Self, SetupError> {
        let mut board = Board::new(rules);
        for (points, player) in [(x, Player::X), (o, Player::O)] {
            for &point in points {
                if !rules.contains(point) {
                    return Err(SetupError::OffBoard(point));
                }
                if board.get(point).is_some() {
                    return Err(SetupError::Repeated(point));
                }
                board.set(point, Some(player));
            }
        }
        Ok(Self::from_board(board, to_move))
    }

    /// Where both sides have a winning row, the side that moved last wins.
    pub(crate) fn from_board(board: Board, to_move: Player) -> Self {
        let win = [to_move.other(), to_move].into_iter().find_map(|player| {
            let mut lines: Vec<Line> = Vec::new();
            for (point, _) in board.stones().filter(|&(_, stone)| stone == player) {
                lines.extend(board.winning_lines(point, player).into_iter().filter(|line| line[0] == point));
            }
            (!lines.is_empty()).then_some(Outcome { winner: Some(player), by: Ending::Line, lines })
        });
        let outcome = win.or_else(|| full_board_draw(&board));
        Self { board, turn: to_move, moves: Vec::new(), outcome }
    }

    /// The rules in force.
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// The side to move.
    #[must_use]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// Whose stone is on `point`.
    #[must_use]
    pub fn stone(&self, point: Point) -> Option<Player> {
        self.board.get(point)
    }

    /// The moves played, without any set-up stones.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The result, once the game is over.
    #[must_use]
    pub const fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The same stones and side to move, without the moves that led there: the key for a transposition table.
    ///
    /// ```
    /// use inarow::{Record, Rules};
    ///
    /// let one = Record::read("a1 b2 c3", Rules::TIC_TAC_TOE)?.records[0].game();
    /// let other = Record::read("c3 b2 a1", Rules::TIC_TAC_TOE)?.records[0].game();
    /// assert_ne!(one, other);
    /// assert_eq!(one.position(), other.position());
    /// # Ok::<(), inarow::RecordError>(())
    /// ```
    ///
    /// A pass or a foul is forgotten with the other moves, so look at [`Self::outcome`] before the table.
    #[must_use]
    pub fn position(&self) -> Self {
        Self::from_board(self.board.clone(), self.turn)
    }

    /// The points that the side to move may play, in reading order.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        self.board.empty_points().filter(|&point| self.check(point.into()).is_ok())
    }

    /// Plays a [`Point`] or a [`Move`] for the side to move.
    ///
    /// # Errors
    /// The move is illegal; the game is unchanged.
    pub fn play(&mut self, play: impl Into<Move>) -> Result<(), IllegalMove> {
        let play = play.into();
        self.check(play)?;
        self.apply(play);
        Ok(())
    }

    /// The position before the first move.
    pub(crate) fn start(&self) -> Self {
        let mut start = self.clone();
        while start.undo().is_some() {}
        start
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let play = self.moves.pop()?;
        if let Move::Place(point) = play {
            self.board.set(point, None);
        }
        self.turn = self.turn.other();
        self.outcome = None;
        Some(play)
    }

    /// A copy with one more move, as a record would have it, or with none if that cannot be played.
    pub(crate) fn after(&self, play: Move) -> Self {
        let mut game = self.clone();
        game.play_recorded(play).ok();
        game
    }

    pub(crate) const fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the side to move may play this.
    pub(crate) fn check(&self, play: Move) -> Result<(), IllegalMove> {
        match play {
            _ if self.outcome.is_some() => Err(IllegalMove::GameOver),
            Move::Pass if self.may_pass() => Ok(()),
            Move::Pass => Err(IllegalMove::NoPass),
            Move::Place(point) if !self.rules().contains(point) => Err(IllegalMove::OffBoard),
            Move::Place(point) if self.stone(point).is_some() => Err(IllegalMove::Occupied),
            Move::Place(point) => {
                self.board.foul(point, self.turn).map_or(Ok(()), |foul| Err(IllegalMove::Forbidden(foul)))
            }
        }
    }

    /// Plays a move as a record has it: a foul stands and loses, and a pass is taken under any rule.
    pub(crate) fn play_recorded(&mut self, play: Move) -> Result<(), IllegalMove> {
        match (self.check(play), play) {
            (Ok(()) | Err(IllegalMove::NoPass), _) => self.apply(play),
            (Err(IllegalMove::Forbidden(_)), Move::Place(point)) => {
                let foul = self.board.foul_with_lines(point, self.turn);
                self.apply(play);
                self.outcome =
                    foul.map(|(foul, lines)| Outcome { winner: Some(self.turn), by: Ending::Foul(foul), lines });
            }
            (Err(refusal), _) => return Err(refusal),
        }
        Ok(())
    }

    fn may_pass(&self) -> bool {
        let by_choice = self.rules().rule() == Rule::Renju && self.board.stone_count() >= STONES_BEFORE_A_PASS;
        by_choice || self.legal_points().next().is_none()
    }

    fn apply(&mut self, play: Move) {
        self.outcome = match play {
            Move::Pass => {
                (self.moves.last() == Some(&Move::Pass)).then_some(Outcome::without_lines(None, Ending::Passes))
            }
            Move::Place(point) => {
                self.board.set(point, Some(self.turn));
                let lines = self.board.winning_lines(point, self.turn);
                if lines.is_empty() {
                    full_board_draw(&self.board)
                } else {
                    Some(Outcome { winner: Some(self.turn), by: Ending::Line, lines })
                }
            }
        };
        self.moves.push(play);
        self.turn = self.turn.other();
    }
}

/// The board as lines of `x`, `o` and `.`, with its coordinates and no final line break.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.rules().width(), self.rules().height());
        let margin = if height < 10 { 1 } else { 2 };
        for row in (0..height).rev() {
            write!(f, "{:margin$}", row + 1)?;
            for column in 0..width {
                write!(f, " {}", self.stone(Point::new(column, row)).map_or(".", Player::name))?;
            }
            writeln!(f)?;
        }
        write!(f, "{:margin$}", "")?;
        (0..width).try_for_each(|column| write!(f, " {}", char::from(b'a' + column)))
    }
}

fn full_board_draw(board: &Board) -> Option<Outcome> {
    board.is_full().then_some(Outcome::without_lines(None, Ending::FullBoard))
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The point is not on the board.
    OffBoard,
    /// The point holds a stone.
    Occupied,
    /// The rule forbids the move.
    Forbidden(Foul),
    /// A pass is not allowed here.
    NoPass,
    /// The game has ended.
    GameOver,
}

impl IllegalMove {
    /// The `code` that a page sees.
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::OffBoard => "off-board",
            Self::Occupied => "occupied",
            Self::Forbidden(_) | Self::NoPass => "forbidden",
            Self::GameOver => "game-over",
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard => f.write_str("that point is off the board"),
            Self::Occupied => f.write_str("that point is taken"),
            Self::Forbidden(foul) => write!(f, "that point is forbidden ({foul})"),
            Self::NoPass => f.write_str("a pass is not allowed here"),
            Self::GameOver => f.write_str("the game is over"),
        }
    }
}

impl std::error::Error for IllegalMove {}

/// Why stones could not be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// This point is not on the board.
    OffBoard(Point),
    /// This point was given twice.
    Repeated(Point),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard(point) => write!(f, "the stone at {point} is off the board"),
            Self::Repeated(point) => write!(f, "two stones are set up at {point}"),
        }
    }
}

impl std::error::Error for SetupError {}
