//! The list's name, and "Save".

use pages::{lists::editor::Action, store::saved_lists::SavedList};
use text::case;
use yew::prelude::*;

use crate::{
    browser::focus,
    ui::kit::{Button, Field, Form, alert},
};

#[derive(PartialEq, Properties)]
pub struct SavingProps {
    pub typed_name: AttrValue,
    /// The typed name as it would be saved.
    pub name: AttrValue,
    pub saved: Vec<SavedList>,
    pub has_words: bool,
    /// Whether it is saved as several lists, which have their own names.
    pub is_split: bool,
    pub is_next_step: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Saving(props: &SavingProps) -> Html {
    let &SavingProps { ref name, has_words, is_split, ref on_action, .. } = props;
    let obstacle = match (name.is_empty(), has_words) {
        _ if is_split => None,
        (true, _) => Some("Give the list a name."),
        (_, false) => Some("The list has no words to save."),
        _ => None,
    };
    let was_refused = use_state_eq(|| false);
    let name_ref = use_node_ref();
    let refusal = obstacle.filter(|_| *was_refused);
    let on_submit = {
        let was_refused = was_refused.setter();
        let name_ref = name_ref.clone();
        let on_action = on_action.clone();
        move |()| {
            was_refused.set(obstacle.is_some());
            if obstacle.is_some() { focus::on(&name_ref) } else { on_action.emit(Action::Save) }
        }
    };
    let replaces = !is_split && props.saved.iter().any(|saved| case::is_same(&saved.list.full_name(), name));
    let class = props.is_next_step.then_some("primary");
    html! {
        <>
            <Form class="row" {on_submit}>
                <Field
                    id="list-name"
                    label="List name"
                    value={&props.typed_name}
                    is_invalid={refusal.is_some()}
                    on_input={on_action.reform(Action::Rename)}
                    node_ref={name_ref}
                />
                <Button label={if replaces { "Save, replacing" } else { "Save" }} {class} />
            </Form>
            { alert(refusal) }
        </>
    }
}
