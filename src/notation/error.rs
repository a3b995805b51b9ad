//! Refusals and notices as data: a stable code and named fields for the page to word, and English for the terminal.

use std::fmt;

use super::limits::{MAX_BYTES, MAX_GAMES, MAX_NODES};
use crate::rules::{Foul, IllegalMove, Rule, RulesError, SetupError};

/// The values that a message mentions, by name.
pub(crate) type Fields = Vec<(&'static str, String)>;

/// The start of some text from a file, short enough to quote in a message and safe to print in a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    text.chars().take(LONGEST).map(|letter| if letter.is_control() { '\u{fffd}' } else { letter }).collect()
}

/// What is wrong with a move in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NotAMove,
    OffBoard {
        width: u8,
        height: u8,
    },
    Illegal(IllegalMove),
    /// The move before it was this foul, which ended the game.
    AfterFoul(Foul),
    WrongTurn,
    /// Stones are added or removed in the middle of the game.
    LateSetUp,
}

impl Cause {
    const fn code(self) -> &'static str {
        match self {
            Self::NotAMove => "not-a-move",
            Self::OffBoard { .. } => "off-board",
            Self::Illegal(refusal) => refusal.code(),
            Self::AfterFoul(_) => "after-foul",
            Self::WrongTurn => "wrong-turn",
            Self::LateSetUp => "late-set-up",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAMove => f.write_str("that is not a point"),
            Self::OffBoard { width, height } => write!(f, "that point is off the {width}x{height} board"),
            Self::Illegal(refusal) => refusal.fmt(f),
            Self::AfterFoul(foul) => write!(f, "the game is over, as the move before was forbidden ({foul})"),
            Self::WrongTurn => f.write_str("it is the other side's turn"),
            Self::LateSetUp => f.write_str("stones can be set up only before the first move"),
        }
    }
}

/// A move that cannot be played, numbered from 1 along its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadMove {
    pub(crate) number: usize,
    pub(crate) text: String,
    pub(crate) cause: Cause,
}

impl BadMove {
    fn fields(&self) -> Fields {
        vec![("number", self.number.to_string()), ("move", self.text.clone()), ("cause", self.cause.code().into())]
    }
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} ({}): {}", self.number, self.text, self.cause)
    }
}

/// Why nothing could be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadError {
    NoGame,
    TooManyBytes,
    TooManyMoves,
    TooManyGames,
    CutShort,
    Syntax { line: usize },
    BadSize(String),
    Rules(RulesError),
    SetUp(SetupError),
    BadSetUpPoint(String),
    BadMove(BadMove),
    DamagedLink,
    NewerLink,
}

impl ReadError {
    pub(crate) const fn code(&self) -> &'static str {
        match self {
            Self::NoGame => "no-game",
            Self::TooManyBytes => "too-many-bytes",
            Self::TooManyMoves => "too-many-moves",
            Self::TooManyGames => "too-many-games",
            Self::CutShort => "cut-short",
            Self::Syntax { .. } => "syntax",
            Self::BadSize(_) | Self::Rules(RulesError::Size { .. }) => "bad-size",
            Self::Rules(_) => "bad-rules",
            Self::SetUp(_) | Self::BadSetUpPoint(_) => "bad-set-up",
            Self::BadMove(_) => "bad-move",
            Self::DamagedLink => "damaged-link",
            Self::NewerLink => "newer-link",
        }
    }

    pub(crate) fn fields(&self) -> Fields {
        let field = match self {
            Self::NoGame | Self::CutShort | Self::DamagedLink | Self::NewerLink => return Vec::new(),
            Self::BadMove(bad) => return bad.fields(),
            Self::TooManyBytes => ("limit", (MAX_BYTES >> 20).to_string()),
            Self::TooManyMoves => ("limit", MAX_NODES.to_string()),
            Self::TooManyGames => ("limit", MAX_GAMES.to_string()),
            Self::Syntax { line } => ("line", line.to_string()),
            Self::BadSize(size) => ("size", size.clone()),
            Self::Rules(RulesError::Size { width, height }) => ("size", format!("{width}x{height}")),
            Self::Rules(error) => ("detail", error.to_string()),
            Self::SetUp(SetupError::OffBoard(point) | SetupError::Repeated(point)) => ("point", point.to_string()),
            Self::BadSetUpPoint(text) => ("point", text.clone()),
        };
        vec![field]
    }
}

