//! A button that asks before it deletes.

use yew::prelude::*;

use crate::ui::kit::{Alert, Button, Icon};

#[derive(PartialEq, Properties)]
pub struct DeleteButtonProps {
    pub label: &'static str,
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// Gives the question to ask first, if there is one at the time of the press.
    pub question: Callback<(), Option<String>>,
    /// The label of the answer that deletes nothing.
    pub refusal: &'static str,
    pub on_delete: Callback<()>,
    #[prop_or_default]
    pub node_ref: Option<NodeRef>,
}

enum Stage {
    NotAsked,
    Asking(String),
    Declined,
}

/// A button that may ask before it deletes.
#[component]
pub fn DeleteButton(props: &DeleteButtonProps) -> Html {
    let stage = use_state(|| Stage::NotAsked);
    let press = {
        let question = props.question.clone();
        let on_delete = props.on_delete.clone();
        let stage = stage.setter();
        move |()| match question.emit(()) {
            Some(question) => stage.set(Stage::Asking(question)),
            None => on_delete.emit(()),
        }
    };
    let decline = stage.setter().to_callback().reform(|()| Stage::Declined);
    html! {
        if let Stage::Asking(question) = &*stage {
            <div class="row question">
                <Alert text={question.clone()} />
                <Button label="Yes, delete" class="danger" on_press={&props.on_delete} />
                <Button label={props.refusal} takes_focus=true on_press={decline} />
            </div>
        } else {
            <Button
                label={props.label}
                quiet={Icon::Delete}
                name={props.name.clone()}
                takes_focus={matches!(*stage, Stage::Declined)}
                node_ref={props.node_ref.clone()}
                on_press={press}
            />
        }
    }
}
