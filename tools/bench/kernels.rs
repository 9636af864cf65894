//! The tools' rules, callable from the benchmark. Text crosses to and from JavaScript as it does in the site.

#![cfg(target_arch = "wasm32")]

use chalkbox::games::{
    matrix::{self, Format, Operation},
    rle::{self, Notation},
};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
pub fn encode(text: &str) -> Result<String, JsError> {
    Ok(rle::encode(text, Notation::default())?)
}

#[wasm_bindgen]
pub fn rotate(text: &str) -> Result<String, JsError> {
    Ok(matrix::read(text)?.matrix.apply(Operation::Clockwise).write(Format::Tabs))
}
