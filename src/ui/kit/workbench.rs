//! What the two tools share: the input and the result, with their files and the clipboard.

use std::rc::Rc;

use pages::{Report, fits_in_link, workbook::Workbook};
use text::file::Contents;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::{Button, FileRefusal, Icon, TextBox, alert, file_input, sheet_choice};
use crate::{
    browser::{device, files},
    ui::hooks::use_focus_rescue,
};

#[derive(Clone, PartialEq, Properties)]
pub struct InputPanelProps {
    pub id: &'static str,
    pub label: &'static str,
    pub text: Rc<String>,
    /// Why the input has no result.
    pub refusal: Option<AttrValue>,
    pub file_label: &'static str,
    pub file_refusal: Option<AttrValue>,
    #[prop_or_default]
    pub takes_workbooks: bool,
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
    let workbook = use_state(|| None::<Workbook>);
    let is_opening = use_state_eq(|| false);
    let on_file = {
        let props = props.clone();
        let workbook = workbook.setter();
        let is_opening = is_opening.setter();
        move |file: File| {
            is_opening.set(true);
            let props = props.clone();
            let workbook = workbook.clone();
            let is_opening = is_opening.clone();
            spawn_local(async move {
                let Some(opened) = files::latest(open(&file, &props)).await else { return };
                match opened {
                    Ok((text, sheets)) => {
                        workbook.set(sheets);
                        props.on_replace.emit(text.into());
                    }
                    Err(problem) => props.on_report.emit(Report::FileRefused(problem)),
                }
                is_opening.set(false);
            });
        }
    };
    let on_sheet = use_callback((workbook.clone(), props.on_replace.clone()), |index, (workbook, on_replace)| {
        let mut changed = (**workbook).clone();
        if let Some(sheet) = changed.as_mut().and_then(|changed| changed.show(index)) {
            on_replace.emit(sheet.text.clone().into());
        }
        workbook.set(changed);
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
            { alert(props.refusal.clone()) }
            { props.children.clone() }
            <div class="row">
                { file_input(props.file_label, on_file) }
                if !props.text.is_empty() {
                    <Button label="Clear" quiet={Icon::DELETE} on_press={clear} />
                }
                if props.file_refusal.is_some() {
                    <Button
                        label="Back to my text"
                        quiet={Icon::BACK}
                        on_press={props.on_edit.reform(move |()| text.clone())}
                    />
                }
            </div>
            if let Some(workbook) = workbook.as_ref().filter(|workbook| workbook.is_behind(&props.text)) {
                { sheet_choice(workbook, on_sheet) }
            }
            if *is_opening {
                <p class="note" aria-busy="true">{ "Opening the file…" }</p>
            }
            <FileRefusal text={props.file_refusal.clone()} />
            if !fits_in_link(&props.text) {
                <p class="note">{ "This input is too long for the page’s link, so only this tab has it." }</p>
            }
        </div>
    }
}

/// The text to show, and the workbook that it is the first sheet of.
async fn open(file: &File, props: &InputPanelProps) -> Result<(String, Option<Workbook>), String> {
    if !props.takes_workbooks {
        return Ok((files::read_text(file, props.most_bytes, &props.too_large).await?.text, None));
    }
    Ok(match files::read_contents(file, props.most_bytes, &props.too_large).await?.1 {
        Contents::Text { text, .. } => (text, None),
        Contents::Workbook(sheets) => {
            (sheets.first().map(|sheet| sheet.text.clone()).unwrap_or_default(), Workbook::of(sheets))
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct ResultPanelProps {
    pub id: &'static str,
    pub label: &'static str,
    pub result: Option<Rc<String>>,
    pub is_busy: bool,
    pub file_name: AttrValue,
    /// Whether "Copy" is the page's filled button.
    #[prop_or_default]
    pub is_main: bool,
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
                    <Button
                        label="Copy"
                        quiet={Icon::COPY}
                        class={props.is_main.then_some("primary")}
                        on_press={copy}
                    />
                    <Button label="Download result" quiet={Icon::DOWNLOAD} on_press={download} />
                }
                { props.children.clone() }
            </div>
        </div>
    }
}
