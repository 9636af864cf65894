//! What stands above the cases: the choice of a program and its options, and the way to run them all at once.

use marking::{GoFirst, MAX_RESULTS_BYTES, PackName, ResultsFileError, Variant};
use pages::{
    Report,
    cases::{Action, State, link_to},
};
use site::Program;
use text::quoted;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::{exports::download_cases, href};
use crate::{
    browser::files,
    ui::kit::{Button, Checkbox, Disclosure, FileRefusal, Icon, copy_link, file_input, select},
};

pub fn program_choice(pack: PackName) -> Html {
    let choice = |&program: &Program| {
        let current = (program == pack.program).then_some("true");
        let href = href(PackName::usual(program, pack.seed), None);
        html! {
            <a class={classes!("link", program.name())} {href} aria-current={current}>
                { program.title() }
            </a>
        }
    };
    html! { <div class="row programs" role="group" aria-label="Program">{ for Program::ALL.iter().map(choice) }</div> }
}

pub fn runner(state: &State, dispatch: &Callback<Action>) -> Html {
    let on_failure = dispatch.reform(|problem: &str| Action::Report(Report::FileRefused(problem.into())));
    let import = {
        let dispatch = dispatch.clone();
        Callback::from(move |chosen| spawn_local(import(chosen, dispatch.clone())))
    };
    let name = state.name().program.name();
    html! {
        <div class="card stack">
            <div class="row">
                { download_cases(&state.own, on_failure) }{ file_input("Results files", true, import) }
            </div>
            <FileRefusal text={state.report.as_ref().and_then(Report::file_refusal)} />
            if state.class.is_empty() {
                <p class="note">
                    { "Unzip the cases beside your program, run one of these, and open results.json here." }
                </p>
                <pre class="commands" translate="no">
                    { format!("python3 run.py -- python3 {name}.py\njava Run.java -- java Main.java\n") }
                    { "python3 run.py --class FOLDER" }
                </pre>
            }
        </div>
    }
}

async fn import(chosen: Vec<File>, dispatch: Callback<Action>) {
    let mut opened = Vec::new();
    let mut room = MAX_RESULTS_BYTES;
    for file in chosen {
        let too_large = format!("{} {}.", quoted(&file.name()), ResultsFileError::TooLarge);
        let file = files::read_text(&file, room, &too_large).await;
        room -= file.as_ref().map_or(0, |file| file.text.len().min(room));
        opened.push(file);
    }
    dispatch.emit(Action::Import(opened));
}

pub fn options(state: &State, dispatch: &Callback<Action>) -> Html {
    let pack = state.name();
    let other_pack =
        |&seed: &u32| html! { <a href={href(PackName { seed, ..pack }, None)}>{ format!("seed {seed}") }</a> };
    html! {
        <>
            <div class="row">
                <p>{ format!("Seed {}", pack.seed) }</p>
                <Button
                    label="New random cases"
                    quiet={Icon::DICE}
                    is_single=true
                    on_press={dispatch.reform(|()| Action::NewCases)}
                />
                { copy_link(link_to(pack, None), &dispatch.reform(Action::Report)) }
            </div>
            if !state.other_seeds.is_empty() {
                <div class="row seeds">
                    <p class="note">{ "You also have results for" }</p>
                    { for state.other_seeds.iter().map(other_pack) }
                </div>
            }
            if let Some(choice) = variant_choice(pack, dispatch.reform(Action::Vary)) {
                <Disclosure title="Options" starts_open={pack.variant != Variant::USUAL}>{ choice }</Disclosure>
            }
        </>
    }
}

fn variant_choice(PackName { program, variant, .. }: PackName, on_vary: Callback<Variant>) -> Option<Html> {
    Some(match program {
        Program::Nim => {
            let option = |go_first: GoFirst| {
                (go_first, go_first.answer().map_or("No".into(), |answer| format!("Yes: type {answer}")))
            };
            let options = [GoFirst::NotAsked, GoFirst::Y, GoFirst::Yes, GoFirst::One].map(option);
            let on_choose = on_vary.reform(move |go_first| Variant { go_first, ..variant });
            select("Asks who goes first", options, variant.go_first, on_choose)
        }
        Program::Matrix => {
            let on_switch = on_vary.reform(move |has_cell_to_a_line| Variant { has_cell_to_a_line, ..variant });
            html! { <Checkbox label="Reads a cell to a line" is_on={variant.has_cell_to_a_line} {on_switch} /> }
        }
        Program::Elevator => {
            let floors = Variant::LOWEST_TOP..=Variant::USUAL.top_floor;
            let on_choose = on_vary.reform(move |top_floor| Variant { top_floor, ..variant });
            select("Floors", floors.map(|top| (top, top.to_string())), variant.top_floor, on_choose)
        }
        _ => return None,
    })
}
