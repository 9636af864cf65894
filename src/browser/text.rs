//! What JavaScript does better with text.

use js_sys::JsString;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Progress;

    type Progress;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Progress) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Progress) -> usize;
}

/// `text` with each accent joined to its letter, so that a name is the same however it was typed.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

/// As `String::from`, whose glue takes three times as long because it copies ASCII one character at a time.
pub fn from_js(text: &JsString) -> String {
    let mut bytes = vec![0; text.length() as usize];
    let progress = TextEncoder::new().encode_into(text, &mut bytes);
    bytes.truncate(progress.written());
    // Beyond ASCII, some characters will not have fitted.
    String::from_utf8(bytes).unwrap_or_default() + &String::from(text.slice(progress.read(), text.length()))
}
