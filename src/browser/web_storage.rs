//! The store, on localStorage and sessionStorage.

use std::{cell::Cell, rc::Rc};

use gloo::{
    events::EventListener,
    utils::{document_element, window},
};
use js_sys::{Array, JsString, Object, Promise, Reflect};
use pages::store::{Backend, Change, Store, keys};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, Storage, StorageEvent, Window};

use super::strings::from_js;

/// It keeps our keys apart from those of other sites on the origin.
const PREFIX: &str = "chalkbox:";
/// The event that says that this tab has read or written something.
const USED: &str = "chalkbox:store";
/// While the page has this attribute, assets/shell/leaving.js asks before a reload, even if the program has stopped.
const UNSAVED: &str = "data-unsaved";
const UNSAVED_FOR_TAB: &str = "data-unsaved-for-tab";

thread_local! {
    static HAS_ASKED_TO_KEEP: Cell<bool> = const { Cell::new(false) };
    static STORE: Rc<Store> =
        Rc::new(Store::new(Box::new(Area(Window::local_storage)), Box::new(Area(Window::session_storage))));
}

pub fn store() -> Rc<Store> {
    STORE.with(Rc::clone)
}

pub(super) fn apply(changes: Vec<Change>) {
    store().apply(changes);
    announce_use();
}

/// Has the notices and the offers to undo look at the store again.
pub fn announce_use() {
    // These fail only for a malformed name.
    document_element().toggle_attribute_with_force(UNSAVED, store().has_unsaved()).ok();
    document_element().toggle_attribute_with_force(UNSAVED_FOR_TAB, store().tab.has_unsaved()).ok();
    Event::new(USED).and_then(|event| window().dispatch_event(&event)).ok();
}

/// Has every page catch up, as it does when another tab clears the storage.
pub fn refresh_all_pages() {
    StorageEvent::new("storage").and_then(|event| window().dispatch_event(&event)).ok();
}

pub fn watch_this_tab(used: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), USED, move |_| used())
}

/// Calls back when another tab changes a key under these prefixes, or clears the storage.
pub fn watch_other_tabs(prefixes: &'static [&'static str], changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        let Some(key) = event.key() else { return changed() };
        let Some(key) = key.strip_prefix(PREFIX) else { return };
        if store().has_unsaved() && event.new_value().is_some() {
            store().drop_unsaved(key);
            announce_use();
        }
        if prefixes.iter().any(|prefix| key.starts_with(prefix)) {
            changed();
        }
    })
}

/// Whether another tab has something that is only in its memory.
pub async fn has_unsaved_elsewhere() -> bool {
    let Ok(answer) = ask_other_tabs() else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}

/// Asks the browser not to clear our storage when it is short of room. Some ask the user, so this is done once.
fn ask_to_keep() {
    if !HAS_ASKED_TO_KEEP.replace(true)
        && let Ok(answer) = persist()
    {
        spawn_local(async move { _ = JsFuture::from(answer).await });
    }
}

#[wasm_bindgen]
extern "C" {
    /// It throws on a page that is served without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;

    /// It is in assets/shell/leaving.js.
    #[wasm_bindgen(catch, js_name = hasUnsavedElsewhere)]
    fn ask_other_tabs() -> Result<Promise, JsValue>;

    /// A `Storage` whose keys and values stay in JavaScript.
    type RawStorage;
    #[wasm_bindgen(method, js_name = getItem)]
    fn get(this: &RawStorage, key: &JsString) -> JsValue;
}

/// One of the two storages. Asking for it fails where the browser blocks it.
struct Area(fn(&Window) -> Result<Option<Storage>, JsValue>);

impl Area {
    fn open(&self) -> Option<Storage> {
        self.0(&window()).ok().flatten()
    }
}

impl Backend for Area {
    fn is_blocked(&self) -> bool {
        self.open().is_none()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(&[PREFIX, key].concat()).ok().flatten()
    }

    fn contains(&self, key: &str) -> bool {
        // Looking for the name spares copying a value that may be large.
        self.open().is_some_and(|storage| Reflect::has(&storage, &[PREFIX, key].concat().into()) == Ok(true))
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if keys::is_worth_keeping(key) {
            ask_to_keep();
        }
        self.open().is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.open() {
            // It fails only where storage is blocked, and then there is nothing to remove.
            storage.remove_item(&[PREFIX, key].concat()).ok();
        }
    }

    fn visit(&self, prefix: &str, visit: &mut dyn FnMut(&str, &str)) {
        let Some(storage) = self.open() else { return };
        let prefix = [PREFIX, prefix].concat();
        let js_prefix = JsString::from(prefix.as_str());
        let ours = Array::new();
        for key in Object::keys(&storage).iter().map(JsCast::unchecked_into::<JsString>) {
            if key.slice(0, js_prefix.length()) == js_prefix {
                ours.push(&key);
                ours.push(&storage.unchecked_ref::<RawStorage>().get(&key));
            }
        }
        // Thousands of entries cross from JavaScript far sooner as one text. No valid key or value has a NUL in it.
        let all = from_js(&ours.join("\0"));
        let mut parts = all.split('\0');
        while let Some(part) = parts.next() {
            if part.starts_with(&prefix) {
                visit(&part[PREFIX.len()..], parts.next().unwrap_or_default());
            }
        }
    }
}
