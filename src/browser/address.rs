//! The part of the address after the `#`.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use js_sys::Reflect;
use wasm_bindgen::JsValue;

use super::tab;
use crate::app::Link;

/// The tab's note of the address as the page was left.
const LEFT_AT: &str = "address";

/// The fragment, without its `#`.
pub fn current() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

pub(crate) fn link() -> Link {
    Link::parse(&current())
}

/// Goes to a fragment, as a link would.
pub fn go(fragment: &str) {
    // It fails only in a sandbox that forbids navigation, where links do nothing either.
    window().location().set_hash(fragment).ok();
}

/// Changes the fragment without adding to the Back history. Returns false if the browser is rationing such changes.
pub fn replace(fragment: &str) -> bool {
    let url = format!("#{fragment}");
    window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url))).is_ok()
        && current() == fragment
}

/// The whole address of a fragment of this site.
pub fn absolute(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}#{fragment}", href.split('#').next().unwrap_or_default())
}

pub fn watch(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| changed())
}

/// A reload opens the address as it was when the reload began, though the page may have changed it since. This puts
/// back any later one, and notes the address whenever the page is left.
pub(crate) fn keep_over_reload() -> EventListener {
    if let Some(note) = tab::note(LEFT_AT) {
        tab::remove(LEFT_AT);
        let left_at = note.trim_start_matches('#');
        // Another link may have been followed while the program was on its way.
        if was_reloaded() && Link::parse(left_at).route == link().route {
            replace(left_at);
        }
    }
    EventListener::new(&window(), "pagehide", |_| _ = tab::set_note(LEFT_AT, &format!("#{}", current())))
}

fn was_reloaded() -> bool {
    let visit = window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    visit.is_some_and(|visit| Reflect::get(&visit, &"type".into()).is_ok_and(|kind| kind == "reload"))
}

pub fn set_title(title: &str) {
    document().set_title(title);
}
