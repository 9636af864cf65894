//! The lists that have been saved by name.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::{
        focus,
        lists::{self, Shelved},
    },
    games::{case, text::quoted, words::list::TypedList},
    ui::components::{Alert, Button, Field, Form},
};

#[derive(PartialEq, Properties)]
pub struct ShelfProps {
    pub lists: Rc<Vec<Shelved>>,
    pub typed_name: AttrValue,
    /// The typed name as it would be saved.
    pub name: AttrValue,
    pub has_words: bool,
    pub on_rename: Callback<String>,
    pub on_save: Callback<()>,
    pub on_open: Callback<TypedList>,
    /// Called when a list has been deleted or restored.
    pub on_change: Callback<()>,
}

#[component]
pub fn Shelf(props: &ShelfProps) -> Html {
    let obstacle = match (props.name.is_empty(), props.has_words) {
        (true, _) => Some("Give the list a name."),
        (_, false) => Some("The list has no words to save."),
        _ => None,
    };
    let (was_refused, name_ref) = (use_state_eq(|| false), use_node_ref());
    let refusal = obstacle.filter(|_| *was_refused);
    let on_submit = {
        let (was_refused, name_ref, on_save) = (was_refused.setter(), name_ref.clone(), props.on_save.clone());
        move |()| {
            was_refused.set(obstacle.is_some());
            if obstacle.is_some() { focus::on(&name_ref) } else { on_save.emit(()) }
        }
    };

    let deleted = use_state(|| None::<Rc<TypedList>>);
    let item = |shelved: &Shelved| {
        let (to_open, to_delete, deleted) = (shelved.list.clone(), shelved.clone(), deleted.setter());
        let delete = props.on_change.reform(move |()| {
            lists::delete(&to_delete);
            deleted.set(Some(to_delete.list.clone()));
        });
        let (name, open) = (&shelved.list.name, props.on_open.reform(move |()| (*to_open).clone()));
        html! {
            <li>
                <span translate="no">{ name }</span>
                <Button label="Open" name={format!("Open {name}")} on_press={open} />
                <Button label="Delete" name={format!("Delete {name}")} on_press={delete} />
            </li>
        }
    };
    let undo = (*deleted).clone().map(|list| {
        let (label, deleted) = (format!("Undo deleting {}", quoted(&list.name)), deleted.setter());
        let on_press = props.on_change.reform(move |()| {
            lists::save(&list);
            deleted.set(None);
        });
        html! {
            <div key={label.as_str()} class="row"><Button label={label.clone()} takes_focus=true {on_press} /></div>
        }
    });
    let replaces = props.lists.iter().any(|saved| case::is_same(&saved.list.name, &props.name));
    html! {
        <section class="card">
            <h2>{ "Saved lists" }</h2>
            <Form class="row" {on_submit}>
                <Field
                    id="list-name"
                    label="List name"
                    value={&props.typed_name}
                    is_invalid={refusal.is_some()}
                    on_input={&props.on_rename}
                    node_ref={name_ref}
                />
                <Button label={if replaces { "Save, replacing" } else { "Save" }} />
            </Form>
            <Alert text={refusal} />
            if !props.lists.is_empty() {
                <ul class="items">{ for props.lists.iter().map(item) }</ul>
            }
            { for undo }
        </section>
    }
}
