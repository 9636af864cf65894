//! Light or dark. assets/shell/theme.js applies the stored choice before the first paint.

use gloo::{
    events::EventListener,
    utils::{document, document_element, window},
};
use pages::preferences::Theme;

use super::device;

const ATTRIBUTE: &str = "data-theme";
const SYSTEM_IS_DARK: &str = "(prefers-color-scheme: dark)";

pub fn of_system() -> Theme {
    if device::matches(SYSTEM_IS_DARK) { Theme::Dark } else { Theme::Light }
}

pub fn watch_system(changed: impl Fn() + 'static) -> Option<EventListener> {
    let system = window().match_media(SYSTEM_IS_DARK).ok()??;
    Some(EventListener::new(&system, "change", move |_| changed()))
}

/// With no theme chosen, the page follows the system.
pub fn apply(chosen: Option<Theme>) {
    // Both fail only for a malformed attribute name.
    match chosen {
        Some(theme) => document_element().set_attribute(ATTRIBUTE, theme.into()).ok(),
        None => document_element().remove_attribute(ATTRIBUTE).ok(),
    };
    colour_bars(chosen.unwrap_or_else(of_system).into());
}

/// Gives the browser's own bars the page's colour. index.html has one for each theme, and the first that fits counts.
fn colour_bars(theme: &str) -> Option<()> {
    let bars = |selector: &str| document().query_selector(&format!("meta[name=theme-color]{selector}")).ok().flatten();
    let colour = bars(&format!("[media*={theme}]"))?.get_attribute("content")?;
    bars(":not([media])")?.set_attribute("content", &colour).ok()
}
