//! The box of "Check my answer", which both tools have.

use std::rc::Rc;

use marking::Mark;
use pages::{
    AFTER_PAINT_MS,
    answer::{Action, Answer, Choice},
};
use text::HEAVY_BYTES;
use yew::prelude::*;

use super::verdict::{Verdict, mistake_list};
use crate::ui::{
    hooks::{use_page, use_timeout},
    kit::TextBox,
};

const INVITATION: &str = "Type the answer, or paste the whole of what your program printed.";

/// An answer's mark, and what its tool offers beside it.
pub struct Judged {
    pub mark: Mark,
    pub if_right: String,
    pub offers: Html,
}

#[derive(PartialEq, Properties)]
pub struct CheckerProps {
    /// The page's route, under which this tab keeps the answer.
    pub route: &'static str,
    /// Judges an answer, or says why it cannot. A new callback has the answer judged again.
    pub judge: Callback<Rc<String>, Result<Judged, &'static str>>,
    /// Whether judging even a short answer takes long enough to notice.
    pub is_heavy: bool,
}

/// The inside of "Check my answer".
#[component]
pub fn Checker(CheckerProps { route, judge, is_heavy }: &CheckerProps) -> Html {
    let (state, dispatch) = use_page(|world| Answer::open(route, world));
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

    let judged = use_memo((question, is_waiting), |((judge, answer), is_waiting)| match is_waiting {
        true => Err("Working…"),
        false if answer.is_empty() => Err(INVITATION),
        false => judge.emit(answer.clone()),
    });
    let verdict = match &*judged {
        Err(note) => html! { <p class="note">{ *note }</p> },
        Ok(Judged { mark, if_right, offers }) => {
            let asked = mark.clone();
            let on_choose = dispatch
                .reform(move |choice: Option<bool>| Action::Choose(choice.map(|is_yes| Choice::on(&asked, is_yes))));
            html! {
                <Verdict mark={state.settled(mark.clone())} printed={answer} if_right={if_right.clone()} {on_choose}>
                    { mistake_list(&mark.diagnoses, true) }
                    { offers.clone() }
                </Verdict>
            }
        }
    };
    html! {
        <div class="stack">
            <TextBox id="answer" label="Your answer" text={answer} on_edit={dispatch.reform(Action::Edit)} />
            <div aria-live="polite">{ verdict }</div>
        </div>
    }
}
