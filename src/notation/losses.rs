//! What a format leaves out of a record.

use std::fmt;

use super::Format;
use crate::record::{NodeId, Notes, Record, Visit};
use crate::rules::{Rule, Rules};

/// A kind of thing that is left out, by the name that the page words it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loss(pub(crate) &'static str);

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.replace('-', " "))
    }
}

pub(crate) fn losses(record: &Record, format: Format) -> Vec<Loss> {
    if format == Format::Sgf {
        return Vec::new();
    }
    let (rules, info) = (record.rules(), &record.info);
    let (mut notes, mut has_variations) = (vec![record.notes(NodeId::ROOT)], false);
    for visit in record.walk() {
        match visit {
            Visit::Node { id, .. } => notes.push(record.notes(id)),
            _ => has_variations = true,
        }
    }
    let any = |has: fn(&Notes) -> bool| notes.iter().any(|notes| has(notes));
    let is_stated = |texts: &[String]| texts.iter().any(|text| !text.is_empty());
    let (width, height) = (rules.width(), rules.height());
    let is_usual_board = (width, height) == (Rules::GOMOKU.width(), Rules::GOMOKU.height());
    let keeps_names = format == Format::Psq && super::psq::names(record).is_some();
    let kinds = [
        ("rule", rules.rule() != Rule::Freestyle || rules.run() != Rules::usual_run(width, height)),
        ("size", format == Format::Moves && !is_usual_board),
        ("variations", has_variations),
        ("comments", any(|notes| !notes.comment.is_empty())),
        ("labels", any(|notes| !notes.labels.is_empty())),
        ("marks", any(|notes| !notes.marks.is_empty())),
        ("lines", any(|notes| !notes.lines.is_empty())),
        ("move-marks", any(|notes| notes.glyph.is_some())),
        ("title", !info.title.is_empty()),
        ("players", is_stated(&info.players) && !keeps_names),
        ("ranks", is_stated(&info.ranks)),
        ("event", !info.event.is_empty()),
        ("date", !info.date.is_empty()),
        ("result", !info.stated_result().is_empty()),
        ("properties", any(|notes| !notes.unused.is_empty())),
    ];
    kinds.into_iter().filter(|&(_, is_lost)| is_lost).map(|(name, _)| Loss(name)).collect()
}
