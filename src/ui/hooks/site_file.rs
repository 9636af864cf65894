//! Fetches word data, or a complete program, when it is first wanted.

use std::rc::Rc;

use games::words::Supply;
use indexmap::IndexMap;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::use_timeout;
use crate::browser::site_files::{SiteFile, ask_afresh};

/// A file that takes longer than this counts as failed. It is still used if it comes.
const PATIENCE_MS: u32 = 10_000;

/// What has come of each path so far.
#[derive(Clone)]
struct Files<T>(IndexMap<String, Supply<T>>);

impl<T: Clone> Reducible for Files<T> {
    type Action = (String, Supply<T>);

    fn reduce(mut self: Rc<Self>, (path, supply): Self::Action) -> Rc<Self> {
        // An earlier request that fails late takes nothing away.
        if self.0.get(&path).and_then(Supply::ready).is_none() {
            Rc::make_mut(&mut self).0.insert(path, supply);
        }
        self
    }
}

/// The file, and a callback that tries again if it has failed.
#[hook]
pub fn use_site_file<T: Clone + 'static>(file: SiteFile<T>, is_wanted: bool) -> (Supply<T>, Callback<()>) {
    let files = use_reducer(|| Files(IndexMap::new()));
    let path = file.path.clone();
    let supply = files.0.get(&path).cloned().unwrap_or_default();
    let set = use_callback((path.clone(), files.dispatcher()), |supply, (path, files)| {
        files.dispatch((path.clone(), supply))
    });

    let is_due = is_wanted && supply.is_awaited();
    use_effect_with((is_due, set.clone()), move |(is_due, set)| {
        if *is_due {
            let set = set.clone();
            spawn_local(async move {
                set.emit(file.fetch().await.map_or(Supply::Failed, |data| Supply::Ready(data.into())))
            });
        }
    });
    use_timeout(is_due.then_some(PATIENCE_MS), path.clone(), set.reform(|()| Supply::Failed));

    let retry = use_callback((supply.has_failed(), set), move |(), (has_failed, set)| {
        if *has_failed {
            ask_afresh(&path);
            set.emit(Supply::Awaited);
        }
    });
    (supply, retry)
}
