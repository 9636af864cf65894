//! Text boxes that stay quick whatever the size of their text, by showing only its start.

use gloo::timers::callback::Timeout;
use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use super::when;
use crate::games::number::counted;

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
    let oninput = on_edit.as_ref().map(|on_edit| on_edit.reform(|event: InputEvent| area_of(&event).value()));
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

fn area_of(event: &Event) -> HtmlTextAreaElement {
    event.target_unchecked_into()
}

/// What the box would hold after a large paste. The paste itself is stopped, as laying it out would take seconds.
fn large_paste(event: &Event) -> Option<String> {
    let pasted = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()?;
    if pasted.len() <= MOST_SHOWN {
        return None;
    }
    let area = area_of(event);
    let (value, start, end) =
        (JsString::from(area.value()), area.selection_start().ok()??, area.selection_end().ok()??);
    event.prevent_default();
    Some([String::from(value.slice(0, start)), pasted, value.slice(end, value.length()).into()].concat())
}

/// Calls back once the browser has had time to show that the page is busy. Dropping the timer cancels it.
pub fn after_paint(work: Callback<()>) -> Timeout {
    Timeout::new(50, move || work.emit(()))
}
