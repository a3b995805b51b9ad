//! Piskvork's and Gomocup's `.psq`: a header, a `column,row,time` line for each move, and a trailer.

use super::draft::{Draft, Step};
use super::error::{Cause, ReadError, Remark, WriteError, excerpt};
use super::lines;
use super::quota::Quota;
use crate::record::Record;
use crate::rules::{IllegalMove, Rule, parse_size};

const HEADER: &str = "Piskvorky";
/// The usual line after the names.
const STATUS: &str = "-1";

/// Where the first header begins.
pub(super) fn find_start(text: &str) -> Option<usize> {
    let starts = text.match_indices(['P', 'p']).map(|(at, _)| at);
    let mut headers =
        starts.filter(|&at| text.get(at..at + HEADER.len()).is_some_and(|it| it.eq_ignore_ascii_case(HEADER)));
    headers.find(|&at| {
        let size = text[at + HEADER.len()..].trim_start();
        size.trim_start_matches(|letter: char| letter.is_ascii_digit()).starts_with(['x', 'X'])
    })
}

/// `text` starts with a header. Files that were joined hold a game for each.
pub(super) fn parse(mut text: &str) -> Result<Vec<Draft>, ReadError> {
    let (mut quota, mut drafts) = (Quota::default(), Vec::new());
    while let Some(rest) = text.get(HEADER.len()..) {
        let game;
        (game, text) = rest.split_at(find_start(rest).unwrap_or(rest.len()));
        drafts.push(parse_game(game, &mut quota)?);
    }
    Ok(drafts)
}

fn parse_game(text: &str, quota: &mut Quota) -> Result<Draft, ReadError> {
    let mut draft = quota.take_game()?;
    let mut lines = lines(text).filter(|line| fields(line).next().is_some());
    let mut header = fields(lines.next().unwrap_or(""));
    let size = header.next().unwrap_or("");
    draft.size = Some(parse_size(size).map_err(|_| ReadError::BadSize(excerpt(size)))?);
    let second_started = header.last() == Some("1");
    let mut trailer = Vec::new();
    for line in lines {
        match (parse_move(line), trailer.first()) {
            (Some(step), None) => {
                quota.take_node()?;
                draft.push(step);
            }
            // Moves after the supposed trailer show that it began with a damaged move.
            (Some(_), Some(&damaged)) if !trailer.contains(&STATUS) => {
                draft.push(Step::not_a_move(damaged));
                break;
            }
            (None, None) if resembles_move(line) => {
                draft.push(Step::not_a_move(line));
                break;
            }
            (None, _) if trailer.len() < 4 => trailer.push(line),
            (Some(_), _) if draft.remarks.is_empty() => draft.remarks.push(Remark::TextIgnored(excerpt(line))),
            _ => {}
        }
    }
    if let [x, o, ..] = trailer[..]
        && is_name(x)
        && is_name(o)
    {
        draft.info.players = if second_started { [o, x] } else { [x, o] }.map(String::from);
    }
    draft.likely_rule = trailer.last().and_then(|line| league_rule(line));
    Ok(draft)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|letter: char| matches!(letter, ',' | ';') || letter.is_whitespace()).filter(|field| !field.is_empty())
}

fn parse_move(line: &str) -> Option<Step> {
    let mut numbers = fields(line.trim_end_matches('.')).map(|field| field.parse::<i64>().ok());
    let (column, row) = (numbers.next()??, numbers.next()??);
    if numbers.next() == Some(None) || numbers.next().is_some() {
        return None;
    }
    let index = |number: i64| u8::try_from(number).ok()?.checked_sub(1);
    Some(match index(column).zip(index(row)) {
        Some((column, row)) => Step::FromTop { column, row },
        None => Step::Bad(excerpt(line).into(), Cause::Illegal(IllegalMove::OffBoard)),
    })
}

fn resembles_move(line: &str) -> bool {
    line.starts_with(|letter: char| letter.is_ascii_digit()) && fields(line).nth(2).is_some()
}

fn is_name(line: &str) -> bool {
    !resembles_move(line)
        && parse_move(line).is_none()
        && fields(line).next().is_some_and(|field| field.parse::<i64>().is_err())
}

/// The last line of a newer Gomocup file is `result,league`.
fn league_rule(line: &str) -> Option<Rule> {
    let league = fields(line).nth(1)?.to_ascii_lowercase();
    Rule::ALL.into_iter().find(|rule| league.starts_with(rule.name()))
}

pub(super) fn write(record: &Record) -> Result<String, WriteError> {
    let rules = record.rules();
    let mut out = format!("{HEADER} {}x{}, 0:0, 0\r\n", rules.width(), rules.height());
    for play in record.main_line() {
        let point = play.point().ok_or(WriteError::Pass)?;
        out += &format!("{},{},0\r\n", point.column() + 1, rules.height() - point.row());
    }
    if let Some([x, o]) = names(record) {
        out += &format!("{x}\r\n{o}\r\n");
    }
    Ok(out + STATUS + "\r\n")
}

/// The players, if both have names that would not be read as something else.
pub(super) fn names(record: &Record) -> Option<[&str; 2]> {
    let names = record.info.players.each_ref().map(|name| lines(name).next().unwrap_or(""));
    names.iter().all(|name| is_name(name) && find_start(name).is_none()).then_some(names)
}
