//! The part of the address after the `#`.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use wasm_bindgen::JsValue;

/// The fragment, without its `#`.
pub fn current() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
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

pub fn encode(value: &str) -> String {
    js_sys::encode_uri_component(value).into()
}

pub fn decode(value: &str) -> Option<String> {
    js_sys::decode_uri_component(value).ok().map(String::from)
}

pub fn set_title(title: &str) {
    document().set_title(title);
}
