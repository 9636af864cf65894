//! What the two tools share: the input and the result, with their files and the clipboard.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::{Alert, Button, FileInput, FileRefusal, TextBox};
use crate::{
    app::{Report, fits_in_link},
    browser::{device, files},
    ui::hooks::use_focus_rescue,
};

#[derive(PartialEq, Properties)]
pub struct InputPanelProps {
    pub id: &'static str,
    pub label: &'static str,
    pub text: Rc<String>,
    /// Why the input has no result.
    pub refusal: Option<AttrValue>,
    pub file_label: &'static str,
    pub file_refusal: Option<AttrValue>,
    /// The most that a file may hold, and what to say of a larger one.
    pub most_bytes: usize,
    pub too_large: AttrValue,
    pub on_edit: Callback<Rc<String>>,
    /// Called when a file, or "Clear", replaces the whole text.
    pub on_replace: Callback<Rc<String>>,
    pub on_report: Callback<Report>,
    /// What stands between the box and its buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn InputPanel(props: &InputPanelProps) -> Html {
    let most_bytes = props.most_bytes;
    let deps = (props.on_replace.clone(), props.on_report.clone(), props.too_large.clone());
    let on_file = use_callback(deps, move |file: File, (on_replace, on_report, too_large)| {
        let on_replace = on_replace.clone();
        let on_report = on_report.clone();
        let opened = Callback::from(move |file: Result<files::OpenedText, String>| match file {
            Ok(file) => on_replace.emit(file.text.into()),
            Err(problem) => on_report.emit(Report::FileRefused(problem)),
        });
        files::open_text(&file, most_bytes, too_large, opened);
    });
    let text = props.text.clone();
    use_focus_rescue();
    let clear = use_callback(props.on_replace.clone(), |(), on_replace| on_replace.emit(Rc::default()));
    html! {
        <div class="stack">
            <TextBox
                id={props.id}
                label={props.label}
                text={&props.text}
                is_invalid={props.refusal.is_some()}
                on_edit={&props.on_edit}
            />
            <Alert text={props.refusal.clone()} />
            { props.children.clone() }
            <div class="row">
                <FileInput label={props.file_label} {on_file} />
                <Button label="Clear" on_press={clear} />
                if props.file_refusal.is_some() {
                    <Button label="Back to my text" on_press={props.on_edit.reform(move |()| text.clone())} />
                }
            </div>
            <FileRefusal text={props.file_refusal.clone()} />
            if !fits_in_link(&props.text) {
                <p class="note">{ "This input is too long for the page’s link, so only this tab has it." }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ResultPanelProps {
    pub id: &'static str,
    pub label: &'static str,
    pub result: Option<Rc<String>>,
    pub is_busy: bool,
    pub file_name: AttrValue,
    pub on_report: Callback<Report>,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ResultPanel(props: &ResultPanelProps) -> Html {
    let text = props.result.clone().unwrap_or_default();
    let copy = {
        let text = text.clone();
        let on_copied = props.on_report.reform(Report::Copied);
        move |()| device::copy(&text, on_copied.clone())
    };
    let download = {
        let text = text.clone();
        let name = props.file_name.clone();
        move |()| files::save(&name, text.as_bytes())
    };
    html! {
        <div class="stack" aria-busy={props.is_busy.then_some("true")}>
            <TextBox id={props.id} label={props.label} {text} />
            <div class="row">
                if props.result.is_some() {
                    <Button label="Copy" class="primary" on_press={copy} />
                    <Button label="Download result" on_press={download} />
                }
                { props.children.clone() }
            </div>
        </div>
    }
}
