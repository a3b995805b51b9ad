//! Moves as people type them: `h8 i9 j10`, `H8I9J10`, `1. h8, 2. i9.`
//!
//! Nothing that looks like a move is skipped without a notice, since that would swap the colours of all that follow.

mod asides;
mod colours;
mod numbering;
mod row;
mod tokens;
mod words;

use super::draft::{Assume, Draft, Step};
use super::error::{BadMove, Cause, Notice, ReadError, Remark, excerpt};
use super::lines;
use super::quota::Quota;
use super::reading::{Reading, open};
use crate::record::Record;
use crate::rules::{Move, Point, list};
use row::{Entry, Item, Row};
pub(super) use tokens::holds_move;

const COLUMN_I: u8 = b'i' - b'a';

pub(super) fn read(text: &str, assume: &Assume) -> Result<Reading, ReadError> {
    let mut quota = Quota::default();
    let asides::Sifted { text, mut skipped, has_address } = asides::sift(text, &mut Quota::default())?;
    let mut rows = Vec::new();
    for line in lines(&text) {
        let mut row = Row::scan(line, &mut quota)?;
        skipped.extend(row.skipped.take());
        if !row.items.is_empty() || row.labelled.is_some() || !row.result.is_empty() {
            rows.push((line, row));
        }
    }
    let no_game = if has_address { ReadError::NoMovesInAddress } else { ReadError::NoGame };
    let game = game_rows(&rows).ok_or(no_game)?;
    // A title needs no notice, unless it might be a line of moves with a slip.
    let doubtful = rows[..game.start].iter().filter(|(_, row)| row.move_like > 0);
    let below = rows[game.end..].iter().enumerate().filter(|(place, (_, row))| *place == 0 || row.move_like > 0);
    skipped.extend(doubtful.chain(below.map(|(_, row)| row)).map(|(line, _)| String::from(*line)));
    let rows: Vec<&Row> = rows[game].iter().map(|(_, row)| row).collect();

    let (draft, misnumbered) = draft_of(&rows, &mut quota)?;
    let mut reading = match open(vec![draft], assume) {
        Err(ReadError::BadMove(fault)) => {
            let Some(mut all) = read_game_per_line(&rows, assume)? else {
                return Err(ReadError::BadMove(explained(fault, &rows)));
            };
            all.notices.push(Notice { game: None, remark: Remark::GamePerLine(fault) });
            all
        }
        one_game => {
            let mut reading = one_game?;
            reading.notices.extend(misnumbered.map(|remark| Notice { game: None, remark }));
            reading
        }
    };
    reading
        .notices
        .extend(skipped.iter().map(|text| Notice { game: None, remark: Remark::TextIgnored(excerpt(text)) }));
    Ok(reading)
}

/// The rows between the title and any closing prose.
fn game_rows(rows: &[(&str, Row)]) -> Option<std::ops::Range<usize>> {
    let has_moves = |(_, row): &(&str, Row)| row.move_like > 0 && !row.is_prose();
    let mut first = rows.iter().position(has_moves).or_else(|| rows.iter().position(|(_, row)| row.opens_with_move))?;
    let last = rows.iter().rposition(|(_, row)| row.words == 0 || !row.is_prose() || row.opens_with_move)?;
    if rows.get(first + 1).is_some_and(|(_, next)| names_opening(&rows[first].1, next)) {
        return Some(first + 1..last + 1);
    }
    // "Black:" may stand alone above its moves.
    if first > 0 && rows[first - 1].1.steps().next().is_none() {
        first -= 1;
    }
    Some(first..last + 1)
}

/// Whether `row` is only a renju opening's number, D1 to I13, above a whole line of moves from the centre.
fn names_opening(row: &Row, next: &Row) -> bool {
    let is_number = |point: Point| [b'd' - b'a', COLUMN_I].contains(&point.column()) && point.row() < 13;
    let centre = Step::Play(Point::new(7, 7).into());
    matches!(row.items[..], [Item::Step(Entry { step: Step::Play(Move::Place(point)), .. })] if is_number(point))
        && next.move_like >= 3
        && next.steps().next() == Some(&centre)
}

