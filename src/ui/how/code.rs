//! The complete program, in the reader's language.

use std::rc::Rc;

use answers::{Language, Line, ModelAnswer};
use games::Loading;
use lessons::{Lesson, Player};
use pages::preferences::CodeChoice;
use yew::prelude::*;

use super::follower::Follower;
use crate::{
    browser::{address, files, site_files},
    ui::{
        hooks::{use_focus_rescue, use_page, use_site_file},
        kit::{Button, Icon, retry_notice, select, wrapping_after},
    },
};

/// The model answer in the chosen language, which may still be on its way.
#[derive(Clone, PartialEq)]
pub struct ModelCode {
    pub language: Language,
    pub file_name: String,
    /// False where the code is left out, by the link or by the build.
    pub is_offered: bool,
    pub answer: Loading<ModelAnswer>,
    on_choose: Callback<Language>,
    on_retry: Callback<()>,
}

impl ModelCode {
    pub fn language_choice(&self) -> Html {
        let options = Language::ALL.map(|language| (language, language.name()));
        select("Language", options, self.language, self.on_choose.clone())
    }

    pub fn download_button(&self) -> Option<Html> {
        let name = self.file_name.clone();
        let answer = self.answer.ready()?.clone();
        let on_press = move |()| files::save(&name, answer.listing.text().as_bytes());
        Some(html! { <Button label="Download program" quiet={Icon::DOWNLOAD} is_single=true {on_press} /> })
    }

    /// What stands in for the code until it is there.
    pub fn absence(&self) -> Html {
        let name = &self.file_name;
        if self.answer.has_failed() {
            return retry_notice(&format!("{name} could not be loaded. Check the connection."), self.on_retry.clone());
        }
        html! { <p class="note">{ format!("Fetching {name}…") }</p> }
    }
}

/// A program in the language that was last chosen.
#[hook]
pub fn use_model_answer(program: &'static str) -> ModelCode {
    let (choice, on_choose) = use_page(|world| CodeChoice::open(&address::link(), world));
    let is_offered = site_files::has_programs() && !choice.is_hidden;
    let language = choice.language;
    let file_name = language.file_name(program);
    let (answer, on_retry) = use_site_file(site_files::program(&file_name), is_offered);
    ModelCode { language, file_name, is_offered, answer, on_choose, on_retry }
}

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub lesson: Rc<Lesson>,
    pub player: Rc<Player>,
    pub program: ModelCode,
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
    html! {
        <div class="stack code">
            if let Some(note) = lesson.code_note {
                <p class="note">{ note }</p>
            }
            if let Some(answer) = program.answer.ready() {
                <Follower name="Code">
                    <ol class="listing" aria-label="Code" translate="no">
                        { for answer.listing.lines.iter().map(line) }
                    </ol>
                </Follower>
            } else {
                { program.absence() }
            }
        </div>
    }
}
