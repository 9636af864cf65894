//! Fetches word data. A file that has been read once is not fetched again by any page of this tab.

use gloo::utils::{document_element, window};
use js_sys::{Map, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

use super::text::from_js;
use crate::{
    app::site,
    rules::words::{
        ValidWords,
        dictionary::{self, Listing},
    },
};

thread_local! {
    /// The promised response for each path.
    static REQUESTS: Map = Map::new();
}

/// A file of the site, and how to read it.
pub struct WordFile<T> {
    path: &'static str,
    read: fn(&str) -> Option<T>,
}

pub const DICTIONARY: WordFile<Vec<Listing>> = WordFile { path: site::DICTIONARY, read: dictionary::read_joined };
pub const VALID_WORDS: WordFile<ValidWords> = WordFile { path: "words/valid.txt", read: ValidWords::decode };

impl<T> WordFile<T> {
    /// There is none if the file cannot be fetched or read.
    pub async fn fetch(&self) -> Option<T> {
        fetch_file(self.path, self.read).await
    }

    /// Gives up on any request so far, and makes one that goes past the browser's cache.
    pub fn ask_afresh(&self) {
        ask(self.path, RequestCache::Reload);
    }
}

/// Fetches and reads any file of the site.
pub(super) async fn fetch_file<T>(path: &str, read: fn(&str) -> Option<T>) -> Option<T> {
    if let Some(data) = fetch_text(path).await.and_then(|text| read(&text)) {
        return Some(data);
    }
    // A cache may be holding an error page that came as if it were the file.
    ask(path, RequestCache::Reload);
    let data = fetch_text(path).await.and_then(|text| read(&text));
    if data.is_none() {
        REQUESTS.with(|requests| requests.delete(&path.into()));
    }
    data
}

fn ask(path: &str, cache: RequestCache) {
    // Naming the build lets the service worker answer with this page's own files, even after an update.
    let build = document_element().get_attribute("data-build").map(|build| format!("?build={build}"));
    let options = RequestInit::new();
    options.set_cache(cache);
    let request = window().fetch_with_str_and_init(&[path, &build.unwrap_or_default()].concat(), &options);
    REQUESTS.with(|requests| requests.set(&path.into(), &request));
}

async fn fetch_text(path: &str) -> Option<String> {
    let requests = REQUESTS.with(Map::clone);
    if !requests.has(&path.into()) {
        ask(path, RequestCache::Default);
    }
    let request: Promise = requests.get(&path.into()).unchecked_into();
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    // A body can be read only once, so each reader takes a copy.
    let body = Response::clone(&response).ok().filter(Response::ok)?.text().ok()?;
    Some(from_js(JsFuture::from(body).await.ok()?.unchecked_ref()))
}
