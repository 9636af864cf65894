//! Fetches word data. A file that has been read once is not fetched again by any page of this tab.

use gloo::utils::{document_element, window};
use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::{shared, text::from_js};
use crate::{
    games::words::{
        ValidWords,
        dictionary::{self, Listing},
    },
    site,
};

/// Where an own list waits for the game that was asked to play it.
pub const OWN_SCRAMBLE_LIST: &str = "own:scramble";
pub const OWN_HANGMAN_LIST: &str = "own:hangman";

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
        let data = fetch_text(self.path).await.and_then(|text| (self.read)(&text));
        if data.is_none() {
            shared::word_requests().delete(&self.path.into());
        }
        data
    }
}

async fn fetch_text(path: &str) -> Option<String> {
    let requests = shared::word_requests();
    if !requests.has(&path.into()) {
        // Naming the build lets the service worker answer with this page's own files, even after an update.
        let build = document_element().get_attribute("data-build").map(|build| format!("?build={build}"));
        requests.set(&path.into(), &window().fetch_with_str(&[path, &build.unwrap_or_default()].concat()));
    }
    let request: Promise = requests.get(&path.into()).unchecked_into();
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    // A body can be read only once, so each reader takes a copy.
    let body = Response::clone(&response).ok().filter(Response::ok)?.text().ok()?;
    Some(from_js(JsFuture::from(body).await.ok()?.unchecked_ref()))
}
