//! Light or dark, for [`App`](crate::ui::App). The site itself has assets/shell/theme.js, which needs no wasm.

use gloo::utils::document_element;

use super::{device, storage};

pub fn is_dark() -> bool {
    match document_element().get_attribute("data-theme") {
        Some(theme) => theme == "dark",
        None => device::matches("(prefers-color-scheme: dark)"),
    }
}

/// Switches theme. Switching back to the system's own goes back to following the system.
pub fn toggle() {
    let wants_dark = !is_dark();
    // Both fail only for a malformed attribute name.
    if wants_dark == device::matches("(prefers-color-scheme: dark)") {
        document_element().remove_attribute("data-theme").ok();
        storage::remove("theme");
    } else {
        let theme = if wants_dark { "dark" } else { "light" };
        document_element().set_attribute("data-theme", theme).ok();
        storage::set_note("theme", theme);
    }
}
