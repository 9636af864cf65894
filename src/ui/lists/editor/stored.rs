//! The lists that are stored: by name, and as other tabs' drafts.

use std::convert::identity;

use pages::store::saved_lists::SavedList;
use text::{clipped, tidy};
use yew::prelude::*;

use crate::ui::kit::{Icon, item_button, press};

/// A list with no name goes by this many of its first characters.
const PREVIEW_CHARACTERS: usize = 30;

/// Draws nothing if there are no `lists`.
pub fn stored_lists(
    title: &'static str,
    lists: &[SavedList],
    on_open: Callback<SavedList>,
    on_delete: Callback<SavedList>,
) -> Html {
    let item = |saved: &SavedList| {
        let name = match saved.list.name.trim() {
            "" => tidy(&clipped(saved.list.text.trim_start(), PREVIEW_CHARACTERS)),
            name => name.into(),
        };
        html! {
            <li key={saved.key.as_str()}>
                <span translate="no">{ &name }</span>
                { item_button("Open", Icon::OPEN, &name, press(&on_open, identity, saved)) }
                { item_button("Delete", Icon::DELETE, &name, press(&on_delete, identity, saved)) }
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
