//! Fetches the site's own files: word data and the complete programs. A tab asks for each only once.

use answers::{Guide, ModelAnswer, SourceFile};
use games::words::{ValidWords, dictionary};
use gloo::utils::{document_element, window};
use js_sys::{Map, Promise};
use site::Program;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

use super::strings::from_js;

thread_local! {
    /// The promised response for each path.
    static REQUESTS: Map = Map::new();
}

/// A file of the site, and how to read it.
#[derive(Clone)]
pub struct SiteFile<T> {
    pub path: String,
    read: fn(&str) -> Option<T>,
}

pub fn dictionary() -> SiteFile<Vec<dictionary::DictionaryWord>> {
    SiteFile { path: site::files::DICTIONARY.into(), read: dictionary::read_joined }
}

pub fn valid_words() -> SiteFile<ValidWords> {
    SiteFile { path: "words/valid.txt".into(), read: ValidWords::decode }
}

pub fn program(file_name: &str) -> SiteFile<ModelAnswer> {
    SiteFile { path: format!("{}/{file_name}", site::files::CODE), read: ModelAnswer::read }
}

pub fn guide(program: Program) -> SiteFile<Guide> {
    SiteFile { path: format!("{}/{}.txt", site::files::GUIDES, program.name()), read: Guide::read }
}

pub fn starter(file_name: &str) -> SiteFile<Vec<SourceFile>> {
    SiteFile {
        path: format!("{}/{file_name}.json", site::files::STARTERS),
        read: |json| serde_json::from_str(json).ok(),
    }
}

pub const NO_RUNNERS: &str = "The runners could not be loaded. Check the connection, and try again.";

/// The names and texts of the files that run a program on the test cases.
pub async fn runners() -> Option<Vec<(String, String)>> {
    let mut files = Vec::new();
    for name in marking::RUNNER_FILES {
        let read = |text: &str| text.contains("Chalkbox's").then(|| String::from(text));
        files.push((name.into(), SiteFile { path: format!("runner/{name}"), read }.fetch().await?));
    }
    Some(files)
}

/// Whether this copy of the site was built with the complete programs.
pub fn has_programs() -> bool {
    !document_element().has_attribute(site::files::WITHOUT_CODE)
}

impl<T> SiteFile<T> {
    /// Returns `None` if the file cannot be fetched or read.
    pub async fn fetch(&self) -> Option<T> {
        if let Some(data) = fetch_text(&self.path).await.and_then(|text| (self.read)(&text)) {
            return Some(data);
        }
        // A cache may be holding an error page that came as if it were the file.
        ask_afresh(&self.path);
        let data = fetch_text(&self.path).await.and_then(|text| (self.read)(&text));
        if data.is_none() {
            REQUESTS.with(|requests| requests.delete(&self.path.as_str().into()));
        }
        data
    }
}

/// Gives up on any request so far, and makes one that goes past the browser's cache.
pub fn ask_afresh(path: &str) {
    ask(path, RequestCache::Reload);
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
