//! One line of a move list, cut into moves, numbers and words.

use super::words::{Meaning, column_of, fold, is_in_word, is_wide, look_up};
use crate::notation::draft::Step;
use crate::notation::error::{Cause, ReadError, excerpt};
use crate::notation::quota::Quota;
use crate::record::Glyph;
use crate::rules::{Move, Player, Point};

const PASS: &str = "pass";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A move, or what looks like a mistyped one.
    Move(Step),
    Number(usize),
    Known(Meaning),
    Word,
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    /// The spaces and punctuation that follow it.
    pub(super) gap: &'a str,
}

impl Token<'_> {
    pub(super) const fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    /// The verdict that follows it, as in `h8!?`.
    pub(super) const fn glyph(&self) -> Option<Glyph> {
        Some(match self.gap.as_bytes() {
            [b'!', b'!', ..] => Glyph::Brilliant,
            [b'?', b'?', ..] => Glyph::Blunder,
            [b'!', b'?', ..] => Glyph::Interesting,
            [b'?', b'!', ..] => Glyph::Doubtful,
            [b'!', ..] => Glyph::Good,
            [b'?', ..] => Glyph::Mistake,
            _ => return None,
        })
    }

    pub(super) const fn colour(&self) -> Option<Player> {
        if let Kind::Known(Meaning::Colour(player)) = self.kind { Some(player) } else { None }
    }
}

/// A run of digits, of wide letters, or of other letters.
#[derive(Clone, Copy)]
struct Run<'a> {
    text: &'a str,
    gap: &'a str,
}

impl Run<'_> {
    fn is_digits(self) -> bool {
        self.text.starts_with(|letter: char| letter.is_ascii_digit())
    }

    fn is_letters(self) -> bool {
        !self.is_digits() && !self.text.starts_with(is_wide)
    }

    fn row(self) -> Option<u8> {
        self.text.parse().ok().filter(|_| self.text.len() <= 3)
    }

    fn letter(self) -> Option<char> {
        let mut letters = self.text.chars();
        letters.next().filter(|_| self.is_letters() && letters.next().is_none())
    }
}

pub(super) fn folded(line: &str) -> String {
    line.chars().map(fold).collect()
}

fn runs(mut line: &str) -> impl Iterator<Item = Run<'_>> + Clone {
    let class = |letter: char| (letter.is_ascii_digit(), is_in_word(letter), is_wide(letter));
    line = line.trim_start_matches(|letter: char| !is_in_word(letter));
    std::iter::from_fn(move || {
        let first = class(line.chars().next()?);
        let length = line.find(|letter| class(letter) != first).unwrap_or(line.len());
        // In `j10passk11` the last letter is the next move's.
        let is_joined_pass = length == PASS.len() + 1 && line[length..].starts_with(|next: char| next.is_ascii_digit());
        let (text, rest) = line.split_at(if is_joined_pass && line.starts_with(PASS) { PASS.len() } else { length });
        let gap;
        (gap, line) = rest.split_at(rest.find(is_in_word).unwrap_or(rest.len()));
        Some(Run { text, gap })
    })
}

/// `line` has been [`folded`].
pub(super) fn tokens<'a>(line: &'a str, quota: &mut Quota) -> Result<Vec<Token<'a>>, ReadError> {
    let is_plain = |(run, next): (Run<'_>, Run<'_>)| run.letter().is_some() && run.gap.is_empty() && next.is_digits();
    let has_plain_moves = runs(line).zip(runs(line).skip(1)).any(is_plain);
    let (mut rest, mut tokens) = (runs(line), Vec::new());
    // Whether the word in hand ends in a letter, as `8h9i` does.
    let (mut is_row_first, mut starts_word) = (false, true);
    while let Some(run) = rest.next() {
        quota.take_note()?;
        if starts_word {
            let tail =
                || rest.clone().scan(run, |last, next| last.gap.is_empty().then(|| *last = next).and(Some(next)));
            is_row_first = run.is_digits() && tail().last().is_some_and(|last| last.letter().is_some());
        }
        let next = rest.clone().next();
        let pair = next.and_then(|next| Some((next, two_run_move(run, next, is_row_first, has_plain_moves)?)));
        let last = pair.as_ref().map_or(run, |&(next, _)| next);
        let is_word = starts_word && !last.gap.is_empty();
        starts_word = !last.gap.is_empty();
        if let Some((_, mut step)) = pair {
            rest.next();
            // Among moves of the usual form, `5a` and `5b` number the choices for a fifth move.
            if is_word && has_plain_moves && matches!(last.text, "a" | "b") {
                step = Step::not_a_move(&[run.text, last.text].concat());
            } else if is_cut_by_letter_o(last, rest.clone()) {
                step = Step::not_a_move(&[run.text, last.text, "o"].concat());
            }
            quota.take_node()?;
            tokens.push(Token { kind: Kind::Move(step), text: run.text, gap: last.gap });
        } else {
            push_run(&mut tokens, run);
        }
    }
    Ok(tokens)
}

