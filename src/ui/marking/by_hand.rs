//! Practice by hand, for either tool.

use std::rc::Rc;

use rand::RngCore;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::verdict::{Mistakes, Verdict};
use crate::{
    app::{Link, site},
    browser::{device, focus, tab},
    marking::by_hand::{Action as Move, Session, Topic},
    store::saved::Saved,
    ui::kit::{Button, Field, Form, Page, TextBox},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct State {
    session: Session,
    typed: Rc<String>,
}

impl Saved for State {
    const VERSION: u32 = 1;
}

enum Action {
    Type(Rc<String>),
    Check,
    Reveal,
    Next,
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match action {
            Action::Type(typed) => state.typed = typed,
            Action::Check => state.session.act(Move::Try(state.typed.to_string())),
            Action::Reveal => state.session.act(Move::Reveal),
            Action::Next if state.session.is_tried() => {
                state.session.act(Move::Next);
                state.typed = Rc::default();
            }
            Action::Next => {}
        }
        self
    }
}

#[component]
pub fn DrillPage(link: &Link) -> Html {
    let (topic, page, tool) = match link.route == site::MATRIX_DRILL.route {
        true => (Topic::Matrix, site::MATRIX_DRILL, site::MATRIX.page),
        false => (Topic::Rle, site::RLE_DRILL, site::RLE.page),
    };
    let key = format!("drill:{}", tool.route);
    let fresh = || State { session: Session::new(topic, device::dice().next_u32()), typed: Rc::default() };
    let state = use_reducer(|| tab::load(&key).unwrap_or_else(fresh));
    use_effect_with((*state).clone(), move |state| tab::save(&key, state));
    let session = &state.session;
    let dispatch = state.dispatcher().to_callback();

    let field = use_node_ref();
    use_effect_with((session.number(), field.clone()), |(_, field)| focus::invite_typing(field));

    let question = session.question();
    let answer = session.answer();
    // A verdict goes once the answer that it was about has been changed.
    let mark = session.mark().filter(|_| answer.is_some() || session.latest() == Some(&state.typed));
    let (right, tried) = session.score();
    let actions = html! { <a class="button" href={format!("#/{}", tool.route)}>{ "Back to the tool" }</a> };
    html! {
        <Page title={page.title} {actions}>
            <Form class="card drill" on_submit={dispatch.reform(|()| Action::Check)}>
                <h2>{ format!("Question {}", session.number()) }</h2>
                <p>{ question.instruction() }</p>
                <pre translate="no">{ question.given() }</pre>
                if let Some(answer) = &answer {
                    <p>{ "The answer is" }</p>
                    <pre class="solution" translate="no">{ answer }</pre>
                } else if topic == Topic::Matrix {
                    <TextBox
                        id="answer"
                        label="Your answer"
                        text={&state.typed}
                        on_edit={dispatch.reform(Action::Type)}
                        node_ref={&field}
                    />
                } else {
                    <Field
                        id="answer"
                        label="Your answer"
                        value={state.typed.to_string()}
                        on_input={dispatch.reform(|typed: String| Action::Type(typed.into()))}
                        node_ref={&field}
                    />
                }
                <div class="row">
                    if answer.is_some() {
                        <Button
                            key="next"
                            label="Next question"
                            class="primary"
                            takes_focus=true
                            on_press={dispatch.reform(|()| Action::Next)}
                        />
                    } else {
                        <Button key="check" label="Check" class="primary" />
                    }
                    if answer.is_none() && session.is_tried() {
                        <Button label="Show the answer" on_press={dispatch.reform(|()| Action::Reveal)} />
                    }
                </div>
                <div role="status">
                    if let Some(mark) = mark {
                        <Verdict mark={mark.clone()} if_right="Correct!">
                            <Mistakes mistakes={mark.diagnoses().to_vec()} has_advice=false />
                        </Verdict>
                    }
                </div>
            </Form>
            if tried > 0 {
                <p class="note">{ format!("Right at the first try: {right} of {tried}.") }</p>
            }
        </Page>
    }
}
