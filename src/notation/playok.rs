//! PlayOK (Kurnik) text: tags as in chess PGN, then numbered pairs of turns, not all of which are stones.

use super::draft::{Draft, Step};
use super::encoding::lines;
use super::error::ReadError;
use super::quota::Quota;
use crate::rules::{Point, Rule};

const SKIPPED_TURN: &str = "--";
/// In renju, Black offers several points for the stone after these.
const STONES_BEFORE_THE_OFFER: usize = 4;

pub(super) fn recognises(text: &str) -> bool {
    let is_numbered = || text.trim_start().starts_with("1.");
    lines(text).any(|line| tag(line).is_some()) || is_numbered() && words(text).any(|word| word == SKIPPED_TURN)
}

pub(super) fn parse(text: &str) -> Result<Vec<Draft>, ReadError> {
    let mut quota = Quota::default();
    let mut drafts = Vec::new();
    let mut table = Table::new(quota.take_game()?);
    for line in lines(text) {
        if let Some((name, value)) = tag(line) {
            if table.turns > 0 {
                drafts.push(std::mem::replace(&mut table, Table::new(quota.take_game()?)).finish());
            }
            table.tag(name, value);
        } else if !table.is_over && (table.turns > 0 || starts_moves(line)) {
            for word in words(line) {
                table.word(word, &mut quota)?;
            }
        }
    }
    if table.turns > 0 {
        drafts.push(table.finish());
    }
    Ok(drafts)
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once('"')?;
    let name = name.trim();
    (!name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some((name, value))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | ';' | '.' | '!');
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn starts_moves(line: &str) -> bool {
    words(line).next().is_some_and(|word| word == "1" || word.parse::<Point>().is_ok())
}

/// One game as it is read.
struct Table {
    draft: Draft,
    turns: usize,
    /// The `Black` tag names whoever opened, who may have ended up with White.
    opener_is_white: bool,
    /// For each stone, whether the opener placed it.
    by_opener: Vec<bool>,
    is_over: bool,
    stones: Vec<Step>,
}

impl Table {
    const fn new(draft: Draft) -> Self {
        Self { draft, turns: 0, opener_is_white: false, by_opener: Vec::new(), is_over: false, stones: Vec::new() }
    }

    fn tag(&mut self, name: &str, value: &str) {
        let known = if value == "?" { String::new() } else { value.into() };
        match name.to_ascii_lowercase().as_str() {
            "event" => self.draft.info.title = known,
            "black" => self.draft.info.players[0] = known,
            "white" => self.draft.info.players[1] = known,
            "gametype" => {
                let side = words(value).nth(1).and_then(|side| side.parse().ok());
                self.draft.size = side.map(|side| (side, side));
            }
            _ => {}
        }
    }

    fn word(&mut self, word: &str, quota: &mut Quota) -> Result<(), ReadError> {
        let is_opener = self.turns.is_multiple_of(2);
        match word.to_ascii_lowercase().as_str() {
            _ if self.is_over => return Ok(()),
            "1-0" | "0-1" | "1/2-1/2" | "*" => self.is_over = true,
            number if is_opener && number.parse() == Ok(self.turns / 2 + 1) => return Ok(()),
            SKIPPED_TURN => {}
            "white" => self.opener_is_white = is_opener,
            "black" => self.opener_is_white = !is_opener,
            _ => {
                quota.take_node()?;
                self.by_opener.push(is_opener);
                self.stones.push(word.parse().map_or_else(|_| Step::not_a_move(word), Step::Play));
            }
        }
        self.turns += 1;
        Ok(())
    }

    fn finish(mut self) -> Draft {
        let offers = self.offers();
        self.draft.likely_rule = Some(if offers.is_some() { Rule::Renju } else { Rule::Standard });
        if let Some(count) = offers {
            self.stones.drain(STONES_BEFORE_THE_OFFER..STONES_BEFORE_THE_OFFER + count);
        }
        if self.opener_is_white {
            self.draft.info.players.reverse();
        }
        for step in self.stones {
            self.draft.push(step);
        }
        self.draft
    }

    /// How many fifth moves were offered: one player lists them, and the other repeats the chosen one.
    fn offers(&self) -> Option<usize> {
        let stones = self.stones.get(STONES_BEFORE_THE_OFFER..)?;
        let placers = &self.by_opener[STONES_BEFORE_THE_OFFER..];
        let count = placers.iter().position(|&placer| placer != placers[0])?;
        (count > 1 && stones[..count].contains(&stones[count])).then_some(count)
    }
}
