//! The ways to take a pack away.

use yew::prelude::*;

use crate::{
    app::{Link, site},
    browser::{address, device, files},
    marking::pack::{Pack, archive, export},
    ui::kit::Button,
};

#[derive(PartialEq, Properties)]
pub struct ExportsProps {
    pub pack: Pack,
    pub link: Link,
}

#[component]
pub fn Exports(ExportsProps { pack, link }: &ExportsProps) -> Html {
    let name = format!("{}-cases-{}", pack.exercise().program, pack.seed());
    let zip = {
        let file_name = format!("{name}.zip");
        let pack = pack.clone();
        move |()| {
            // Zipping in memory fails only if two files have one name, and these are numbered.
            files::save(&file_name, &archive::zip(export::to_files(&pack)).unwrap_or_default());
        }
    };
    let csv = {
        let name = format!("{name}.csv");
        let pack = pack.clone();
        let separator = if device::has_decimal_comma() { ";" } else { "," };
        move |()| files::save(&name, export::to_csv(&pack, separator).as_bytes())
    };
    let markdown = {
        let title = format!("Test cases: {}", site::title_of(pack.exercise().program));
        let pack = pack.clone();
        let name = format!("{name}.md");
        let link = address::absolute(&link.fragment());
        move |()| files::save(&name, export::to_markdown(&pack, &title, &link).as_bytes())
    };
    html! {
        <div class="row">
            if pack.exercise().has_console_format {
                <Button label="Download cases" is_single=true on_press={zip} />
            }
            <Button label="Export CSV" on_press={csv} />
            <Button label="Export Markdown" on_press={markdown} />
        </div>
    }
}
