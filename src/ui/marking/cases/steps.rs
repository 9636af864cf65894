//! The three steps from the cases to their results.

use answers::Language;
use marking::{MAX_RESULTS_BYTES, Pack, ResultsFileError};
use pages::cases::Action;
use text::quoted;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::exports::download_cases;
use crate::{
    browser::{device, files},
    ui::kit::{files_input, radios},
};

#[derive(PartialEq, Properties)]
pub struct StepsProps {
    pub pack: Pack,
    pub is_for_class: bool,
    /// False once there is a class, whose marks are what is wanted next.
    pub is_next_step: bool,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Steps(&StepsProps { ref pack, is_for_class, is_next_step, ref dispatch }: &StepsProps) -> Html {
    let is_java = use_state_eq(|| true);
    let python = if device::is_windows() { "py" } else { "python3" };
    let java_file = Language::Java.file_name(pack.name().program.name());
    let (command, advice) = match (is_for_class, *is_java) {
        (true, _) => (
            format!("{python} run.py --class submissions.zip"),
            "Name a folder, or the zip from Moodle, Canvas or Blackboard. \
             This is no sandbox: a student’s program can do all that you can.",
        ),
        (false, true) => (
            format!("java Run.java -- java {java_file}"),
            "Name your own file. If you have several, run javac *.java first, and name the class that has main.",
        ),
        (false, false) => (format!("{python} run.py"), "It finds your program in the folder."),
    };
    let import = {
        let dispatch = dispatch.clone();
        Callback::from(move |chosen| spawn_local(import(chosen, dispatch.clone())))
    };
    let languages = [(true, "Java"), (false, "Python, C, C++ or Rust")];
    html! {
        <ol class="card numbered">
            <li>
                <div class="row">
                    { download_cases(pack, is_next_step, dispatch) }
                    <p>{ if is_for_class { "Unzip them." } else { "Unzip them beside your program." } }</p>
                </div>
            </li>
            <li>
                <p>{ "In a terminal in that folder, run:" }</p>
                <pre class="commands" translate="no">{ command }</pre>
                if !is_for_class {
                    { radios("Your language", languages, *is_java, is_java.setter().to_callback()) }
                }
                <p class="note">{ advice }</p>
            </li>
            <li>
                <div class="row">
                    { files_input("Results files", true, import) }<p>{ "Open the results.json that it wrote." }</p>
                </div>
            </li>
        </ol>
    }
}

async fn import(chosen: Vec<File>, dispatch: Callback<Action>) {
    let mut opened = Vec::new();
    let mut room = MAX_RESULTS_BYTES;
    for file in chosen {
        let refusal = |error: ResultsFileError| format!("{} {error}.", quoted(&file.name()));
        let file = match file.name().to_lowercase().ends_with(".zip") {
            true => Err(refusal(ResultsFileError::Zip)),
            false => files::read_text(&file, room, &refusal(ResultsFileError::TooLarge)).await,
        };
        room -= file.as_ref().map_or(0, |file| file.text.len().min(room));
        opened.push(file);
    }
    dispatch.emit(Action::Import(opened));
}
