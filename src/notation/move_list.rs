//! Moves as people type them: `h8 i9 j10`, `H8I9J10`, `1. h8, 2. i9.`

use super::draft::{Assume, Draft, Step};
use super::encoding::lines;
use super::error::{BadMove, Cause, Notice, ReadError, Remark, excerpt};
use super::quota::Quota;
use super::reading::{Reading, open};
use crate::record::Record;
use crate::rules::{Move, list};

/// Words that stand beside moves without being moves.
const FILLER_WORDS: [&str; 7] = ["black", "white", "move", "moves", "resign", "resigns", "resigned"];
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "0.5-0.5"];

/// One line of a list.
#[derive(Default)]
struct Row {
    steps: Vec<Step>,
    /// How many steps are moves or look like mistyped ones; the rest are plain words.
    move_like: usize,
    opens_with_move: bool,
    /// The move number that the line starts with.
    number: Option<usize>,
    /// How many move numbers it has.
    numbers: usize,
    /// Its first number has no full stop, bracket or colon, so the others need none.
    numbers_are_bare: bool,
}

impl Row {
    /// Whether this is prose, even if it happens to name a point.
    fn is_prose(&self) -> bool {
        let words = self.steps.len() - self.move_like;
        words > 0 && words + usize::from(!self.opens_with_move) > self.move_like
    }

    /// Whether it carries on the numbering of an earlier line, rather than numbering a game.
    fn continues(&self) -> bool {
        self.number.is_some_and(|number| number > 1) && (self.numbers > 1 || self.steps.len() <= 2)
    }
}

pub(super) fn read(text: &str, assume: &Assume) -> Result<Reading, ReadError> {
    let mut quota = Quota::default();
    let mut rows = Vec::new();
    for line in move_list_lines(text) {
        let row = scan(line, &mut quota)?;
        if !row.steps.is_empty() {
            rows.push((line, row));
        }
    }
    let first = rows.iter().position(|(_, row)| !row.is_prose());
    let first = first.or_else(|| rows.iter().position(|(_, row)| row.opens_with_move)).ok_or(ReadError::NoGame)?;
    let last = rows.iter().rposition(|(_, row)| !row.is_prose() || row.opens_with_move).unwrap_or(first);
    // A title needs no notice, unless it might be a line of moves with a slip.
    let doubtful_title = rows[..first].iter().find(|(_, row)| row.move_like > 0);
    let ignored = doubtful_title.or(rows.get(last + 1)).map(|(line, _)| Remark::TextIgnored(excerpt(line)));
    let rows: Vec<&Row> = rows[first..=last].iter().map(|(_, row)| row).collect();

    let mut reading = match open(&[draft_of(&rows, &mut quota)?], assume) {
        Err(ReadError::BadMove(fault)) => read_game_per_line(&rows, assume, &mut quota)?.map_or(
            Err(ReadError::BadMove(fault.clone())),
            |mut all| {
                all.notices.push(Notice { game: None, remark: Remark::GamePerLine(fault) });
                Ok(all)
            },
        )?,
        one_game => one_game?,
    };
    reading.notices.extend(ignored.map(|remark| Notice { game: None, remark }));
    Ok(reading)
}

/// The lines that are neither blank nor comments.
pub(crate) fn move_list_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !line.starts_with('#') && !line.starts_with("//"))
}

/// The moves in a bare list, unchecked against any board. It may be empty.
pub(crate) fn read_moves(text: &str) -> Result<Vec<Move>, ReadError> {
    let numbered = (1..).zip(scan(text, &mut Quota::default())?.steps);
    let moves = numbered.map(|(number, step)| match step {
        Step::Play(play) => Ok(play),
        Step::Bad(text, cause) => Err(BadMove { number, text: text.into(), cause }),
        _ => Err(BadMove { number, text: excerpt(text), cause: Cause::NotAMove }),
    });
    moves.collect::<Result<_, _>>().map_err(ReadError::BadMove)
}

fn draft_of(rows: &[&Row], quota: &mut Quota) -> Result<Draft, ReadError> {
    let mut draft = quota.take_game()?;
    for step in rows.iter().flat_map(|row| &row.steps) {
        draft.push(step.clone());
    }
    Ok(draft)
}

