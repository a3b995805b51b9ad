//! Smart Game Format, read leniently and written so that it holds everything in a record.

use super::draft::{Draft, Step, append_paragraph};
use super::error::{Cause, ReadError, excerpt};
use super::limits::MAX_NODES;
use super::quota::Quota;
use crate::record::{Forfeit, NodeId, Record, Visit};
use crate::rules::{Ending, Move, Player, Point, Rule, Rules};

/// Go programs write a pass as `tt` on boards up to this size.
const LARGEST_BOARD_WITH_TT_PASS: u8 = 19;
/// `RU` often names an opening rule, which implies the game.
const RULE_WORDS: [(&str, Rule); 9] = [
    ("renju", Rule::Renju),
    ("rif", Rule::Renju),
    ("soos", Rule::Renju),
    ("guchi", Rule::Renju),
    ("sakata", Rule::Renju),
    ("tarannikov", Rule::Renju),
    ("swap", Rule::Standard),
    ("standard", Rule::Standard),
    ("caro", Rule::Caro),
];

/// Where the first game begins: a bracket and a semicolon, followed by something that SGF allows there.
pub(super) fn find_start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        text[at + 1..].trim_start().strip_prefix(';').is_some_and(|node| {
            let after_name = node.trim_start().trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
            after_name.trim_start().starts_with(['[', ';', '(', ')'])
        })
    })
}

pub(super) fn parse(text: &str, start: usize) -> Result<Vec<Draft>, ReadError> {
    let mut parser = Parser { text, rest: &text[start..], quota: Quota::default() };
    let mut drafts = Vec::new();
    while let Some(start) = find_start(parser.rest) {
        parser.rest = &parser.rest[start..];
        drafts.push(parser.game()?);
    }
    Ok(drafts)
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    quota: Quota,
}

impl Parser<'_> {
    fn game(&mut self) -> Result<Draft, ReadError> {
        let mut tree = Tree { draft: self.quota.take_game()?, node: 0, has_moves: false };
        let mut forks = Vec::new();
        let mut seen_root = false;
        let mut name = String::new();
        loop {
            self.rest = self.rest.trim_start();
            let letter = self.rest.chars().next().ok_or(ReadError::CutShort)?;
            if letter.is_ascii_alphabetic() {
                name = self.name()?;
                continue;
            }
            self.rest = &self.rest[letter.len_utf8()..];
            match letter {
                '(' if forks.len() > MAX_NODES => return Err(ReadError::TooManyMoves),
                '(' => forks.push(tree.node),
                ')' => tree.node = forks.pop().unwrap_or(0),
                ';' if !seen_root => seen_root = true,
                ';' => tree.descend(&mut self.quota)?,
                '[' if !name.is_empty() => {
                    let value = self.value()?;
                    tree.property(&name, &value, &mut self.quota)?;
                    continue;
                }
                _ => return Err(self.syntax_error()),
            }
            name.clear();
            if forks.is_empty() {
                return Ok(tree.draft);
            }
        }
    }

    /// Old SGF spells `AB` as `AddBlack`; a name all in small letters is taken as it stands.
    fn name(&mut self) -> Result<String, ReadError> {
        let length = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, rest) = self.rest.split_at(length);
        self.rest = rest;
        if rest.trim_start().chars().next().is_some_and(|next| next != '[') {
            return Err(self.syntax_error());
        }
        let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
        Ok(if capitals.is_empty() || length == 2 { name.to_ascii_uppercase() } else { capitals })
    }

    fn value(&mut self) -> Result<String, ReadError> {
        let mut value = String::new();
        let mut letters = self.rest.chars();
        loop {
            let mut letter = letters.next().ok_or(ReadError::CutShort)?;
            let is_escaped = letter == '\\';
            if is_escaped {
                letter = letters.next().ok_or(ReadError::CutShort)?;
            }
            if letter == '\r' {
                letter = '\n';
                letters = letters.as_str().strip_prefix('\n').unwrap_or(letters.as_str()).chars();
            }
            match (letter, is_escaped) {
                (']', false) => break,
                ('\n', true) => {}
                _ => value.push(letter),
            }
        }
        self.rest = letters.as_str();
        Ok(value)
    }

    fn syntax_error(&self) -> ReadError {
        let read = &self.text[..self.text.len() - self.rest.len()];
        ReadError::Syntax { line: read.bytes().filter(|&byte| byte == b'\n').count() + 1 }
    }
}

/// The game being read, and the node that properties now belong to.
struct Tree {
    draft: Draft,
    node: usize,
    has_moves: bool,
}

impl Tree {
    fn descend(&mut self, quota: &mut Quota) -> Result<(), ReadError> {
        quota.take_node()?;
        self.node = self.draft.add(self.node, Step::Stay);
        Ok(())
    }

    fn property(&mut self, name: &str, value: &str, quota: &mut Quota) -> Result<(), ReadError> {
        let (draft, word) = (&mut self.draft, value.trim());
        let text = || if word.is_empty() { String::new() } else { value.to_owned() };
        match name {
            "B" => return self.step(self.parse_move(word), Some(Player::X), quota),
            "W" => return self.step(self.parse_move(word), Some(Player::O), quota),
            "AB" | "AW" | "AE" if word.is_empty() => {}
            "AB" | "AW" | "AE" if self.has_moves => {
                return self.step(Step::Bad(name.into(), Cause::LateSetUp), None, quota);
            }
            "AB" => set_up(draft, word, Some(Player::X))?,
            "AW" => set_up(draft, word, Some(Player::O))?,
            "AE" => set_up(draft, word, None)?,
            "C" | "GC" | "N" => append_paragraph(&mut draft.nodes[self.node].comment, value),
            "SZ" => draft.size = Some(parse_size(word).ok_or_else(|| ReadError::BadSize(excerpt(word)))?),
            "RUN" => draft.run = word.parse().ok(),
            "RU" => {
                let word = word.to_ascii_lowercase();
                draft.rule = word.parse().ok();
                draft.likely_rule = RULE_WORDS.iter().find(|(part, _)| word.contains(part)).map(|&(_, rule)| rule);
            }
            "PL" if !self.has_moves => draft.first = parse_colour(word),
            "GN" => draft.info.title = text(),
            "PB" => draft.info.players[0] = text(),
            "PW" => draft.info.players[1] = text(),
            "RE" => draft.info.forfeit = parse_forfeit(word),
            _ => {}
        }
        Ok(())
    }

