//! Shows something that is stored, for a component that has no state of its own.

use pages::store::Store;
use yew::prelude::*;

use crate::browser::{web_storage, web_storage::store};

/// It is read again after anything that this tab reads or writes.
#[hook]
pub fn use_stored<T, Read>(read: Read) -> T
where
    T: Clone + PartialEq + 'static,
    Read: Fn(&Store) -> T + 'static,
{
    let value = use_state_eq(|| read(&store()));
    let setter = value.setter();
    use_effect_with((), move |()| {
        let update = move || setter.set(read(&store()));
        // The store may have been used since the first draw.
        update();
        let listener = web_storage::watch_this_tab(update);
        move || drop(listener)
    });
    (*value).clone()
}
