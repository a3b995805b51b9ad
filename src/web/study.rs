//! The methods of a session that only Study needs.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::message::Message;
use super::session::Session;
use super::wire::{from_js, to_js};
use crate::notation::{self, ReadError};
use crate::record::Record;
use crate::record::edit::Entry;
use crate::record::outline::OutlineItem;
use crate::session::{self, Snapshot};

#[derive(Deserialize, Tsify)]
pub(super) struct Journal(Vec<Entry>);

#[derive(Serialize, Tsify)]
pub(super) struct Outline(Vec<OutlineItem>);

#[wasm_bindgen]
impl Session {
    /// Opens a saved game to write on. Its `state` may be empty.
    #[wasm_bindgen(js_name = toWrite)]
    pub fn to_write(snapshot: Ts<Snapshot>) -> Result<Self, Message> {
        Ok(Self(from_js(snapshot)?.to_write()?))
    }

    /// The same, for a record that a worker has read and packed.
    pub fn unpack(packed: &[u8]) -> Result<Self, Message> {
        Ok(Self(session::Session::to_write(Record::unpack(packed).ok_or(ReadError::NoGame)?)?))
    }

    /// If an entry is refused, those before it stand.
    pub fn replay(&mut self, entries: Ts<Journal>) -> Result<(), Message> {
        Ok(self.0.replay_entries(&from_js(entries)?.0)?)
    }

    /// What the last action changed in the record, once.
    #[wasm_bindgen(js_name = takeEntry)]
    pub fn take_entry(&mut self) -> Option<Ts<Entry>> {
        self.0.take_entry().as_ref().map(to_js)
    }

    /// The kinds of thing that `save` leaves out in this format.
    pub fn losses(&self, format: &str) -> Result<Vec<String>, Message> {
        Ok(notation::losses(self.0.record(), format.parse()?).iter().map(|loss| loss.0.into()).collect())
    }

    pub fn outline(&self) -> Ts<Outline> {
        to_js(&Outline(self.0.outline()))
    }
}
