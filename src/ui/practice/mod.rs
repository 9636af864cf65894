//! A set of exercises, for a learner or for a whole class.

mod options;
mod question;
mod sheet;

use pages::{
    PageState, Report,
    lists::pupils::Arrival,
    practice::{Action, Attempt, Practice},
};
use yew::prelude::*;

use self::{options::Options, question::QuestionCard};
use super::{
    hand_in::{HandIn, whose},
    hooks::use_page,
    kit::{Button, Icon, LinkProps, Page, StorageNotices, UndoList, alert},
};

#[component]
pub fn PracticePage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| Practice::open(link, world));
    let someone_else = dispatch.reform(|()| Action::SomeoneElse);
    let claim = dispatch.reform(|()| Action::Claim);
    html! {
        <Page title={state.set.title()}>
            { alert(state.report.as_ref().and_then(Report::problem)) }
            <StorageNotices prefixes={Practice::WATCHED} advice="You can go on, but a reload will restart the set." />
            <>{ whose(state.arrival, &state.attempt.owner, someone_else, claim, Html::default()) }</>
            if state.question().is_some() {
                <QuestionCard state={&state} dispatch={&dispatch} />
            } else if state.arrival != Arrival::HandedIn {
                { end(&state, &dispatch) }
            }
            <Options state={&state} dispatch={&dispatch} />
            <UndoList<Attempt> route={state.undo_route()} on_undo={dispatch.reform(Action::Restore)} />
        </Page>
    }
}

fn end(state: &Practice, dispatch: &Callback<Action>) -> Html {
    let (at_first, in_the_end) = state.attempt.score();
    let later = if in_the_end > at_first { format!(", and {in_the_end} in the end") } else { String::new() };
    let another = dispatch.reform(|()| Action::AnotherSet);
    html! {
        <section class="card drill">
            <h2>{ format!("{at_first} of {} right at the first go{later}.", state.questions.len()) }</h2>
            <HandIn
                pupil={state.attempt.owner.typed().to_string()}
                reply={state.reply()}
                on_pupil={dispatch.reform(Action::SetPupil)}
                on_hand_in={dispatch.reform(|()| Action::HandIn)}
            />
            <div class="row"><Button label="Another set" icon={Icon::DICE} is_single=true on_press={another} /></div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct PracticeProps {
    state: std::rc::Rc<Practice>,
    dispatch: Callback<Action>,
}
