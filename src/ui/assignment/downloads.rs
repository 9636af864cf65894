//! The ways to take an assignment away.

use pages::assignment::Project;
use site::Program;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    browser::{address, device, files, site_files},
    ui::{
        how::code::ModelCode,
        kit::{Button, Icon, alert},
    },
};

const NOT_LOADED: &str = "The code could not be loaded. Check the connection, and try again.";

#[derive(PartialEq, Properties)]
pub struct DownloadsProps {
    pub program: Program,
    pub code: ModelCode,
    /// Whether it offers the starter, or else the model answer.
    pub is_starter: bool,
    pub children: Html,
}

#[component]
pub fn Downloads(&DownloadsProps { program, ref code, is_starter, ref children }: &DownloadsProps) -> Html {
    let problem = use_state_eq(|| None::<&'static str>);
    let download = {
        let code = code.clone();
        let problem = problem.setter();
        move |()| {
            let code = code.clone();
            let problem = problem.clone();
            spawn_local(async move { problem.set(save_project(program, &code, is_starter).await.err()) });
        }
    };
    let label = if is_starter { "Download starter" } else { "Download project" };
    html! {
        <div class="stack for-screen">
            <div class="row downloads">
                { code.language_choice() }
                <Button {label} class="primary" is_single=true on_press={download} />
                { code.download_button().filter(|_| !is_starter) }
                <Button label="Print" quiet={Icon::PRINT} is_single=true on_press={|()| device::print()} />
                { children.clone() }
            </div>
            { alert(*problem) }
        </div>
    }
}

async fn save_project(program: Program, code: &ModelCode, is_starter: bool) -> Result<(), &'static str> {
    let language = code.language;
    let sources = if is_starter {
        site_files::starter(&code.file_name).fetch().await.ok_or(NOT_LOADED)?
    } else if code.is_offered {
        site_files::program(&code.file_name).fetch().await.ok_or(NOT_LOADED)?.files(program, language)
    } else {
        Vec::new()
    };
    let runners = site_files::runners().await.ok_or(site_files::NO_RUNNERS)?;
    let site = address::absolute("");
    let name = format!("{}-{}.zip", program.name(), if is_starter { "starter" } else { "project" });
    files::save_zip(&name, &Project { program, language, sources, site: &site }.files(runners)).await
}
