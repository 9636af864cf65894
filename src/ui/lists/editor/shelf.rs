//! The lists that are stored: by name, and as other tabs' drafts.

use yew::prelude::*;

use crate::{
    browser::focus,
    store::saved_lists::Shelved,
    text::{case, clipped, tidy},
    ui::kit::{Alert, Button, Field, Form},
};

/// A list with no name goes by this many of its first characters.
const PREVIEW_CHARACTERS: usize = 30;

#[derive(PartialEq, Properties)]
pub struct ShelfProps {
    pub lists: Vec<Shelved>,
    pub typed_name: AttrValue,
    /// The typed name as it would be saved.
    pub name: AttrValue,
    pub has_words: bool,
    /// Whether it is saved as several lists, which have their own names.
    pub is_split: bool,
    pub on_rename: Callback<String>,
    pub on_save: Callback<()>,
    pub on_open: Callback<Shelved>,
    pub on_delete: Callback<Shelved>,
}

#[component]
pub fn Shelf(props: &ShelfProps) -> Html {
    let obstacle = match (props.name.is_empty(), props.has_words) {
        _ if props.is_split => None,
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
        let on_save = props.on_save.clone();
        move |()| {
            was_refused.set(obstacle.is_some());
            if obstacle.is_some() { focus::on(&name_ref) } else { on_save.emit(()) }
        }
    };

    let replaces = !props.is_split && props.lists.iter().any(|saved| case::is_same(&saved.list.name, &props.name));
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
                <p class="note">
                    { "Lists live only in this browser, and Safari may clear them after a week without a visit. " }
                    <a href="#/data">{ "Back them up" }</a>
                </p>
                <Items lists={props.lists.clone()} on_open={&props.on_open} on_delete={&props.on_delete} />
            }
        </section>
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct ItemsProps {
    pub lists: Vec<Shelved>,
    pub on_open: Callback<Shelved>,
    pub on_delete: Callback<Shelved>,
}

#[component]
pub fn UnsavedLists(props: &ItemsProps) -> Html {
    html! {
        if !props.lists.is_empty() {
            <section class="card">
                <h2>{ "Unsaved lists from other tabs" }</h2>
                <Items ..props.clone() />
            </section>
        }
    }
}

#[component]
fn Items(ItemsProps { lists, on_open, on_delete }: &ItemsProps) -> Html {
    let item = |shelved: &Shelved| {
        let name = match shelved.list.name.trim() {
            "" => tidy(&clipped(shelved.list.text.trim_start(), PREVIEW_CHARACTERS)),
            name => name.into(),
        };
        let to_open = shelved.clone();
        let to_delete = shelved.clone();
        html! {
            <li key={shelved.key.as_str()}>
                <span translate="no">{ &name }</span>
                <Button
                    label="Open"
                    name={format!("Open {name}")}
                    on_press={on_open.reform(move |()| to_open.clone())}
                />
                <Button
                    label="Delete"
                    name={format!("Delete {name}")}
                    on_press={on_delete.reform(move |()| to_delete.clone())}
                />
            </li>
        }
    };
    html! { <ul class="items">{ for lists.iter().map(item) }</ul> }
}
