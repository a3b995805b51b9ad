//! Smart Game Format, read leniently and written so that it holds everything in a record.

mod notes;
mod syntax;
mod write;

use super::draft::{Draft, Step};
use super::error::{Cause, ReadError, Remark, excerpt};
use super::quota::Quota;
use crate::rules::{Move, Player, Rule};
pub(super) use notes::parse_notes;
use syntax::{Lexer, Token, parse_point, parse_rectangle};
pub(super) use write::{notes_text, write};

/// Go programs write a pass as `tt` on boards up to this size.
const LARGEST_BOARD_WITH_TT_PASS: u8 = 19;
/// Keeps the file's own words for its rule, since `RU` is written with the rule's name.
const ORIGINAL_RULE: &str = "RUO";
/// Gomocup's numbers, as c-gomoku-cli writes them.
const RULE_NUMBERS: [(&str, Rule); 5] =
    [("0", Rule::Freestyle), ("1", Rule::Standard), ("4", Rule::Renju), ("8", Rule::Caro), ("9", Rule::CaroExact)];
/// `RU` often names an opening rule, which implies the game unless the game is named too. The first match counts.
const RULE_WORDS: [(&str, Rule); 15] = [
    ("renju", Rule::Renju),
    ("珠", Rule::Renju),
    ("有禁", Rule::Renju),
    ("omok", Rule::Omok),
    ("caro", Rule::Caro),
    ("standard", Rule::Standard),
    ("exact", Rule::Standard),
    ("free", Rule::Freestyle),
    ("无禁", Rule::Freestyle),
    ("rif", Rule::Renju),
    ("soos", Rule::Renju),
    ("guchi", Rule::Renju),
    ("sakata", Rule::Renju),
    ("tarannikov", Rule::Renju),
    ("swap", Rule::Standard),
];

/// Where the first game begins: a bracket and a semicolon, followed by something that SGF allows there.
pub(super) fn find_start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        text[at + 1..].trim_start().strip_prefix(';').is_some_and(|node| {
            let after_name = node.trim_start().trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
            after_name.trim_start().starts_with(['[', ';', '(', ')'])
        })
    })
}

pub(super) fn parse(text: &str, mut quota: Quota) -> Result<Vec<Draft>, ReadError> {
    let mut lexer = Lexer::new(text);
    let mut drafts: Vec<Draft> = Vec::new();
    loop {
        let start = find_start(lexer.rest);
        let (skipped, rest) = lexer.rest.split_at(start.unwrap_or(lexer.rest.len()));
        // A bracket that closes too early leaves the rest of the game outside it.
        if let Some(draft) = drafts.last_mut().filter(|_| skipped.contains('[')) {
            draft.remarks.push(Remark::TextIgnored(excerpt(skipped.trim())));
        }
        if start.is_none() {
            return Ok(drafts);
        }
        lexer.rest = rest;
        drafts.push(read_game(&mut lexer, &mut quota)?);
    }
}

fn read_game(lexer: &mut Lexer<'_>, quota: &mut Quota) -> Result<Draft, ReadError> {
    let draft = quota.take_game()?;
    let mut tree = Tree { draft, quota, node: 0, has_moves: false, is_main_line: true, last_set_up: 0 };
    let mut forks = Vec::new();
    let mut seen_root = false;
    loop {
        match lexer.token()?.ok_or(ReadError::CutShort)? {
            Token::Open => {
                tree.quota.check_depth(forks.len())?;
                forks.push(tree.node);
            }
            Token::Close => (tree.node, tree.is_main_line) = (forks.pop().unwrap_or(0), false),
            Token::Node if !seen_root => seen_root = true,
            Token::Node => tree.descend()?,
            Token::Value(value) => tree.property(&lexer.name, value)?,
        }
        if forks.is_empty() {
            return Ok(tree.draft);
        }
    }
}

/// The game being read, and the node that properties now belong to.
struct Tree<'a> {
    draft: Draft,
    quota: &'a mut Quota,
    node: usize,
    has_moves: bool,
    is_main_line: bool,
    /// The last node that set stones up. A variation that leaves the main line above it starts from other stones.
    last_set_up: usize,
}

