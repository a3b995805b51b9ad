//! Games from files, for Study.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::message::{Message, Notice};
use super::wire::{from_js, to_js};
use crate::notation::{self, Assume, Format};
use crate::rules::Rule;
use crate::session::Snapshot;

/// The games in a file, at least one, and what a person should be told about them.
#[derive(Serialize, Tsify)]
pub(super) struct Reading {
    games: Vec<ReadGame>,
    notices: Vec<Notice>,
}

#[derive(Serialize, Tsify)]
struct ReadGame {
    /// The game, for `Session.load`.
    text: String,
    title: String,
    players: [String; 2],
    moves: u32,
}

fn describe(reading: &notation::Reading) -> Ts<Reading> {
    let games = reading.games.iter().map(|record| ReadGame {
        text: notation::write(record, Format::Sgf).unwrap_or_default(),
        title: record.info.title.clone(),
        players: record.info.players.clone(),
        moves: record.main_line().len() as u32,
    });
    to_js(&Reading { games: games.collect(), notices: reading.notices.iter().map(Notice::of).collect() })
}

/// Reads a file of any format and encoding.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8]) -> Result<Ts<Reading>, Message> {
    Ok(describe(&notation::read_bytes(bytes, &Assume::default())?))
}

/// Reads a saved game again under another rule. The notices name any move that is no longer legal.
#[wasm_bindgen(js_name = readUnderRule)]
pub fn read_under_rule(snapshot: Ts<Snapshot>, rule: Ts<Rule>) -> Result<Ts<Reading>, Message> {
    let assume = Assume { rule: Some(from_js(rule)?), ..Assume::default() };
    Ok(describe(&notation::read(&from_js(snapshot)?.sgf, &assume)?))
}
