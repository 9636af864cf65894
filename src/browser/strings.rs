//! What JavaScript does better with text.

use js_sys::JsString;
use text::encoding::Encoding;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use web_sys::{Event, HtmlTextAreaElement};

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Progress;

    type TextDecoder;
    #[wasm_bindgen(constructor, catch)]
    fn new(label: &str) -> Result<TextDecoder, JsValue>;
    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> JsString;

    type Progress;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Progress) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Progress) -> usize;

    // web-sys has these too, but turns their text into a `String` the slow way.
    #[wasm_bindgen(extends = HtmlTextAreaElement)]
    type TextArea;
    #[wasm_bindgen(method, getter = value)]
    fn text(this: &TextArea) -> JsString;

    type PasteEvent;
    type Pasted;
    #[wasm_bindgen(method, getter = clipboardData)]
    fn pasted(this: &PasteEvent) -> Option<Pasted>;
    #[wasm_bindgen(method, js_name = getData)]
    fn get(this: &Pasted, format: &str) -> JsString;
}

/// As `String::from`, whose glue takes three times as long because it copies ASCII one character at a time.
pub fn from_js(text: &JsString) -> String {
    let mut bytes = vec![0; text.length() as usize];
    let progress = TextEncoder::new().encode_into(text, &mut bytes);
    bytes.truncate(progress.written());
    // Beyond ASCII, some characters will not have fitted.
    String::from_utf8(bytes).unwrap_or_default() + &String::from(text.slice(progress.read(), text.length()))
}

/// Decodes bytes without their byte order mark, with `�` for any that make no sense.
pub fn decode(bytes: &[u8], encoding: Encoding) -> String {
    // Making a decoder fails only for a label that is not in the standard.
    TextDecoder::new(encoding.label_and_title().0).map(|decoder| from_js(&decoder.decode(bytes))).unwrap_or_default()
}

/// The text that a paste brings.
pub fn pasted(event: &Event) -> Option<String> {
    Some(from_js(&event.unchecked_ref::<PasteEvent>().pasted()?.get("text")))
}

/// What the text area that `event` happened in holds.
pub fn of_text_area(event: &Event) -> String {
    event.target().map(|area| from_js(&area.unchecked_ref::<TextArea>().text())).unwrap_or_default()
}

/// What a text area would hold after a paste, if more than `least` characters are being pasted.
pub fn after_paste(event: &Event, least: usize) -> Option<String> {
    let pasted = event.unchecked_ref::<PasteEvent>().pasted()?.get("text");
    if pasted.length() as usize <= least {
        return None;
    }
    let area: TextArea = event.target()?.unchecked_into();
    let text = area.text();
    let start = area.selection_start().ok()??;
    let end = area.selection_end().ok()??;
    // A text area would have made the line ends plain.
    let whole = text.slice(0, start).concat(&pasted.replace_all("\r\n", "\n")).concat(&text.slice(end, text.length()));
    Some(from_js(&whole))
}
