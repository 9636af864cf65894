//! A button that may ask before it deletes.

use yew::prelude::*;

use super::{Button, Icon, alert};

#[derive(PartialEq, Properties)]
pub struct DeleteButtonProps {
    pub label: &'static str,
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// With no question, it deletes at once.
    pub question: Option<AttrValue>,
    /// The label of the answer that deletes nothing.
    pub refusal: &'static str,
    pub on_delete: Callback<()>,
    #[prop_or_default]
    pub node_ref: Option<NodeRef>,
}

enum Stage {
    NotAsked,
    Asking,
    Declined,
}

#[component]
pub fn DeleteButton(props: &DeleteButtonProps) -> Html {
    let stage = use_state(|| Stage::NotAsked);
    let ask = stage.setter().to_callback().reform(|()| Stage::Asking);
    let decline = stage.setter().to_callback().reform(|()| Stage::Declined);
    html! {
        if let (Stage::Asking, Some(question)) = (&*stage, &props.question) {
            <div class="row question">
                { alert(question.clone()) }
                <Button label="Yes, delete" class="danger" on_press={&props.on_delete} />
                <Button label={props.refusal} takes_focus=true on_press={decline} />
            </div>
        } else {
            <Button
                label={props.label}
                quiet={Icon::DELETE}
                name={props.name.clone()}
                takes_focus={matches!(*stage, Stage::Declined)}
                node_ref={props.node_ref.clone()}
                on_press={if props.question.is_some() { ask } else { props.on_delete.clone() }}
            />
        }
    }
}
