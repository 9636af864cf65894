//! The ways to take cases, results and marks away.

use marking::{Pack, feedback_files, marks_to_csv};
use pages::{
    Report,
    cases::{Action, State, case_files, link_to_cases},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    browser::{address, files, site_files},
    ui::kit::{Button, CsvButton, Icon},
};

/// Such as `nim-cases-7.zip`.
fn file_name(pack: &Pack, kind: &str, extension: &str) -> String {
    format!("{}-{kind}-{}.{extension}", pack.name().program.name(), pack.name().tag())
}

/// Waits for a download, and tells the page if it fails.
fn start(saving: impl Future<Output = Result<(), &'static str>> + 'static, dispatch: &Callback<Action>) {
    let dispatch = dispatch.clone();
    spawn_local(async move {
        if let Err(problem) = saving.await {
            dispatch.emit(Action::Report(Report::FileRefused(problem.into())));
        }
    });
}

async fn save_cases(pack: Pack) -> Result<(), &'static str> {
    let runners = site_files::runners().await.ok_or(site_files::NO_RUNNERS)?;
    files::save_zip(&file_name(&pack, "cases", "zip"), &[case_files(&pack), runners].concat()).await
}

pub fn download_cases(pack: &Pack, is_next_step: bool, dispatch: &Callback<Action>) -> Html {
    let pack = pack.clone();
    let dispatch = dispatch.clone();
    let on_press = move |()| start(save_cases(pack.clone()), &dispatch);
    html! { <Button label="Download cases" class={is_next_step.then_some("primary")} is_single=true {on_press} /> }
}

pub fn class_buttons(state: &State, dispatch: &Callback<Action>) -> Html {
    let marks = {
        let class = state.class.clone();
        let pack = state.own.clone();
        move |separator| {
            files::save(&file_name(&pack, "marks", "csv"), marks_to_csv(&class, &pack, separator).as_bytes())
        }
    };
    let feedback = {
        let class = state.class.clone();
        let name = file_name(&state.own, "feedback", "zip");
        let dispatch = dispatch.clone();
        move |()| {
            let name = name.clone();
            let texts = feedback_files(&class);
            start(async move { files::save_zip(&name, &texts).await }, &dispatch);
        }
    };
    html! {
        <>
            <CsvButton label="Export marks" is_next_step=true on_export={marks} />
            <Button label="Download feedback" quiet={Icon::DOWNLOAD} is_single=true on_press={feedback} />
        </>
    }
}

pub fn export_buttons(pack: &Pack) -> Html {
    let csv = {
        let pack = pack.clone();
        move |separator| files::save(&file_name(&pack, "cases", "csv"), pack.to_csv(separator).as_bytes())
    };
    let markdown = {
        let title = format!("Test cases: {}", pack.name().program.title());
        let pack = pack.clone();
        let link = address::absolute(&link_to_cases(&pack).fragment());
        move |()| files::save(&file_name(&pack, "cases", "md"), pack.to_markdown(&title, &link).as_bytes())
    };
    html! {
        <>
            <CsvButton label="Export CSV" on_export={csv} />
            <Button label="Export Markdown" quiet={Icon::DOWNLOAD} on_press={markdown} />
        </>
    }
}
