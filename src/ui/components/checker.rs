use std::rc::Rc;

use yew::prelude::*;

use super::{Disclosure, TextBox};
use crate::{browser::clock::AFTER_PAINT_MS, games::text::HEAVY_BYTES, ui::hooks::use_timeout};

#[derive(Clone, PartialEq, Properties)]
pub struct CheckerProps {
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
fn Answer(CheckerProps { judge, is_heavy }: &CheckerProps) -> Html {
    let answer = use_state(Rc::<String>::default);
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
    html! {
        <>
            <TextBox id="answer" label="Your answer" {text} on_edit={move |text| answer.set(text)} />
            <p class="verdict" aria-live="polite">{ verdict.as_deref().unwrap_or_default() }</p>
        </>
    }
}
