//! Labelled form controls.

use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

/// A text or number field. It keeps the raw text, as rewriting it would move the caret.
#[must_use]
pub struct Field(Box<Parts>);

/// Boxed for the same reason as a button's.
struct Parts {
    id: AttrValue,
    label: AttrValue,
    value: AttrValue,
    on_input: Callback<String>,
    placeholder: Option<AttrValue>,
    range: Option<(usize, usize)>,
    is_invalid: bool,
}

impl Field {
    pub fn new(id: &str, label: &str, value: &str, on_input: Callback<String>) -> Self {
        let [id, label, value] = [id, label, value].map(|text| AttrValue::from(text.to_string()));
        Self(Box::new(Parts { id, label, value, on_input, placeholder: None, range: None, is_invalid: false }))
    }

    pub fn placeholder(mut self, text: &str) -> Self {
        self.0.placeholder = Some(text.to_string().into());
        self
    }

    pub fn number(mut self, least: usize, most: usize) -> Self {
        self.0.range = Some((least, most));
        self
    }

    pub fn invalid(mut self, is_invalid: bool) -> Self {
        self.0.is_invalid = is_invalid;
        self
    }

    pub fn html(self) -> Html {
        let parts = *self.0;
        html! {
            <div class={if parts.range.is_some() { "field short" } else { "field" }}>
                <label for={parts.id.clone()}>{ parts.label }</label>
                <input
                    id={parts.id}
                    type={if parts.range.is_some() { "number" } else { "text" }}
                    min={parts.range.map(|range| range.0.to_string())}
                    max={parts.range.map(|range| range.1.to_string())}
                    value={parts.value}
                    placeholder={parts.placeholder}
                    aria-invalid={parts.is_invalid.then_some("true")}
                    autocomplete="off"
                    autocapitalize="off"
                    autocorrect="off"
                    spellcheck="false"
                    oninput={parts.on_input.reform(|event: InputEvent| input_of(&event).value())}
                />
            </div>
        }
    }
}

/// The input that an event happened in.
pub fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

/// A form that submits on Enter. The rules check its values, so the browser's own checks are off.
pub fn form(class: &'static str, on_submit: Callback<()>, content: Html) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form {class} novalidate=true {onsubmit}>{ content }</form> }
}

/// A row of radio buttons, of which `on_choose` gives the index.
pub fn radios(legend: &'static str, labels: &[&'static str], chosen: usize, on_choose: Callback<usize>) -> Html {
    let radios = labels.iter().enumerate().map(|(index, &label)| {
        let onchange = on_choose.reform(move |_| index);
        html! { <label><input type="radio" name={legend} checked={index == chosen} {onchange} />{ label }</label> }
    });
    html! { <fieldset class="radios"><legend>{ legend }</legend><div>{ for radios }</div></fieldset> }
}

/// A drop-down list, of which `on_choose` gives the index.
pub fn select(label: &'static str, options: &[&str], chosen: usize, on_choose: Callback<usize>) -> Html {
    let id = label.replace(' ', "-");
    let options =
        options.iter().enumerate().map(|(index, &text)| html! { <option selected={index == chosen}>{ text }</option> });
    let onchange =
        on_choose.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    html! {
        <div class="field">
            <label for={id.clone()}>{ label }</label>
            <select {id} {onchange}>{ for options }</select>
        </div>
    }
}

pub fn switch(label: &'static str, is_on: bool, on_toggle: Callback<()>) -> Html {
    let onchange = on_toggle.reform(|_| ());
    html! { <label class="switch"><input type="checkbox" role="switch" checked={is_on} {onchange} />{ label }</label> }
}

/// A file input that looks like a button.
pub fn file_input(label: &'static str, on_file: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input = input_of(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.emit(file);
        }
        // So that the same file can be chosen again after it has been edited.
        input.set_value("");
    };
    html! { <label class="button file">{ label }<input type="file" {onchange} /></label> }
}

/// The rows down and columns right that a plain arrow key means.
pub fn arrow_key(event: &KeyboardEvent) -> Option<(isize, isize)> {
    match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key() => None,
        "ArrowUp" => Some((-1, 0)),
        "ArrowDown" => Some((1, 0)),
        "ArrowLeft" => Some((0, -1)),
        "ArrowRight" => Some((0, 1)),
        _ => None,
    }
}
