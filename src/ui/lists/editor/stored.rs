//! The lists that are stored: by name, and as other tabs' drafts.

use itertools::Itertools;
use pages::{lists::editor::Action, store::saved_lists::SavedList};
use text::{clipped, tidy};
use yew::prelude::*;

use crate::ui::kit::{Button, Icon, item_button, press};

/// A list with no name goes by this many of its first characters.
const PREVIEW_CHARACTERS: usize = 30;
const WARNING: &str = "Lists live only in this browser, and Safari may clear them after a week without a visit. ";

/// Lists that were saved together stand together, under their name.
pub fn saved_lists(lists: &[SavedList], dispatch: &Callback<Action>) -> Html {
    let item = |saved: &SavedList| {
        let has_namesake = lists.iter().any(|other| other.key != saved.key && other.list.name == saved.list.name);
        let name = if has_namesake { saved.list.full_name() } else { saved.list.name.clone() };
        let list = &*saved.list;
        html! {
            <li key={saved.key.as_str()}>
                <span translate="no">{ &saved.list.name }</span>
                <Button label="Send" name={format!("Send {name}")} on_press={press(dispatch, Action::Send, list)} />
                { item_button("Open", Icon::OPEN, &name, press(dispatch, Action::Open, list)) }
                { item_button("Delete", Icon::DELETE, &name, press(dispatch, Action::Delete, saved)) }
            </li>
        }
    };
    let group = |name: &Option<String>| {
        html! {
            <>
                if let Some(name) = name {
                    <h3 translate="no">{ name }</h3>
                }
                <ul class="items">{ for lists.iter().filter(|saved| saved.list.group == *name).map(item) }</ul>
            </>
        }
    };
    let groups = lists.iter().map(|saved| &saved.list.group).sorted().dedup();
    html! {
        if !lists.is_empty() {
            <section class="card shelf">
                <h2>{ "Saved lists" }</h2>
                <div class="shelves">{ for groups.map(group) }</div>
                <p class="note">{ WARNING }<a href="#/data">{ "Back them up" }</a></p>
            </section>
        }
    }
}

pub fn other_drafts(drafts: &[SavedList], dispatch: &Callback<Action>) -> Html {
    let item = |draft: &SavedList| {
        let name = match draft.list.name.trim() {
            "" => tidy(&clipped(draft.list.text.trim_start(), PREVIEW_CHARACTERS)),
            name => name.into(),
        };
        html! {
            <li key={draft.key.as_str()}>
                <span translate="no">{ &name }</span>
                { item_button("Open", Icon::OPEN, &name, press(dispatch, Action::TakeUpDraft, draft)) }
                { item_button("Delete", Icon::DELETE, &name, press(dispatch, Action::DeleteDraft, draft)) }
            </li>
        }
    };
    html! {
        if !drafts.is_empty() {
            <section class="card shelf">
                <h2>{ "Unsaved lists from other tabs" }</h2>
                <ul class="items">{ for drafts.iter().map(item) }</ul>
            </section>
        }
    }
}
