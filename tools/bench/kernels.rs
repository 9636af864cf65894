//! The tools' rules, callable from the benchmark. Text crosses to and from JavaScript as it does in the site.

#![cfg(target_arch = "wasm32")]

use chalkbox::browser::strings::from_js;
use games::{
    matrix::{Format, Operation},
    rle::{self, Notation},
};
use js_sys::JsString;
use readers::{matrix, words};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
pub fn encode(text: &JsString) -> Result<String, JsError> {
    Ok(rle::encode(&from_js(text), Notation::default())?)
}

#[wasm_bindgen]
pub fn rotate(text: &JsString) -> Result<String, JsError> {
    Ok(matrix::read(&from_js(text))?.matrix.apply(Operation::Clockwise).write(Format::Tabs))
}

/// How many entries a list has, or 0 if it is refused.
#[wasm_bindgen]
pub fn read_list(text: &JsString) -> usize {
    let outcome = words::read_with(&from_js(text), &words::Choices::default());
    if outcome.problem.is_some() { 0 } else { outcome.reading.entries.len() }
}

/// How many rows a matrix has, or 0 if it is refused.
#[wasm_bindgen]
pub fn read_matrix(text: &JsString) -> usize {
    matrix::read(&from_js(text)).map_or(0, |reading| reading.matrix.rows())
}
