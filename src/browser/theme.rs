//! Light or dark. assets/shell/theme.js applies the stored choice before the first paint.

use gloo::{
    events::EventListener,
    utils::{document, document_element, window},
};
use pages::store::Change;
use web_sys::Element;
use yew::Callback;

use super::{device, web_storage};

const KEY: &str = "theme";
const ATTRIBUTE: &str = "data-theme";
const SYSTEM_IS_DARK: &str = "(prefers-color-scheme: dark)";

pub fn is_dark() -> bool {
    match document_element().get_attribute(ATTRIBUTE) {
        Some(theme) => theme == "dark",
        None => device::matches(SYSTEM_IS_DARK),
    }
}

/// Switches theme. Switching back to the system's own goes back to following the system.
pub fn toggle() {
    let wants_dark = !is_dark();
    if wants_dark == device::matches(SYSTEM_IS_DARK) {
        apply(None);
        web_storage::apply(vec![Change::Remove(KEY.into())]);
    } else {
        let theme = if wants_dark { "dark" } else { "light" };
        apply(Some(theme));
        web_storage::apply(vec![Change::Note(KEY.into(), theme.into())]);
    }
}

/// Follows the system and other tabs, and calls back whenever [`is_dark`] may have changed.
pub fn watch(changed: Callback<()>) -> Vec<EventListener> {
    let take_up = changed.reform(|()| apply(web_storage::store().note(KEY).as_deref()));
    let mut listeners = vec![web_storage::watch_other_tabs(&[KEY], move || take_up.emit(()))];
    if let Ok(Some(system)) = window().match_media(SYSTEM_IS_DARK) {
        listeners.push(EventListener::new(&system, "change", move |_| changed.emit(())));
    }
    listeners
}

/// Gives the browser's own bars the page's colour. index.html has one for each theme, and the first that fits counts.
pub fn colour_bars(is_dark: bool) {
    let bars = |selector: &str| document().query_selector(&format!("meta[name=theme-color]{selector}")).ok().flatten();
    let chosen: Option<Element> = bars(if is_dark { "[media*=dark]" } else { "[media*=light]" });
    if let Some(colour) = chosen.and_then(|chosen| chosen.get_attribute("content"))
        && let Some(first) = bars(":not([media])")
    {
        first.set_attribute("content", &colour).ok();
    }
}

/// With none, the page follows the system.
fn apply(theme: Option<&str>) {
    // Both fail only for a malformed attribute name.
    match theme {
        Some(theme @ ("dark" | "light")) => document_element().set_attribute(ATTRIBUTE, theme).ok(),
        _ => document_element().remove_attribute(ATTRIBUTE).ok(),
    };
}
