//! The tools' rules, callable from the benchmark. Text crosses to and from JavaScript as it does in the site.

#![cfg(target_arch = "wasm32")]

use chalkbox::{
    browser::text::from_js,
    games::{
        matrix::{self, Format, Operation},
        rle::{self, Notation},
    },
};
use js_sys::JsString;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
pub fn encode(text: &JsString) -> Result<String, JsError> {
    Ok(rle::encode(&from_js(text), Notation::default())?)
}

#[wasm_bindgen]
pub fn rotate(text: &JsString) -> Result<String, JsError> {
    Ok(matrix::read(&from_js(text))?.matrix.apply(Operation::Clockwise).write(Format::Tabs))
}
