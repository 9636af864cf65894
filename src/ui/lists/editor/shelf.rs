//! The lists that are stored: by name, and as other tabs' drafts.

use pages::store::saved_lists::Shelved;
use text::{clipped, tidy};
use yew::prelude::*;

use crate::ui::kit::{Button, Icon};

/// A list with no name goes by this many of its first characters.
const PREVIEW_CHARACTERS: usize = 30;

/// Draws nothing if there are no `lists`.
pub fn shelf(title: &'static str, lists: &[Shelved], on_open: Callback<Shelved>, on_delete: Callback<Shelved>) -> Html {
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
                    quiet={Icon::Open}
                    name={format!("Open {name}")}
                    on_press={on_open.reform(move |()| to_open.clone())}
                />
                <Button
                    label="Delete"
                    quiet={Icon::Delete}
                    name={format!("Delete {name}")}
                    on_press={on_delete.reform(move |()| to_delete.clone())}
                />
            </li>
        }
    };
    html! {
        if !lists.is_empty() {
            <section class="card shelf">
                <h2>{ title }</h2>
                <ul class="items">{ for lists.iter().map(item) }</ul>
            </section>
        }
    }
}
