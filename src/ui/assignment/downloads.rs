//! The ways to take an assignment away.

use lessons::Language;
use pages::assignment::Project;
use site::{Program, Route};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    browser::{address, device, files, site_files},
    ui::{
        how::code,
        kit::{Alert, Button, Icon, link_to_page},
    },
};

#[derive(PartialEq, Properties)]
pub struct DownloadsProps {
    pub program: Program,
    pub code: Option<code::ModelCode>,
}

#[component]
pub fn Downloads(&DownloadsProps { program, ref code }: &DownloadsProps) -> Html {
    let problem = use_state_eq(|| None::<&'static str>);
    let download = {
        let language = code.as_ref().map(|code| code.language);
        let problem = problem.setter();
        move |()| {
            let problem = problem.clone();
            spawn_local(async move { problem.set(save_project(program, language).await.err()) });
        }
    };
    html! {
        <div class="stack for-screen">
            <div class="row downloads">
                { code.as_ref().map(code::ModelCode::language_choice) }
                <Button label="Download project" class="primary" is_single=true on_press={download} />
                { code.as_ref().and_then(code::ModelCode::download_button) }
                <Button label="Print" quiet={Icon::PRINT} is_single=true on_press={|()| device::print()} />
                { link_to_page(&format!("/{}?program={}", Route::TestCases.path(), program.name()), "Test cases") }
            </div>
            <Alert text={*problem} />
        </div>
    }
}

/// There is no language where the code is left out.
async fn save_project(program: Program, language: Option<Language>) -> Result<(), &'static str> {
    let mut answer = None;
    if let Some(language) = language {
        let file = site_files::program(&language.file_name(program.name()));
        answer = Some(file.fetch().await.ok_or("The code could not be loaded. Check the connection, and try again.")?);
    }
    let runners = site_files::runners().await.ok_or(site_files::NO_RUNNERS)?;
    let site = address::absolute("");
    let project = Project { program, language: language.unwrap_or_default(), answer: answer.as_ref(), site: &site };
    files::save_zip(&format!("{}-project.zip", program.name()), &project.files(runners)).await
}