impl std::error::Error for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGame => {
                f.write_str("no game found; expected moves such as \"h8 i9\", SGF, psq, RenLib or PlayOK text")
            }
            Self::TooManyBytes => write!(f, "the input is over the limit of {} MB", MAX_BYTES >> 20),
            Self::TooManyMoves => write!(f, "the input is over the limit of {MAX_NODES} moves"),
            Self::TooManyGames => write!(f, "the input is over the limit of {MAX_GAMES} games"),
            Self::CutShort => f.write_str("the file is cut short: it ends in the middle of a game"),
            Self::Syntax { line } => write!(f, "line {line} is not valid SGF"),
            Self::BadSize(size) => write!(f, "\"{size}\" is not a board size from 3x3 to 22x22"),
            Self::Rules(error) => error.fmt(f),
            Self::SetUp(error) => error.fmt(f),
            Self::BadSetUpPoint(text) => write!(f, "the set-up stone \"{text}\" is not on the board"),
            Self::BadMove(bad) => bad.fmt(f),
            Self::DamagedLink => f.write_str("the link is damaged or cut short"),
            Self::NewerLink => f.write_str("the link was made by a newer version of inarow"),
        }
    }
}

/// Something to tell the person about a file that did open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    /// The index of the opened game that it concerns, or `None` for the whole file.
    pub(crate) game: Option<usize>,
    pub(crate) remark: Remark,
}

/// What a [`Notice`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    AssumedRule(Rule),
    VariationsLeftOut {
        count: usize,
        first: BadMove,
    },
    GameLeftOut {
        number: usize,
        error: ReadError,
    },
    /// The lines of a move list were read as separate games, because as one game they have this fault.
    GamePerLine(BadMove),
    /// A line before or after the moves was ignored.
    TextIgnored(String),
}

impl Notice {
    pub(crate) const fn code(&self) -> &'static str {
        match self.remark {
            Remark::AssumedRule(_) => "assumed-rule",
            Remark::VariationsLeftOut { .. } => "variations-left-out",
            Remark::GameLeftOut { .. } => "game-left-out",
            Remark::GamePerLine(_) => "game-per-line",
            Remark::TextIgnored(_) => "text-ignored",
        }
    }

    pub(crate) fn fields(&self) -> Fields {
        match &self.remark {
            Remark::AssumedRule(rule) => vec![("rule", rule.to_string())],
            Remark::VariationsLeftOut { count, first } => {
                let mut fields = first.fields();
                fields.push(("count", count.to_string()));
                fields
            }
            Remark::GameLeftOut { number, error } => {
                let mut fields = error.fields();
                fields.extend([("game", number.to_string()), ("error", error.code().into())]);
                fields
            }
            Remark::GamePerLine(bad) => bad.fields(),
            Remark::TextIgnored(text) => vec![("text", text.clone())],
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.remark {
            Remark::AssumedRule(rule) => write!(f, "no rule is stored; assuming {rule}"),
            Remark::VariationsLeftOut { count: 1, first } => write!(f, "an illegal variation was left out: {first}"),
            Remark::VariationsLeftOut { count, first } => {
                write!(f, "{count} illegal variations were left out; the first has {first}")
            }
            Remark::GameLeftOut { number, error } => write!(f, "game {number} was left out: {error}"),
            Remark::GamePerLine(bad) => write!(f, "each line was read as a game, as one game would fail at {bad}"),
            Remark::TextIgnored(text) => write!(f, "text beside the moves was ignored: \"{text}\""),
        }
    }
}

/// What a format has no way to say. SGF can say everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WriteError {
    SetUp,
    Pass,
}

impl WriteError {
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::SetUp => "cannot-hold-set-up",
            Self::Pass => "cannot-hold-pass",
        }
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SetUp => "this format cannot hold set-up stones or a first move by O; use sgf",
            Self::Pass => "this format cannot hold a pass; use sgf",
        })
    }
}