    /// Some programs put every move in one node, so a node that is taken gets a child.
    fn step(&mut self, step: Step, mover: Option<Player>, quota: &mut Quota) -> Result<(), ReadError> {
        let nodes = &self.draft.nodes;
        if self.node == 0 || self.node + 1 < nodes.len() || nodes[self.node].step != Step::Stay {
            self.descend(quota)?;
        }
        let node = &mut self.draft.nodes[self.node];
        (node.step, node.mover) = (step, mover);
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
}

fn parse_point(word: &str) -> Option<(u8, u8)> {
    let index = |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match *word.as_bytes() {
        [column, row] => index(column).zip(index(row)),
        _ => None,
    }
}

/// One point, or a rectangle given by two corners as `aa:cc`.
fn set_up(draft: &mut Draft, word: &str, stone: Option<Player>) -> Result<(), ReadError> {
    let (from, to) = word.split_once(':').unwrap_or((word, word));
    let (from, to) = parse_point(from).zip(parse_point(to)).ok_or_else(|| ReadError::BadSetUpPoint(excerpt(word)))?;
    let columns = (2 << from.0.max(to.0)) - (1 << from.0.min(to.0));
    for row in from.1.min(to.1)..=from.1.max(to.1) {
        draft.set_stones(row, columns, stone);
    }
    Ok(())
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

fn parse_forfeit(word: &str) -> Option<Forfeit> {
    let (winner, reason) = word.split_once('+')?;
    let by = match reason.bytes().next()?.to_ascii_uppercase() {
        b'R' => Ending::Resignation,
        b'T' => Ending::Time,
        _ => return None,
    };
    Some(Forfeit { winner: parse_colour(winner)?, by })
}

pub(super) fn write(record: &Record) -> String {
    let (rules, start) = (record.rules(), record.start());
    let mut out = root(record);
    for visit in record.walk() {
        match visit {
            Visit::Open => out.push_str("\n("),
            Visit::Close => out.push(')'),
            Visit::Node { id, play, number } => {
                let mover = if number % 2 == 1 { start.turn() } else { start.turn().other() };
                out.push(';');
                out.push_str(colour(mover));
                push_point(&mut out, rules, play.point());
                push_property(&mut out, "C", &record.notes(id).comment);
            }
        }
    }
    out + ")\n"
}

fn root(record: &Record) -> String {
    let (rules, start, info) = (record.rules(), record.start(), &record.info);
    let (width, height) = (rules.width(), rules.height());
    let mut out = String::from("(;GM[4]FF[4]CA[UTF-8]AP[inarow:1]");
    push_property(&mut out, "SZ", &if width == height { width.to_string() } else { format!("{width}:{height}") });
    push_property(&mut out, "RU", rules.rule().name());
    if rules.run() != 5 || Rules::usual_run(width, height) != 5 {
        push_property(&mut out, "RUN", &rules.run().to_string());
    }
    let result = result(record);
    for (name, value) in [("GN", &info.title), ("PB", &info.players[0]), ("PW", &info.players[1]), ("RE", &result)] {
        push_property(&mut out, name, value);
    }
    for (mut name, player) in [("AB", Player::X), ("AW", Player::O)] {
        for (point, _) in start.board().stones().filter(|&(_, stone)| stone == player) {
            out.push_str(std::mem::take(&mut name));
            push_point(&mut out, rules, Some(point));
        }
    }
    if start.board().stone_count() > 0 || start.turn() == Player::O {
        push_property(&mut out, "PL", colour(start.turn()));
    }
    push_property(&mut out, "C", &record.notes(NodeId::ROOT).comment);
    out
}

fn result(record: &Record) -> String {
    let end = record.game_at(record.line_end(NodeId::ROOT));
    let forfeit = record.info.forfeit.map(|forfeit| (Some(forfeit.winner), forfeit.by));
    match end.outcome().map(|outcome| (outcome.winner, outcome.by)).or(forfeit) {
        None => String::new(),
        Some((None, _)) => "0".into(),
        Some((Some(winner), by)) => {
            let reason = match by {
                Ending::Resignation => "+R",
                Ending::Time => "+T",
                Ending::Foul(_) => "+F",
                _ => "+",
            };
            [colour(winner), reason].concat()
        }
    }
}

const fn colour(player: Player) -> &'static str {
    match player {
        Player::X => "B",
        Player::O => "W",
    }
}

fn push_point(out: &mut String, rules: Rules, point: Option<Point>) {
    out.push('[');
    if let Some(point) = point {
        out.extend([point.column(), rules.height() - 1 - point.row()].map(|index| char::from(b'a' + index)));
    }
    out.push(']');
}

fn push_property(out: &mut String, name: &str, value: &str) {
    if value.is_empty() {
        return;
    }
    out.push_str(name);
    out.push('[');
    for letter in value.chars() {
        if matches!(letter, ']' | '\\') {
            out.push('\\');
        }
        out.push(letter);
    }
    out.push(']');
}
