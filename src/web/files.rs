//! The exports of the build for files, which runs in a worker of its own.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::message::{Message, Notice};
use super::wire::{from_js, to_js};
use crate::notation::{self, Assume, Format};
use crate::record::edit::{Details, Entry, History};
use crate::rules::Move;
use crate::session::Snapshot;

#[wasm_bindgen]
extern "C" {
    /// The worker defines this, and passes the share on to the page.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f32);
}

fn reporting() -> Assume {
    Assume { on_progress: Some(report_progress), ..Assume::default() }
}

/// The games in a file, at least one, and what a person should be told about them.
#[derive(Serialize, Tsify)]
pub(super) struct Reading {
    games: Vec<ReadGame>,
    notices: Vec<Notice>,
}

#[derive(Serialize, Tsify)]
struct ReadGame {
    sgf: String,
    details: Details,
    moves: u32,
    /// For a link, the moves to the position that it was shared from.
    at: Option<Vec<Move>>,
}

/// Reads a file of any format. Without an `encoding`, that is detected.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], encoding: Option<String>) -> Result<Ts<Reading>, Message> {
    let encoding = encoding.as_deref().map(notation::encoding_named).transpose()?;
    let reading = notation::read_bytes(bytes, encoding, &reporting())?;
    let at = str::from_utf8(bytes).ok().and_then(notation::link::shown);
    let games = reading.games.iter().map(|record| ReadGame {
        sgf: notation::write(record, Format::Sgf).unwrap_or_default(),
        details: Details::of(&record.info),
        moves: record.main_line().len() as u32,
        at: at.clone(),
    });
    Ok(to_js(&Reading { games: games.collect(), notices: reading.notices.iter().map(Notice::of).collect() }))
}

/// A stored study's record, in the form that the page opens without checking it again.
#[wasm_bindgen]
pub fn pack(sgf: &str) -> Result<Vec<u8>, Message> {
    Ok(notation::read_own(sgf, &reporting())?.pack())
}

/// A saved game, whose `state` may be empty, and the entries that a study has added to it.
#[derive(Deserialize, Tsify)]
pub(super) struct Kept {
    base: Snapshot,
    entries: Vec<Entry>,
}

/// Throws if it would not open.
#[wasm_bindgen]
pub fn check(kept: Ts<Kept>) -> Result<(), Message> {
    let Kept { base, entries } = from_js(kept)?;
    let mut record = notation::read_own(&base.sgf, &Assume::default())?;
    if !base.state.is_empty() {
        base.restore()?;
    }
    let mut history = History::default();
    Ok(entries.iter().try_for_each(|entry| history.carry_out(&mut record, entry).map(drop))?)
}
