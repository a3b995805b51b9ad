//! Refusals and notices as data: a stable code and named fields for the page to word, and English for the terminal.

use std::fmt;

use super::limits::{MAX_BYTES, MAX_GAMES, MAX_NODES, MAX_NOTES};
use crate::rules::{Foul, IllegalMove, Rule, RulesError, SetupError, quotable};

/// The values that a message mentions, by name.
pub(crate) type Fields = Vec<(&'static str, String)>;

/// The start of some text from a file, short enough to quote in a message and safe to print in a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    quotable(text).chars().take(LONGEST).collect()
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
    /// A variation starts from other stones than the main line.
    OtherSetUp,
    /// Its letter is of another alphabet, and looks like no column's.
    ForeignLetter,
    /// Two numbers, which programs count from different corners.
    NumberPair,
    /// It is one column too far, in a list that never uses `i`.
    SkipsI,
}

impl Cause {
    const fn code(self) -> &'static str {
        match self {
            Self::NotAMove => "not-a-move",
            Self::OffBoard { .. } => "off-board",
            Self::Illegal(refusal) => refusal.code(),
            Self::AfterFoul(_) => "after-foul",
            Self::WrongTurn => "wrong-turn",
            Self::LateSetUp | Self::OtherSetUp => "late-set-up",
            Self::ForeignLetter => "foreign-letter",
            Self::NumberPair => "number-pair",
            Self::SkipsI => "skips-i",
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
            Self::LateSetUp | Self::OtherSetUp => f.write_str("stones can be set up only before the first move"),
            Self::ForeignLetter => f.write_str("its letter is Cyrillic or of another alphabet; use Latin letters"),
            Self::NumberPair => f.write_str("programs count two numbers from different corners; write it like h8"),
            Self::SkipsI => f.write_str("that point is off the board; the columns may skip i, which is a column here"),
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
    NoMovesInAddress,
    /// It has zero bytes, and no format that has them.
    NotText,
    TooManyNotes,
    TooManyBytes,
    TooManyMoves,
    TooManyGames,
    CutShort,
    Syntax {
        line: usize,
    },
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
            Self::NoMovesInAddress => "no-moves-in-address",
            Self::NotText => "not-text",
            Self::TooManyNotes => "too-many-notes",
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
            Self::NoGame | Self::NoMovesInAddress | Self::NotText | Self::CutShort => return Vec::new(),
            Self::DamagedLink | Self::NewerLink => return Vec::new(),
            Self::TooManyNotes => ("limit", MAX_NOTES.to_string()),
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
            Self::NoMovesInAddress => f.write_str("the address holds no moves, and pages are never fetched"),
            Self::NotText => f.write_str("no game found; if this is text, name its encoding, such as utf-16le"),
            Self::TooManyNotes => write!(f, "the input is over the limit of {MAX_NOTES} words, labels and marks"),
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
    /// The file's words for its rule, and the rule that it was opened under.
    RuleReadAs(String, Rule),
    SetUpsLeftOut(usize),
    NotesLeftOut {
        count: usize,
        first: String,
    },
    GuessedEncoding(&'static str),
    /// Some bytes are no letters in this encoding.
    DamagedText(&'static str),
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
    /// The start of something beside the moves that is no part of the game.
    TextIgnored(String),
    /// The move that is played as this `number` is listed under another.
    Misnumbered {
        number: usize,
        written: usize,
    },
}

impl Notice {
    pub(crate) const fn code(&self) -> &'static str {
        match self.remark {
            Remark::AssumedRule(_) => "assumed-rule",
            Remark::RuleReadAs(..) => "rule-read-as",
            Remark::SetUpsLeftOut(_) => "set-ups-left-out",
            Remark::NotesLeftOut { .. } => "notes-left-out",
            Remark::GuessedEncoding(_) => "guessed-encoding",
            Remark::DamagedText(_) => "damaged-text",
            Remark::VariationsLeftOut { .. } => "variations-left-out",
            Remark::GameLeftOut { .. } => "game-left-out",
            Remark::GamePerLine(_) => "game-per-line",
            Remark::TextIgnored(_) => "text-ignored",
            Remark::Misnumbered { .. } => "misnumbered",
        }
    }

    pub(crate) fn fields(&self) -> Fields {
        match &self.remark {
            Remark::AssumedRule(rule) => vec![("rule", rule.to_string())],
            Remark::RuleReadAs(text, rule) => vec![("text", text.clone()), ("rule", rule.to_string())],
            Remark::SetUpsLeftOut(count) => vec![("count", count.to_string())],
            Remark::NotesLeftOut { count, first } => vec![("count", count.to_string()), ("text", first.clone())],
            Remark::GuessedEncoding(name) | Remark::DamagedText(name) => vec![("encoding", (*name).into())],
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
            Remark::Misnumbered { number, written } => {
                vec![("number", number.to_string()), ("text", written.to_string())]
            }
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.remark {
            Remark::AssumedRule(rule) => write!(f, "no rule is stored; assuming {rule}"),
            Remark::RuleReadAs(text, rule) => write!(f, "the rule \"{text}\" is read as {rule}"),
            Remark::SetUpsLeftOut(count) => write!(f, "variations with other set-up stones were left out: {count}"),
            Remark::NotesLeftOut { count, first } => {
                write!(f, "labels or marks that are off the board or on another were left out: {count}, first {first}")
            }
            Remark::GuessedEncoding(name) => {
                write!(f, "the text was read as {name}; if it is garbled, name its encoding")
            }
            Remark::DamagedText(name) => write!(f, "some of the text is not valid {name}; name its encoding"),
            Remark::VariationsLeftOut { count: 1, first } => write!(f, "an illegal variation was left out: {first}"),
            Remark::VariationsLeftOut { count, first } => {
                write!(f, "{count} illegal variations were left out; the first has {first}")
            }
            Remark::GameLeftOut { number, error } => write!(f, "game {number} was left out: {error}"),
            Remark::GamePerLine(bad) => write!(f, "each line was read as a game, as one game would fail at {bad}"),
            Remark::TextIgnored(text) => write!(f, "text beside the moves was ignored: \"{text}\""),
            Remark::Misnumbered { number, written } => {
                write!(f, "move {number} is listed as number {written}; a move may be missing, or one too many")
            }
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
