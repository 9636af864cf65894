use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::{
        bookmarks,
        storage::{self, Health},
        undo::{self, Loss},
    },
    store::saved::Saved,
};

/// Calls `save` after each of this tab's `edits`. What was only loaded is not saved back, or tabs would echo it.
#[hook]
pub fn use_save<F: FnOnce() + 'static>(edits: usize, save: F) {
    use_effect_with(edits, move |&edits| {
        if edits > 0 {
            save();
        }
    });
}

/// Offers to undo each `loss` that a reducer reports.
#[hook]
pub fn use_offer<T: Saved + 'static>(route: &str, loss: Option<Rc<Loss<T>>>) {
    let route = route.to_string();
    use_effect_with(loss, move |loss| loss.iter().for_each(|loss| undo::offer(&route, loss)));
}

/// Has the home page link to a game while it is under way at some `fragment` of the address.
#[hook]
pub fn use_bookmark(label: &'static str, fragment: Option<String>) {
    use_effect_with(fragment, move |fragment| bookmarks::set(label, fragment.as_deref()));
}

/// Calls back when another tab changes a key under these prefixes.
#[hook]
pub fn use_other_tabs(prefixes: &'static [&'static str], on_change: Callback<()>) {
    use_effect_with(on_change, move |on_change| {
        let listener = storage::watch(prefixes, on_change.clone());
        move || drop(listener)
    });
}

/// What cannot be saved or read under these prefixes.
#[hook]
pub fn use_storage_health(prefixes: &'static [&'static str]) -> Health {
    let health = use_state_eq(|| storage::health(prefixes));
    let setter = health.setter();
    use_effect_with((), move |()| {
        let update = move || setter.set(storage::health(prefixes));
        // Something may have been saved since the first draw.
        update();
        let listener = storage::watch_health(update);
        move || drop(listener)
    });
    (*health).clone()
}