impl Tree<'_> {
    fn descend(&mut self) -> Result<(), ReadError> {
        self.quota.take_node()?;
        let step = if self.node < self.last_set_up { Step::Bad("AB".into(), Cause::OtherSetUp) } else { Step::Stay };
        self.node = self.draft.add(self.node, step);
        Ok(())
    }

    fn property(&mut self, name: &str, value: String) -> Result<(), ReadError> {
        let word = value.trim();
        let is_before_play = self.is_main_line && !self.has_moves;
        match name {
            "B" => self.step(self.parse_move(word), Some(Player::X))?,
            "W" => self.step(self.parse_move(word), Some(Player::O))?,
            "AB" | "AW" | "AE" if word.is_empty() => {}
            "AB" | "AW" | "AE" if !is_before_play => {
                let cause = if self.is_main_line { Cause::LateSetUp } else { Cause::OtherSetUp };
                self.step(Step::Bad(name.into(), cause), None)?;
            }
            "AB" => self.set_up(word, Some(Player::X))?,
            "AW" => self.set_up(word, Some(Player::O))?,
            "AE" => self.set_up(word, None)?,
            "SZ" => self.draft.size = Some(parse_size(word).ok_or_else(|| ReadError::BadSize(excerpt(word)))?),
            "RUN" => self.draft.run = word.parse().ok(),
            "RU" => self.state_rule(word),
            "PL" if is_before_play => self.draft.first = parse_colour(word),
            // The moves say whose turn it is.
            "PL" => {}
            _ => notes::annotate(&mut self.draft, self.node, name, value, self.quota)?,
        }
        Ok(())
    }

    fn state_rule(&mut self, word: &str) {
        let draft = &mut self.draft;
        draft.rule = word.parse().ok();
        if draft.rule.is_some() || word.is_empty() {
            return;
        }
        let numbered = RULE_NUMBERS.iter().find(|(number, _)| *number == word);
        let words = word.to_ascii_lowercase().replace("gomoku", "");
        let implied = RULE_WORDS.iter().find(|(part, _)| words.contains(part));
        draft.likely_rule = numbered.or(implied).map(|&(_, rule)| rule);
        draft.rule_text = Some(excerpt(word));
        if numbered.is_none() {
            draft.notes(0).keep(ORIGINAL_RULE, word.into());
        }
    }

    /// Some programs put every move in one node, so a node that is taken gets a child.
    fn step(&mut self, step: Step, mover: Option<Player>) -> Result<(), ReadError> {
        let nodes = &self.draft.nodes;
        if self.node == 0 || self.node + 1 < nodes.len() || nodes[self.node].step != Step::Stay {
            self.descend()?;
        }
        let node = &mut self.draft.nodes[self.node];
        if node.step == Step::Stay {
            (node.step, node.mover) = (step, mover);
        }
        self.has_moves = true;
        Ok(())
    }

    fn parse_move(&self, word: &str) -> Step {
        let tt_passes = self.draft.size.is_none_or(|(width, height)| width.max(height) <= LARGEST_BOARD_WITH_TT_PASS);
        if word.is_empty() || (tt_passes && word.eq_ignore_ascii_case("tt")) {
            return Step::Play(Move::Pass);
        }
        parse_point(word).map_or_else(|| Step::not_a_move(word), |(column, row)| Step::FromTop { column, row })
    }

    fn set_up(&mut self, word: &str, stone: Option<Player>) -> Result<(), ReadError> {
        let [(left, top), (right, bottom)] =
            parse_rectangle(word).ok_or_else(|| ReadError::BadSetUpPoint(excerpt(word)))?;
        for row in top..=bottom {
            self.draft.set_stones(row, (2 << right) - (1 << left), stone);
        }
        self.last_set_up = self.node;
        Ok(())
    }
}

fn parse_size(word: &str) -> Option<(u8, u8)> {
    let (width, height) = word.split_once([':', 'x', 'X']).unwrap_or((word, word));
    width.trim().parse().ok().zip(height.trim().parse().ok())
}

fn parse_colour(word: &str) -> Option<Player> {
    match word.bytes().next()?.to_ascii_uppercase() {
        b'B' | b'1' => Some(Player::X),
        b'W' | b'2' => Some(Player::O),
        _ => None,
    }
}