/// `None` if the lines look like one wrapped game with a bad move, which must be refused and not split.
fn read_game_per_line(rows: &[&Row], assume: &Assume, quota: &mut Quota) -> Result<Option<Reading>, ReadError> {
    let games: Vec<&Row> = rows.iter().copied().filter(|row| row.move_like > 0).collect();
    let start_alike = games.iter().all(|row| row.steps.first() == games[0].steps.first());
    let are_turns = games.iter().all(|row| row.steps.len() <= 2);
    if games.len() < 2 || (are_turns && !start_alike) || games.iter().any(|row| row.continues()) {
        return Ok(None);
    }
    *quota = Quota::default();
    let drafts: Vec<Draft> = games.iter().map(|&row| draft_of(&[row], quota)).collect::<Result<_, _>>()?;
    let reading = open(&drafts, assume).ok();
    Ok(reading.filter(|reading| match repeated_points(&games) {
        0 => false,
        1 => start_alike || reading.games.len() == drafts.len(),
        _ => true,
    }))
}

/// Separate games share many points; one game with a slip repeats one at most.
fn repeated_points(rows: &[&Row]) -> usize {
    let mut seen = [0_u128; 26];
    let mut repeats = 0;
    for step in rows.iter().flat_map(|row| &row.steps) {
        if let Step::Play(Move::Place(point)) = step {
            let (column, bit) = (&mut seen[usize::from(point.column())], 1 << point.row());
            repeats += usize::from(*column & bit != 0);
            *column |= bit;
        }
    }
    repeats
}

/// Full-width letters, digits and punctuation, as East Asian keyboards type them, become ASCII.
fn fold(letter: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from((letter as u32 - FULL_WIDTH_OFFSET) as u8).to_ascii_lowercase(),
        '\u{3001}' | '\u{3002}' => '.',
        _ => letter.to_ascii_lowercase(),
    }
}

fn scan(line: &str, quota: &mut Quota) -> Result<Row, ReadError> {
    let line: String = line.chars().map(fold).collect();
    let trimmed = line.trim_end_matches(['.', ' ']);
    let result = RESULTS.iter().find_map(|result| trimmed.strip_suffix(result));
    let mut rest = result.filter(|before| !before.ends_with(char::is_alphanumeric)).unwrap_or(&line);
    let mut row = Row::default();
    while let Some(start) = rest.find(char::is_alphanumeric) {
        rest = &rest[start..];
        let (word, after) = rest.split_at(rest.find(|letter: char| !letter.is_alphanumeric()).unwrap_or(rest.len()));
        rest = after;
        if let Ok(number) = word.parse::<usize>() {
            // Any other bare number is a point that lost its letter.
            let leads = row.steps.is_empty() && after.contains(char::is_alphanumeric);
            let is_marked = after.starts_with(['.', ')', ':']) && (after.len() > 1 || row.numbers > 0);
            if leads || is_marked || row.numbers_are_bare {
                row.numbers_are_bare |= leads && !is_marked;
                row.number = row.number.or(leads.then_some(number));
                row.numbers += 1;
                continue;
            }
        }
        if !FILLER_WORDS.contains(&word) {
            push_word(&mut row, word, quota)?;
        }
        // What stands before a colon and holds no move is a label, as in "Opening: h8 i9".
        if after.starts_with(':') && row.move_like == 0 {
            row = Row::default();
        }
    }
    Ok(row)
}

fn push_word(row: &mut Row, word: &str, quota: &mut Quota) -> Result<(), ReadError> {
    let mut rest = word;
    while let Some((play, after)) = take_move(rest) {
        quota.take_node()?;
        row.opens_with_move |= row.steps.is_empty();
        row.steps.push(Step::Play(play));
        row.move_like += 1;
        rest = after;
    }
    if !rest.is_empty() {
        quota.take_node()?;
        let is_mistyped = rest.len() <= 4
            && rest.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && rest.ends_with(|letter: char| letter.is_ascii_digit());
        row.steps.push(Step::not_a_move(rest));
        row.move_like += usize::from(is_mistyped);
    }
    Ok(())
}

/// The move at the start of a word in small letters, and what follows it.
fn take_move(word: &str) -> Option<(Move, &str)> {
    let is_pass = word == "pass" || word.starts_with("pass") && word.ends_with(|letter: char| letter.is_ascii_digit());
    if is_pass {
        return Some((Move::Pass, &word["pass".len()..]));
    }
    // Chinese and Japanese put no space between a point and the next word.
    let name = list::joined_names(word).next()?.split(|letter: char| !letter.is_ascii()).next()?;
    // One puzzle collection writes a pass as A0.
    let play = if name == "a0" { Move::Pass } else { Move::Place(name.parse().ok()?) };
    Some((play, &word[name.len()..]))
}

pub(super) fn write(record: &Record) -> String {
    list::write(record.main_line())
}
