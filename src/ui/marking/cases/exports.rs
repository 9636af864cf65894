//! The ways to take a pack away.

use marking::Pack;
use pages::cases::{case_files, link_to};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    browser::{address, device, files, site_files},
    ui::kit::{Button, Icon},
};

fn file_name(pack: &Pack, extension: &str) -> String {
    format!("{}-cases-{}.{extension}", pack.name().program.name(), pack.name().tag())
}

async fn save_cases(pack: &Pack) -> Result<(), &'static str> {
    let runners = site_files::runners().await.ok_or(site_files::NO_RUNNERS)?;
    files::save_zip(&file_name(pack, "zip"), &[case_files(pack), runners].concat()).await
}

pub fn download_cases(pack: &Pack, on_failure: Callback<&'static str>) -> Html {
    let pack = pack.clone();
    let download = move |()| {
        let pack = pack.clone();
        let on_failure = on_failure.clone();
        spawn_local(async move {
            if let Err(problem) = save_cases(&pack).await {
                on_failure.emit(problem);
            }
        });
    };
    html! { <Button label="Download cases" class="primary" is_single=true on_press={download} /> }
}

pub fn export_buttons(pack: &Pack) -> Html {
    let csv = {
        let pack = pack.clone();
        let separator = device::csv_separator();
        move |()| files::save(&file_name(&pack, "csv"), pack.to_csv(separator).as_bytes())
    };
    let markdown = {
        let title = format!("Test cases: {}", pack.name().program.title());
        let pack = pack.clone();
        let link = address::absolute(&link_to(pack.name(), None).fragment());
        move |()| files::save(&file_name(&pack, "md"), pack.to_markdown(&title, &link).as_bytes())
    };
    html! {
        <>
            <Button label="Export CSV" quiet={Icon::DOWNLOAD} on_press={csv} />
            <Button label="Export Markdown" quiet={Icon::DOWNLOAD} on_press={markdown} />
        </>
    }
}
