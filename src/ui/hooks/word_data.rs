use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::timers::{PATIENCE_MS, use_timeout};
use crate::{browser::word_data::WordFile, rules::words::Supply};

impl<T> Reducible for Supply<T> {
    type Action = Self;

    /// An earlier request that fails late takes nothing away.
    fn reduce(self: Rc<Self>, next: Self) -> Rc<Self> {
        if self.ready().is_some() { self } else { next.into() }
    }
}

/// A file of word data, which is fetched once it `is_wanted`, and a callback that tries again if that has failed.
/// One that has been given up is still used if it comes.
#[hook]
pub fn use_word_data<T: Clone + 'static>(file: &'static WordFile<T>, is_wanted: bool) -> (Supply<T>, Callback<()>) {
    let supply = use_reducer(|| Supply::Awaited);
    let is_due = is_wanted && supply.is_awaited();
    let set = supply.dispatcher().to_callback();
    use_effect_with((is_due, set.clone()), move |(is_due, set)| {
        if *is_due {
            let set = set.clone();
            spawn_local(async move {
                set.emit(file.fetch().await.map_or(Supply::Failed, |data| Supply::Ready(data.into())))
            });
        }
    });
    use_timeout(is_due.then_some(PATIENCE_MS), (), set.reform(|()| Supply::Failed));
    let retry = use_callback((supply.has_failed(), set), move |(), (has_failed, set)| {
        if *has_failed {
            file.ask_afresh();
            set.emit(Supply::Awaited);
        }
    });
    ((*supply).clone(), retry)
}
