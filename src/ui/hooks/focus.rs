//! Keeps the focus on the page.

use yew::prelude::*;

use crate::browser::focus;

/// Rescues the focus when a draw of this component takes away the control that had it.
#[hook]
pub fn use_focus_rescue() {
    let holder = focus::holder();
    use_effect(move || {
        if holder.is_some_and(|holder| !holder.is_connected()) {
            focus::rescue();
        }
    });
}
