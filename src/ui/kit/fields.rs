//! Forms, and the fields that take text or a file.

use std::ops::RangeInclusive;

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::Icon;

/// The input that an event happened in.
pub fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

#[derive(PartialEq, Properties)]
pub struct FormProps {
    pub class: &'static str,
    pub on_submit: Callback<()>,
    pub children: Html,
}

/// A form that submits on Enter. The rules check its values, so the browser's own checks are off.
#[component]
pub fn Form(FormProps { class, on_submit, children }: &FormProps) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form class={*class} novalidate=true {onsubmit}>{ children }</form> }
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    /// Ties the label to the field.
    pub id: AttrValue,
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// Makes it a number field.
    #[prop_or_default]
    pub range: Option<RangeInclusive<usize>>,
    #[prop_or_default]
    pub is_invalid: bool,
    /// The id of what says why it is invalid.
    #[prop_or_default]
    pub reason_id: Option<&'static str>,
    #[prop_or_default]
    pub node_ref: Option<NodeRef>,
}

/// A text or number field. Give it back the raw text, as rewriting that would move the caret.
#[component]
pub fn Field(props: &FieldProps) -> Html {
    let range = props.range.as_ref();
    html! {
        <div class={if range.is_some() { "field short" } else { "field" }}>
            <label for={&props.id}>{ &props.label }</label>
            <input
                ref={props.node_ref.clone().unwrap_or_default()}
                id={&props.id}
                type={if range.is_some() { "number" } else { "text" }}
                min={range.map(|range| range.start().to_string())}
                max={range.map(|range| range.end().to_string())}
                value={&props.value}
                placeholder={props.placeholder.clone()}
                aria-invalid={props.is_invalid.then_some("true")}
                aria-describedby={props.reason_id.filter(|_| props.is_invalid)}
                dir={range.is_none().then_some("auto")}
                autocomplete="off"
                autocapitalize="off"
                autocorrect="off"
                spellcheck="false"
                oninput={props.on_input.reform(|event: InputEvent| input_of(&event).value())}
            />
        </div>
    }
}

/// A file input that looks like a quiet button.
pub fn file_input(label: &'static str, on_file: impl Into<Callback<File>>) -> Html {
    files_input(label, false, on_file.into().reform(|mut files: Vec<File>| files.swap_remove(0)))
}

/// `on_files` gets at least one.
pub fn files_input(label: &'static str, multiple: bool, on_files: Callback<Vec<File>>) -> Html {
    let onchange = move |event: Event| {
        let input = input_of(&event);
        if let Some(files) = input.files().filter(|files| files.length() > 0) {
            on_files.emit((0..files.length()).filter_map(|index| files.get(index)).collect());
        }
        // So that the same file can be chosen again after it has been edited.
        input.set_value("");
    };
    html! {
        <label class="button quiet file">
            { Icon::OPEN.draw() }{ label }<input type="file" {multiple} {onchange} />
        </label>
    }
}
