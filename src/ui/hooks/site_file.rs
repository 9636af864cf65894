//! Fetches word data, or a complete program, when it is first wanted.

use std::rc::Rc;

use games::{
    Loading,
    words::{DictionaryWord, ValidWords},
};
use indexmap::IndexMap;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::use_timeout;
use crate::browser::site_files::{self, SiteFile, ask_afresh};

/// A file that takes longer than this counts as failed. It is still used if it comes.
const PATIENCE_MS: u32 = 10_000;

/// What has come of each path so far.
#[derive(Clone)]
struct Files<T>(IndexMap<String, Loading<T>>);

impl<T: Clone> Reducible for Files<T> {
    type Action = (String, Loading<T>);

    fn reduce(mut self: Rc<Self>, (path, loading): Self::Action) -> Rc<Self> {
        // An earlier request that fails late takes nothing away.
        if self.0.get(&path).and_then(Loading::ready).is_none() {
            Rc::make_mut(&mut self).0.insert(path, loading);
        }
        self
    }
}

/// The file, and a callback that tries again if it has failed.
#[hook]
pub fn use_site_file<T: Clone + 'static>(file: SiteFile<T>, is_wanted: bool) -> (Loading<T>, Callback<()>) {
    let files = use_reducer(|| Files(IndexMap::new()));
    let path = file.path.clone();
    let loading = files.0.get(&path).cloned().unwrap_or_default();
    let set = use_callback((path.clone(), files.dispatcher()), |loading, (path, files)| {
        files.dispatch((path.clone(), loading))
    });

    let is_due = is_wanted && loading.is_pending();
    use_effect_with((is_due, set.clone()), move |(is_due, set)| {
        if *is_due {
            let set = set.clone();
            spawn_local(async move {
                set.emit(file.fetch().await.map_or(Loading::Failed, |data| Loading::Ready(data.into())))
            });
        }
    });
    use_timeout(is_due.then_some(PATIENCE_MS), path.clone(), set.reform(|()| Loading::Failed));

    let retry = use_callback((loading.has_failed(), set), move |(), (has_failed, set)| {
        if *has_failed {
            ask_afresh(&path);
            set.emit(Loading::Pending);
        }
    });
    (loading, retry)
}

/// The dictionary and the valid words, each once it is wanted, and a callback that fetches again whatever has failed.
#[hook]
pub fn use_word_data(
    wants_dictionary: bool,
    wants_valid: bool,
) -> (Loading<Vec<DictionaryWord>>, Loading<ValidWords>, Callback<()>) {
    let (dictionary, retry_dictionary) = use_site_file(site_files::dictionary(), wants_dictionary);
    let (valid, retry_valid) = use_site_file(site_files::valid_words(), wants_valid);
    let retry = use_callback([retry_dictionary, retry_valid], |(), both| both.iter().for_each(|retry| retry.emit(())));
    (dictionary, valid, retry)
}
