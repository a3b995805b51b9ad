//! One board's session.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{describe, files, random_seed};
use crate::session::{self, Options};

#[wasm_bindgen]
pub struct Session(session::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<Self, JsValue> {
        Ok(Self(session::Session::new(&Options::from_lines(options), random_seed())?))
    }

    /// A session from an earlier one's `state()` and `save("sgf")`.
    pub fn restore(state: &str, sgf: &str) -> Result<Self, JsValue> {
        Ok(Self(session::Session::restore(&Options::from_lines(state), files::read_first(sgf, None)?.0)?))
    }

    pub fn state(&self) -> String {
        self.0.state().to_lines()
    }

    pub fn view(&self) -> String {
        describe::view(&self.0.view()).0
    }

    pub fn act(&mut self, action: &str) -> Result<(), JsValue> {
        Ok(self.0.act(action.parse()?)?)
    }

    pub fn request(&self) -> Result<String, JsValue> {
        Ok(describe::request(&self.0.request()?).0)
    }

    pub fn reply(&mut self, number: u32, action: &str) -> Result<(), JsValue> {
        Ok(self.0.reply(number, action.parse()?)?)
    }

    /// Replaces the game with the first one in `text`, and returns the reader's notices.
    pub fn load(&mut self, text: &str) -> Result<String, JsValue> {
        let (record, notices) = files::read_first(text, Some(self.0.record().rules()))?;
        self.0.load(record);
        Ok(notices.0)
    }

    pub fn save(&self, format: &str) -> Result<String, JsValue> {
        files::write(&self.0, format)
    }

    #[wasm_bindgen(js_name = linkCode)]
    pub fn link_code(&self) -> String {
        crate::notation::link::encode(self.0.record())
    }
}

/// The 26 renju openings, each with its number and name.
#[wasm_bindgen(js_name = renjuOpenings)]
pub fn renju_openings() -> String {
    let openings = session::renju_openings::all().map(|(number, name, _)| vec![number, name.into()]);
    super::json::Json::list(openings).0
}