/// A move just past the last column, in a list that never uses `i`, suggests the columns of a Go board.
fn explained(mut fault: BadMove, rows: &[&Row]) -> BadMove {
    let column = |step: &Step| if let Step::Play(Move::Place(point)) = step { Some(point.column()) } else { None };
    let columns = || rows.iter().flat_map(|row| row.steps()).filter_map(column);
    if let Cause::OffBoard { width, .. } = fault.cause
        && width > COLUMN_I
        && fault.text.parse::<Point>().is_ok_and(|point| point.column() == width)
        && columns().all(|column| column != COLUMN_I)
    {
        fault.cause = Cause::SkipsI;
    }
    fault
}

/// The lines that are neither blank nor comments.
pub(crate) fn move_list_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !asides::is_comment(line))
}

/// The moves in a bare list, unchecked against any board. It may be empty.
pub(crate) fn read_moves(text: &str) -> Result<Vec<Move>, ReadError> {
    let row = Row::scan(text, &mut Quota::default())?;
    let not_a_move = |number| BadMove { number, text: excerpt(text), cause: Cause::NotAMove };
    if row.skipped.is_some() {
        return Err(ReadError::BadMove(not_a_move(1)));
    }
    let moves = (1..).zip(colours::turns(&[&row])).map(|(number, (entry, _))| match entry.step {
        Step::Play(play) => Ok(play),
        Step::Bad(text, cause) => Err(BadMove { number, text: text.into(), cause }),
        _ => Err(not_a_move(number)),
    });
    moves.collect::<Result<_, _>>().map_err(ReadError::BadMove)
}

/// The game, and a remark if its move numbers are wrong.
fn draft_of(rows: &[&Row], quota: &mut Quota) -> Result<(Draft, Option<Remark>), ReadError> {
    let mut draft = quota.take_game()?;
    let mut turns = colours::turns(rows);
    let misnumbered = numbering::follow(&mut turns);
    for (Entry { step, glyph, .. }, mover) in turns {
        let node = draft.push(step);
        draft.nodes[node].mover = mover;
        if glyph.is_some() {
            draft.notes(node).glyph = glyph;
        }
    }
    draft.info.result = rows.iter().map(|row| row.result).rfind(|result| !result.is_empty()).unwrap_or("").into();
    Ok((draft, misnumbered))
}

/// `None` if the lines look like one wrapped game with a bad move, which must be refused and not split.
fn read_game_per_line(rows: &[&Row], assume: &Assume) -> Result<Option<Reading>, ReadError> {
    let games: Vec<&Row> = rows.iter().copied().filter(|row| row.move_like > 0).collect();
    let start_alike = games.iter().all(|row| row.steps().next() == games[0].steps().next());
    let are_turns = games.iter().all(|row| row.steps().count() <= 2);
    if games.len() < 2 || (are_turns && !start_alike) || games.iter().any(|row| row.continues()) {
        return Ok(None);
    }
    let mut quota = Quota::default();
    let (mut drafts, mut misnumbered) = (Vec::new(), None);
    for &row in &games {
        let (draft, remark) = draft_of(&[row], &mut quota)?;
        drafts.push(draft);
        misnumbered = misnumbered.or(remark);
    }
    let Ok(mut reading) = open(drafts, assume) else { return Ok(None) };
    reading.notices.extend(misnumbered.map(|remark| Notice { game: None, remark }));
    let are_games = match repeated_points(&games) {
        0 => false,
        1 => start_alike || reading.games.len() == games.len(),
        _ => true,
    };
    Ok(are_games.then_some(reading))
}

/// Separate games share many points; one game with a slip repeats one at most.
fn repeated_points(rows: &[&Row]) -> usize {
    let mut seen = [0_u128; 26];
    let mut repeats = 0;
    for step in rows.iter().flat_map(|row| row.steps()) {
        if let Step::Play(Move::Place(point)) = step {
            let (column, bit) = (&mut seen[usize::from(point.column())], 1 << (point.row() % 128));
            repeats += usize::from(*column & bit != 0);
            *column |= bit;
        }
    }
    repeats
}

pub(super) fn write(record: &Record) -> String {
    list::write(record.main_line())
}
