//! The complete program, in the reader's language.

use std::{cell::Cell, rc::Rc};

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::follower::Follower;
use crate::{
    browser::programs,
    rules::words::Supply,
    teach::{
        lesson::Lesson,
        listing::{Language, Line, Listing},
        trace::player::Player,
    },
    ui::{
        hooks::{PATIENCE_MS, use_focus_rescue, use_timeout},
        kit::{Button, Select, wrapping_after},
    },
};

#[derive(Clone, PartialEq)]
pub struct Program {
    pub language: Language,
    pub file_name: String,
    pub listing: Supply<Listing>,
    /// Choosing a language again fetches it again.
    on_choose: Callback<Language>,
}

/// Fetches a program in the language that was last chosen. There is none where the code is left out.
#[hook]
pub fn use_program(program: Option<&'static str>) -> Option<Program> {
    let language = use_state(programs::language);
    let listing = use_state(|| Supply::Awaited);
    let file_name = program.map(|program| language.file_name(program));
    let wanted = file_name.clone().filter(|_| listing.is_awaited());
    let give_up = listing.setter().to_callback().reform(|()| Supply::Failed);
    use_timeout(wanted.is_some().then_some(PATIENCE_MS), wanted.clone(), give_up);
    use_effect_with((wanted, listing.setter()), |(wanted, listing)| {
        let is_stale = Rc::new(Cell::new(false));
        if let Some(file_name) = wanted.clone() {
            let listing = listing.clone();
            let is_stale = is_stale.clone();
            spawn_local(async move {
                let fetched = programs::fetch(&file_name).await;
                if !is_stale.get() {
                    listing.set(fetched.map_or(Supply::Failed, |fetched| Supply::Ready(fetched.into())));
                }
            });
        }
        move || is_stale.set(true)
    });
    let on_choose = use_callback((language.setter(), listing.setter()), |chosen, (language, listing)| {
        programs::set_language(chosen);
        language.set(chosen);
        listing.set(Supply::Awaited);
    });
    file_name.map(|file_name| Program { language: *language, file_name, listing: (*listing).clone(), on_choose })
}

#[derive(PartialEq, Properties)]
pub struct LanguageChoiceProps {
    pub program: Program,
}

#[component]
pub fn LanguageChoice(LanguageChoiceProps { program }: &LanguageChoiceProps) -> Html {
    let options = Language::ALL.map(|language| (language, language.name().into())).to_vec();
    html! { <Select<Language> label="Language" {options} chosen={program.language} on_choose={&program.on_choose} /> }
}

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub lesson: Rc<Lesson>,
    pub player: Rc<Player>,
    pub program: Program,
}

#[component]
pub fn Code(CodeProps { lesson, player, program }: &CodeProps) -> Html {
    use_focus_rescue();
    let step = lesson.code_prefix.zip(player.step()).map(|(prefix, step)| [prefix, step.node].concat());
    let line = |line: &Line| {
        let current = step.as_ref().is_some_and(|step| line.steps.contains(step)).then_some("step");
        let (indent, code) = line.text.split_at(line.text.len() - line.text.trim_start().len());
        html! {
            <li style={format!("--indent:{}", indent.len())} aria-current={current}>
                <span class="indent">{ indent }</span>{ wrapping_after("(", code) }
            </li>
        }
    };
    let language = program.language;
    html! {
        <div class="stack code">
            if let Some(note) = lesson.code_note {
                <p class="note">{ note }</p>
            }
            if let Some(listing) = program.listing.ready() {
                <Follower name="Code">
                    <ol class="listing" aria-label="Code" translate="no">{ for listing.lines.iter().map(line) }</ol>
                </Follower>
            } else if program.listing.has_failed() {
                <div class="notice">
                    <p role="alert">{ format!("{} could not be loaded. Check the connection.", program.file_name) }</p>
                    <Button label="Retry" on_press={program.on_choose.reform(move |()| language)} />
                </div>
            } else {
                <p class="note">{ format!("Fetching {}…", program.file_name) }</p>
            }
        </div>
    }
}
