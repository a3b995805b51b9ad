//! Games in and out as text and files.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::json::{Json, object};
use crate::notation::{self, Assume, Format, Notice, ReadError};
use crate::record::Record;
use crate::rules::{Rules, parse_size};
use crate::session::{Options, Refusal, Session};

/// Every game in a file of any format, and the reader's notices. `rule` and `size` override the file.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], options: &str) -> Result<String, JsValue> {
    let options = Options::from_lines(options);
    let assume = Assume {
        rule: options.parse("rule").map_err(Refusal::from)?,
        size: options.text("size").map(parse_size).transpose().map_err(Refusal::from)?,
        ..Assume::default()
    };
    let reading = notation::read_bytes(bytes, &assume)?;
    let games = reading.games.iter().map(|record| {
        object! {
            "sgf": notation::write(record, Format::Sgf).ok(),
            "title": record.info.title.as_str(),
            "players": Json::list(record.info.players.iter().map(String::as_str)),
            "moves": record.main_line().len(),
        }
    });
    Ok(object! { "games": Json::list(games), "notices": notices(&reading.notices) }.0)
}

/// The first game in `text`. Where the text is silent about the board, it is taken to have `rules`.
pub(super) fn read_first(text: &str, rules: Option<Rules>) -> Result<(Record, Json), ReadError> {
    let reading = notation::read(text, &Assume { prefer: rules, ..Assume::default() })?;
    let record = reading.games.into_iter().next().ok_or(ReadError::NoGame)?;
    Ok((record, notices(&reading.notices)))
}

pub(super) fn write(session: &Session, format: &str) -> Result<String, JsValue> {
    let written = match format.parse().map_err(Refusal::from)? {
        Format::Sgf => notation::write(session.record(), Format::Sgf),
        one_line => notation::write(&session.played_line(), one_line),
    };
    written.map_err(|error| message(error.code(), &error, &[]).into())
}

fn notices(notices: &[Notice]) -> Json {
    let describe =
        |notice: &Notice| object! { "game": notice.game, "remark": message(notice.code(), notice, &notice.fields()) };
    Json::list(notices.iter().map(describe))
}

fn message(code: &str, english: &dyn std::fmt::Display, fields: &[(&str, String)]) -> Json {
    let fields: Vec<(&str, Json)> = fields.iter().map(|(name, value)| (*name, value.as_str().into())).collect();
    object! { "code": code, "message": Json::text(english), "fields": Json::object(&fields) }
}

impl From<ReadError> for JsValue {
    fn from(error: ReadError) -> Self {
        message(error.code(), &error, &error.fields()).into()
    }
}
