//! Fetches the word data when a game first needs it, and keeps it until the tab closes.

use std::{cell::RefCell, rc::Rc, thread::LocalKey};

use gloo::utils::{document_element, window};
use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;
use yew::Callback;

use crate::games::words::{
    ValidWords,
    dictionary::{CATEGORIES, Listing, read_category},
};

/// Where an own list waits for the game that was asked to play it.
pub const OWN_SCRAMBLE_LIST: &str = "own:scramble";
pub const OWN_HANGMAN_LIST: &str = "own:hangman";

/// How far some data has got.
#[derive(Debug, Default)]
pub enum Load<T> {
    #[default]
    NotAsked,
    Waiting,
    Failed,
    Ready(Rc<T>),
}

impl<T> Load<T> {
    pub fn ready(&self) -> Option<Rc<T>> {
        if let Self::Ready(data) = self { Some(data.clone()) } else { None }
    }
}

thread_local! {
    static DICTIONARY: RefCell<Load<Vec<Listing>>> = RefCell::default();
    static VALID_WORDS: RefCell<Load<ValidWords>> = RefCell::default();
    /// The page that asked last, as only one is open at a time.
    static LISTENER: RefCell<Callback<()>> = RefCell::default();
}

pub fn dictionary() -> Option<Rc<Vec<Listing>>> {
    DICTIONARY.with_borrow(Load::ready)
}

pub fn valid_words() -> Option<Rc<ValidWords>> {
    VALID_WORDS.with_borrow(Load::ready)
}

pub fn dictionary_failed() -> bool {
    DICTIONARY.with_borrow(|load| matches!(load, Load::Failed))
}

pub fn valid_words_failed() -> bool {
    VALID_WORDS.with_borrow(|load| matches!(load, Load::Failed))
}

/// Fetches the dictionary, unless it is here or on its way, and calls back when it arrives or fails.
pub fn fetch_dictionary(settled: Callback<()>) {
    let paths = CATEGORIES.iter().map(|(name, _)| format!("puzzles/{name}")).collect();
    fetch(&DICTIONARY, paths, settled, |texts| {
        let categories = CATEGORIES.iter().zip(texts).map(|((name, _), text)| read_category(name, &text));
        let categories = categories.collect::<Result<Vec<Vec<Listing>>, _>>();
        Some(categories.inspect_err(|error| gloo::console::error!(error.to_string())).ok()?.concat())
    });
}

/// As [`fetch_dictionary`], for the list of valid words.
pub fn fetch_valid_words(settled: Callback<()>) {
    fetch(&VALID_WORDS, vec!["valid".into()], settled, |texts| ValidWords::decode(texts.first()?));
}

fn fetch<T>(
    slot: &'static LocalKey<RefCell<Load<T>>>,
    paths: Vec<String>,
    settled: Callback<()>,
    parse: fn(Vec<String>) -> Option<T>,
) {
    LISTENER.set(settled);
    if slot.with_borrow(|load| matches!(load, Load::NotAsked | Load::Failed)) {
        slot.set(Load::Waiting);
        spawn_local(async move {
            slot.set(fetch_texts(&paths).await.and_then(parse).map_or(Load::Failed, |data| Load::Ready(Rc::new(data))));
            LISTENER.with_borrow(Callback::clone).emit(());
        });
    }
}

async fn fetch_texts(paths: &[String]) -> Option<Vec<String>> {
    // Naming the build lets the service worker answer with this page's own files, even after an update.
    let build =
        document_element().get_attribute("data-build").map(|build| format!("?build={build}")).unwrap_or_default();
    let requests: Array =
        paths.iter().map(|path| window().fetch_with_str(&format!("words/{path}.txt{build}"))).collect();
    let responses: Array = JsFuture::from(Promise::all(&requests)).await.ok()?.unchecked_into();
    let mut texts = Vec::new();
    for response in responses.iter().map(JsCast::unchecked_into::<Response>) {
        let body = response.text().ok().filter(|_| response.ok())?;
        texts.push(JsFuture::from(body).await.ok()?.as_string()?);
    }
    Some(texts)
}
