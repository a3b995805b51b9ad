//! The record of the Chinese computer games contest: `{[C5][first][second][result][date][event];B(H,8);W(G,7)}`.

use super::draft::{Draft, Step};
use super::error::ReadError;
use super::quota::Quota;
use crate::record::Glyph;
use crate::rules::{Player, Rule};

const HEADER: &str = "[C5]";
const RESULTS: [(&str, &str); 4] = [("先手胜", "B+"), ("后手胜", "W+"), ("平", "0"), ("和", "0")];
const MARKS: [(&str, Glyph); 4] =
    [("[1]", Glyph::Good), ("[2]", Glyph::Brilliant), ("[-1]", Glyph::Mistake), ("[-2]", Glyph::Blunder)];

pub(super) fn recognises(text: &str) -> bool {
    games(text).next().is_some()
}

/// What follows each header.
fn games(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|game| {
        let (header, rest) = game.trim_start().split_at_checked(HEADER.len())?;
        header.eq_ignore_ascii_case(HEADER).then_some(rest)
    })
}

pub(super) fn parse(text: &str) -> Result<Vec<Draft>, ReadError> {
    let mut quota = Quota::default();
    games(text).map(|game| parse_game(game, &mut quota)).collect()
}

fn parse_game(mut text: &str, quota: &mut Quota) -> Result<Draft, ReadError> {
    let mut draft = quota.take_game()?;
    draft.likely_rule = Some(Rule::Renju);
    let info = &mut draft.info;
    let [first, second] = &mut info.players;
    for detail in [first, second, &mut info.result, &mut info.date, &mut info.event] {
        let Some((value, rest)) = text.trim_start().strip_prefix('[').and_then(|text| text.split_once(']')) else {
            break;
        };
        (*detail, text) = (value.trim().into(), rest);
    }
    if let Some((_, result)) = RESULTS.iter().find(|(words, _)| info.result.starts_with(words)) {
        info.result = (*result).into();
    }
    let (moves, _) = text.split_once('}').ok_or(ReadError::CutShort)?;
    for turn in moves.split(';').map(str::trim).filter(|turn| !turn.is_empty()) {
        quota.take_node()?;
        add_turn(&mut draft, turn);
    }
    Ok(draft)
}

/// `B(H,8)`, perhaps with `MARK[1]` after it.
fn add_turn(draft: &mut Draft, turn: &str) {
    let (stone, mark) = turn.split_once("MARK").unwrap_or((turn, ""));
    let name: String = stone.chars().filter(|letter| letter.is_alphanumeric()).collect();
    let read = |(colour, point): (&str, &str)| {
        let side = ["B", "W"].iter().position(|letter| letter.eq_ignore_ascii_case(colour))?;
        Some((Player::BOTH[side], point.parse().ok()?))
    };
    let Some((mover, play)) = name.split_at_checked(1).and_then(read) else {
        draft.push(Step::not_a_move(turn));
        return;
    };
    let node = draft.push(Step::Play(play));
    draft.nodes[node].mover = Some(mover);
    match MARKS.iter().find(|(text, _)| *text == mark.trim()) {
        Some(&(_, glyph)) => draft.notes(node).glyph = Some(glyph),
        None if mark.is_empty() => {}
        None => draft.leave_out_note(turn),
    }
}
