//! Text boxes that stay quick whatever the size of their text, by showing only its start.

use gloo::timers::callback::Timeout;
use js_sys::JsString;
use wasm_bindgen::{JsCast, prelude::wasm_bindgen};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::when;
use crate::{
    browser::{clock::AFTER_PAINT_MS, text::from_js},
    games::number::counted,
};

/// Text of up to this many bytes is shown whole.
const MOST_SHOWN: usize = 100_000;
const PREVIEW: usize = 5000;
const CUT_OPENS: &str = "\n[… cut here: ";
const CUT_CLOSES: &str = " not shown, but kept]";

/// Editable text. While only its start is shown, edits apply to that start and the rest is kept.
#[derive(Default)]
pub struct LargeText {
    text: String,
    /// How many bytes at the end are not shown.
    hidden: usize,
}

fn hidden_bytes(text: &str) -> usize {
    if text.len() > MOST_SHOWN { text.len() - text.floor_char_boundary(PREVIEW) } else { 0 }
}

fn cut_mark(hidden: usize) -> String {
    if hidden == 0 { String::new() } else { format!("{CUT_OPENS}{}{CUT_CLOSES}", counted(hidden, "byte")) }
}

fn preview(text: &str, hidden: usize) -> String {
    [&text[..text.len() - hidden], &cut_mark(hidden)].concat()
}

impl LargeText {
    pub fn new(text: String) -> Self {
        Self { hidden: hidden_bytes(&text), text }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether working on it may take long enough to need a sign that the page is busy.
    pub fn is_heavy(&self) -> bool {
        self.text.len() > MOST_SHOWN
    }

    /// Takes what the box now holds. An edit that damages the mark of the cut is ignored.
    pub fn edit(&mut self, value: String) {
        let is_cut = self.hidden > 0;
        match value.split_once(&cut_mark(self.hidden)).filter(|_| is_cut) {
            Some((start, end)) => {
                self.text = [start, &self.text[self.text.len() - self.hidden..], end].concat();
                if !end.is_empty() || start.len() > MOST_SHOWN {
                    self.hidden = hidden_bytes(&self.text);
                }
            }
            None if is_cut && (value.contains(CUT_OPENS) || value.contains(CUT_CLOSES)) => {}
            None => *self = Self::new(value),
        }
    }

    pub fn view(&self, id: &'static str, label: &'static str, is_invalid: bool, on_edit: Callback<String>) -> Html {
        text_box(id, label, preview(&self.text, self.hidden), is_invalid, Some(on_edit))
    }
}

/// A read-only box.
pub fn output(id: &'static str, label: &'static str, text: &str) -> Html {
    text_box(id, label, preview(text, hidden_bytes(text)), false, None)
}

fn text_box(
    id: &'static str,
    label: &'static str,
    value: String,
    is_invalid: bool,
    on_edit: Option<Callback<String>>,
) -> Html {
    let oninput = on_edit
        .as_ref()
        .map(|on_edit| when(on_edit.clone(), |event: InputEvent| Some(from_js(&area_of(&event)?.text()))));
    let onpaste = on_edit.map(|on_edit| when(on_edit, |event: Event| large_paste(&event)));
    html! {
        <div class="field">
            <label for={id}>{ label }</label>
            <textarea
                {id}
                {value}
                readonly={oninput.is_none()}
                aria-invalid={is_invalid.then_some("true")}
                autocapitalize="off"
                autocorrect="off"
                spellcheck="false"
                translate="no"
                {oninput}
                {onpaste}
            />
        </div>
    }
}

// web-sys has these too, but turns their text into a `String` the slow way.
#[wasm_bindgen]
extern "C" {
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

fn area_of(event: &Event) -> Option<TextArea> {
    event.target().map(JsCast::unchecked_into)
}

/// What the box would hold after a large paste. The paste itself is stopped, as laying it out would take seconds.
fn large_paste(event: &Event) -> Option<String> {
    let pasted = event.unchecked_ref::<PasteEvent>().pasted()?.get("text");
    if pasted.length() as usize <= MOST_SHOWN {
        return None;
    }
    let area = area_of(event)?;
    let (text, start, end) = (area.text(), area.selection_start().ok()??, area.selection_end().ok()??);
    event.prevent_default();
    // A text box would have made the line ends plain.
    let whole = text.slice(0, start).concat(&pasted.replace_all("\r\n", "\n")).concat(&text.slice(end, text.length()));
    Some(from_js(&whole))
}

/// Calls back once the browser has had time to show that the page is busy. Dropping the timer cancels it.
pub fn after_paint(work: Callback<()>) -> Timeout {
    Timeout::new(AFTER_PAINT_MS, move || work.emit(()))
}