/// Whether a row such as 10 is typed as `1O`, which would otherwise be row 1 and a side's name.
fn is_cut_by_letter_o<'a>(row: Run<'_>, mut rest: impl Iterator<Item = Run<'a>>) -> bool {
    matches!((row.text, row.gap), ("1" | "2", ""))
        && rest.next().is_some_and(|next| next.text == "o" && (!next.gap.is_empty() || rest.next().is_none()))
}

/// A move as `h8`, `h08`, `H-8`, `h 8` or `8h`, or a slip that looks like one.
fn two_run_move(run: Run<'_>, next: Run<'_>, is_row_first: bool, has_plain_moves: bool) -> Option<Step> {
    let text = || excerpt(&[run.text, run.gap, next.text].concat());
    let is_joined = run.gap.is_empty();
    let (letters, digits) = if is_row_first && is_joined && run.is_digits() { (next, run) } else { (run, next) };
    let row = digits.row()?;
    if run.is_digits() && next.is_digits() {
        let is_pair = run.row().is_some() && run.gap.trim_end() == ",";
        return is_pair.then(|| Step::Bad(text().into(), Cause::NumberPair));
    }
    let is_column = letters.letter().and_then(column_of).is_some();
    if !is_column && (!letters.is_letters() || look_up(letters.text, true).is_some()) {
        return None;
    }
    let Some(letter) = letters.letter() else {
        let is_slip = is_joined && letters.text.len() + digits.text.len() <= 4 && letters.text.is_ascii();
        return is_slip.then(|| Step::not_a_move(&text()));
    };
    // Beside moves of the usual form, a letter that is a word or a colour is not joined to a number.
    let may_be_spaced = letter.is_ascii() && !(has_plain_moves && "abeiowx".contains(letter));
    let is_spaced = matches!(run.gap.trim(), "-" | "–") || may_be_spaced && matches!(run.gap.trim(), "" | "," | "+");
    if !(is_joined || is_spaced && is_column) {
        return None;
    }
    Some(match (column_of(letter), row) {
        // One puzzle collection writes a pass as A0.
        (Some(0), 0) => Step::Play(Move::Pass),
        (Some(_), 0) => Step::not_a_move(&text()),
        (Some(column), row) => Step::Play(Point::new(column, row - 1).into()),
        (None, _) => Step::Bad(text().into(), Cause::ForeignLetter),
    })
}

fn push_run<'a>(tokens: &mut Vec<Token<'a>>, Run { text, gap }: Run<'a>) {
    let mut push = |kind, text| tokens.push(Token { kind, text, gap: "" });
    let kind_of =
        |meaning| if meaning == Meaning::Pass { Kind::Move(Step::Play(Move::Pass)) } else { Kind::Known(meaning) };
    if text.starts_with(is_wide) {
        // A word is looked for at each letter, so a sentence costs no more than its first few.
        const LONGEST: usize = 60;
        let mut rest = text;
        while let Some(letter) = rest.chars().next() {
            let found = look_up(rest, false).filter(|_| text.len() <= LONGEST);
            let unknown = if text.len() <= LONGEST { letter.len_utf8() } else { rest.len() };
            let (kind, length) = found.map_or((Kind::Word, unknown), |(meaning, length)| (kind_of(meaning), length));
            push(kind, &rest[..length]);
            rest = &rest[length..];
        }
    } else if let Ok(number) = text.parse() {
        push(Kind::Number(number), text);
    } else {
        let initial = ["b", "w", "x", "o"].iter().position(|&initial| initial == text);
        let colour = initial.map(|place| Meaning::Colour(Player::BOTH[place % 2]));
        push(colour.or(look_up(text, true).map(|(meaning, _)| meaning)).map_or(Kind::Word, kind_of), text);
    }
    if let Some(last) = tokens.last_mut() {
        last.gap = gap;
    }
}

/// Whether anything in `text` looks like a move.
pub(in crate::notation) fn holds_move(text: &str) -> bool {
    tokens(&folded(text), &mut Quota::default()).map_or(true, |tokens| tokens.iter().any(Token::is_move))
}
