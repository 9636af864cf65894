//! The box of "Check my answer", which both tools have.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::{answer::Answer, page::AFTER_PAINT_MS},
    text::HEAVY_BYTES,
    ui::{
        hooks::{use_page, use_timeout},
        kit::TextBox,
    },
};

const INVITATION: &str = "Type the answer, or paste the whole of what your program printed.";

#[derive(PartialEq, Properties)]
pub struct CheckerProps {
    /// The page's route, under which this tab keeps the answer.
    pub route: &'static str,
    /// Draws the verdict on an answer. A new callback has the answer judged again.
    pub judge: Callback<Rc<String>, Html>,
    /// Whether judging even a short answer takes long enough to notice.
    pub is_heavy: bool,
}

/// The inside of "Check my answer".
#[component]
pub fn Checker(CheckerProps { route, judge, is_heavy }: &CheckerProps) -> Html {
    let (state, on_edit) = use_page(|world| Answer::open(route, world));
    let answer = &state.text;
    let question = (judge.clone(), answer.clone());

    // Long work waits until the page has shown that it is busy.
    let waited_for = use_state(|| None);
    let is_slow = !answer.is_empty() && (*is_heavy || answer.len() > HEAVY_BYTES);
    let is_waiting = is_slow && waited_for.as_ref() != Some(&question);
    let on_time = {
        let question = question.clone();
        Callback::from(move |()| waited_for.set(Some(question.clone())))
    };
    use_timeout(is_waiting.then_some(AFTER_PAINT_MS), question.clone(), on_time);

    let verdict = use_memo((question, is_waiting), |((judge, answer), is_waiting)| match is_waiting {
        true => html! { <p>{ "Working…" }</p> },
        false if answer.is_empty() => html! { <p class="note">{ INVITATION }</p> },
        false => judge.emit(answer.clone()),
    });
    html! {
        <div class="stack">
            <TextBox id="answer" label="Your answer" text={answer} {on_edit} />
            <div aria-live="polite">{ (*verdict).clone() }</div>
        </div>
    }
}
