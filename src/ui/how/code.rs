//! The complete program, in the reader's language.

use std::rc::Rc;

use games::words::Supply;
use lessons::{
    lesson::Lesson,
    listing::{Language, Line},
    project::ModelAnswer,
    trace::player::Player,
};
use pages::{Word, parameters, parameters::Step, store::preferences};
use yew::prelude::*;

use super::follower::Follower;
use crate::{
    browser::{address, files, site_files, web_storage},
    ui::{
        hooks::{use_focus_rescue, use_site_file},
        kit::{Button, Icon, select, wrapping_after},
    },
};

#[derive(Clone, PartialEq)]
pub struct Program {
    pub language: Language,
    pub file_name: String,
    pub answer: Supply<ModelAnswer>,
    on_choose: Callback<Language>,
    on_retry: Callback<()>,
}

impl Program {
    pub fn download_button(&self) -> Option<Html> {
        let name = self.file_name.clone();
        let answer = self.answer.ready()?.clone();
        let on_press = move |()| files::save(&name, answer.listing.text().as_bytes());
        Some(html! { <Button label="Download program" quiet={Icon::Download} is_single=true {on_press} /> })
    }

    /// What stands in for the code until it is there.
    pub fn absence(&self) -> Html {
        html! {
            if self.answer.has_failed() {
                <div class="notice">
                    <p role="alert">{ format!("{} could not be loaded. Check the connection.", self.file_name) }</p>
                    <Button label="Retry" on_press={&self.on_retry} />
                </div>
            } else {
                <p class="note">{ format!("Fetching {}…", self.file_name) }</p>
            }
        }
    }
}

/// A program in the language that was last chosen. There is none where the code is left out.
#[hook]
pub fn use_model_answer(program: &'static str) -> Option<Program> {
    let has_code = *use_memo((), |()| {
        // The link is asked too, in case the tab could not note what it says.
        let is_hidden = preferences::hides_code(&web_storage::store())
            || address::link().read::<Step>().0.code == Some(Word(parameters::Code::Off));
        site_files::has_programs() && !is_hidden
    });
    let language = use_state(|| preferences::language(&web_storage::store()));
    let on_choose = use_callback(language.setter(), |chosen, language| {
        web_storage::apply(vec![preferences::set_language(chosen)]);
        language.set(chosen);
    });
    let file_name = language.file_name(program);
    let (answer, on_retry) = use_site_file(site_files::program(&file_name), has_code);
    has_code.then_some(Program { language: *language, file_name, answer, on_choose, on_retry })
}

#[derive(PartialEq, Properties)]
pub struct LanguageChoiceProps {
    pub program: Program,
}

#[component]
pub fn LanguageChoice(LanguageChoiceProps { program }: &LanguageChoiceProps) -> Html {
    let options = Language::ALL.map(|language| (language, language.name().into())).to_vec();
    select("Language", options, program.language, program.on_choose.clone())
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
