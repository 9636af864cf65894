use std::rc::Rc;

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::{Disclosure, TextBox};
use crate::{
    browser::{clock::AFTER_PAINT_MS, tab},
    games::{saved::Saved, text::HEAVY_BYTES},
    ui::hooks::use_timeout,
};

#[derive(Serialize, Deserialize)]
struct Kept(Rc<String>);

impl Saved for Kept {
    const VERSION: u32 = 1;
}

#[derive(Clone, PartialEq, Properties)]
pub struct CheckerProps {
    /// The page's route, under which this tab keeps the answer.
    pub route: &'static str,
    /// Gives the verdict on an answer, if there is one to give. A new callback has the answer judged again.
    pub judge: Callback<Rc<String>, Option<String>>,
    /// Whether judging even a short answer takes long enough to notice.
    pub is_heavy: bool,
}

/// "Check my answer".
#[component]
pub fn Checker(props: &CheckerProps) -> Html {
    html! { <Disclosure title="Check my answer"><Answer ..props.clone() /></Disclosure> }
}

#[component]
fn Answer(CheckerProps { route, judge, is_heavy }: &CheckerProps) -> Html {
    let key = format!("answer:{route}");
    let answer = use_state(|| tab::load(&key).map(|Kept(text)| text).unwrap_or_default());
    let question = (judge.clone(), (*answer).clone());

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
        true => Some("Working…".into()),
        false if answer.is_empty() => None,
        false => judge.emit(answer.clone()),
    });
    let text = (*answer).clone();
    let on_edit = move |text: Rc<String>| {
        tab::save(&key, &Kept(text.clone()));
        answer.set(text);
    };
    html! {
        <>
            <TextBox id="answer" label="Your answer" {text} {on_edit} />
            <p class="verdict" aria-live="polite">{ verdict.as_deref().unwrap_or_default() }</p>
        </>
    }
}
