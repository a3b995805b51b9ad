//! A record as SGF, with nothing left out.

use super::notes::{GLYPHS, SHAPES};
use crate::record::{Info, NodeId, Notes, Record, Visit};
use crate::rules::{Player, Point, Rules};

struct Writer<'a> {
    text: String,
    rules: Rules,
    /// The property that was last written in this node. Another value of it needs no name.
    name: &'a str,
}

pub(in crate::notation) fn write(record: &Record) -> String {
    let start = record.start();
    let mut out = root(record);
    for visit in record.walk() {
        match visit {
            Visit::Open => out.text.push_str("\n("),
            Visit::Close => out.text.push(')'),
            Visit::Node { id, play, number } => {
                let mover = if number % 2 == 1 { start.turn() } else { start.turn().other() };
                out.text.push(';');
                out.name = "";
                out.value(colour(mover), play.point().as_slice(), "");
                out.notes(record.notes(id));
            }
        }
    }
    out.text + ")\n"
}

/// The properties that hold `notes` and the details in `info`, for a format that has no place of its own for them.
pub(in crate::notation) fn notes_text(rules: Rules, notes: &Notes, info: &Info) -> String {
    let mut out = Writer { text: String::new(), rules, name: "" };
    out.details(info, info.stated_result());
    out.notes(notes);
    out.text
}

fn root(record: &Record) -> Writer<'_> {
    let (rules, start) = (record.rules(), record.start());
    let (width, height) = (rules.width(), rules.height());
    let mut out = Writer { text: "(;GM[4]FF[4]CA[UTF-8]AP[inarow:1]".into(), rules, name: "" };
    out.words("SZ", &if width == height { width.to_string() } else { format!("{width}:{height}") });
    out.words("RU", rules.rule().name());
    if rules.run() != 5 || Rules::usual_run(width, height) != 5 {
        out.words("RUN", &rules.run().to_string());
    }
    out.details(&record.info, record.result());
    for (name, player) in [("AB", Player::X), ("AW", Player::O)] {
        for (point, _) in start.board().stones().filter(|&(_, stone)| stone == player) {
            out.value(name, &[point], "");
        }
    }
    if start.board().stone_count() > 0 || start.turn() == Player::O {
        out.words("PL", colour(start.turn()));
    }
    out.notes(record.notes(NodeId::ROOT));
    out
}

const fn colour(player: Player) -> &'static str {
    match player {
        Player::X => "B",
        Player::O => "W",
    }
}

impl<'a> Writer<'a> {
    fn details(&mut self, info: &Info, result: &str) {
        let Info { title, players, ranks, event, date, .. } = info;
        let texts = [title, &players[0], &players[1], &ranks[0], &ranks[1], event, date];
        for (name, text) in ["GN", "PB", "PW", "BR", "WR", "EV", "DT"].into_iter().zip(texts) {
            self.words(name, text);
        }
        self.words("RE", result);
    }

    fn notes(&mut self, notes: &'a Notes) {
        for (name, degree, _) in GLYPHS.iter().filter(|(.., glyph)| notes.glyph == Some(*glyph)) {
            self.value(name, &[], degree);
        }
        self.words("C", &notes.comment);
        for (point, label) in &notes.labels {
            self.value("LB", &[*point], label);
        }
        for (name, shape) in SHAPES {
            for (point, _) in notes.marks.iter().filter(|(_, mark)| *mark == shape) {
                self.value(name, &[*point], "");
            }
        }
        for (name, is_arrow) in [("LN", false), ("AR", true)] {
            for line in notes.lines.iter().filter(|line| line.is_arrow == is_arrow) {
                self.value(name, &[line.from, line.to], "");
            }
        }
        for property in &notes.unused {
            property.values.iter().for_each(|value| self.value(&property.name, &[], value));
        }
    }

    fn words(&mut self, name: &'a str, text: &str) {
        if !text.is_empty() {
            self.value(name, &[], text);
        }
    }

    /// The points and then the text, with a colon between each two.
    fn value(&mut self, name: &'a str, points: &[Point], text: &str) {
        if std::mem::replace(&mut self.name, name) != name {
            self.text.push_str(name);
        }
        self.text.push('[');
        for (place, point) in points.iter().enumerate() {
            let letters = [point.column(), self.rules.height() - 1 - point.row()].map(|index| char::from(b'a' + index));
            self.text.extend(letters);
            self.text.extend((place + 1 < points.len() || !text.is_empty()).then_some(':'));
        }
        for letter in text.chars() {
            self.text.extend(matches!(letter, ']' | '\\').then_some('\\'));
            self.text.push(letter);
        }
        self.text.push(']');
    }
}
