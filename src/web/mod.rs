//! The WebAssembly exports. Options come in as lines of `name value`; answers go out as JSON text,
//! whose types are in `www/element/core/types.ts`. A refusal is thrown as JSON text, so anything else
//! that is thrown is a trap.

#[cfg(feature = "network")]
mod bench;
mod cells;
mod coach;
mod describe;
mod files;
mod job;
mod json;
mod session;

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::session::Refusal;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A seed for when the page gives none. A game is still playable without the browser's randomness.
fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        describe::refusal(&refusal).into()
    }
}
