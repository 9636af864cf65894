//! Shows something that is stored, for a component that has no state of its own.

use yew::prelude::*;

use crate::{
    browser::web_storage::{self, store},
    store::Store,
};

/// When to read it again.
#[derive(Clone, Copy)]
pub enum Watch {
    /// After another tab changes a key that has one of these prefixes.
    OtherTabs(&'static [&'static str]),
    /// After anything that this tab reads or writes.
    ThisTab,
}

#[hook]
pub fn use_stored<T, Read>(watch: Watch, read: Read) -> T
where
    T: Clone + PartialEq + 'static,
    Read: Fn(&Store) -> T + 'static,
{
    let value = use_state_eq(|| read(&store()));
    let setter = value.setter();
    use_effect_with((), move |()| {
        let update = move || setter.set(read(&store()));
        let listener = match watch {
            Watch::OtherTabs(prefixes) => web_storage::watch_other_tabs(prefixes, update),
            Watch::ThisTab => {
                // The store may have been used since the first draw.
                update();
                web_storage::watch_this_tab(update)
            }
        };
        move || drop(listener)
    });
    (*value).clone()
}
