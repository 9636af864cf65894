//! One page by itself, for a site that embeds it. The app does not use this.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Element;
use yew::{AppHandle, Renderer, prelude::*};

use super::app::{Visit, VisitProps};
use crate::{app::Link, browser::address};

/// A page that is on the screen.
#[wasm_bindgen]
pub struct Mounted(AppHandle<Visit>);

#[wasm_bindgen]
impl Mounted {
    /// Takes the page off, and stops its timers and listeners.
    pub fn unmount(self) {
        self.0.destroy();
    }
}

/// Draws `Page` in `root`, for the present address.
pub fn mount<Page: BaseComponent<Properties = Link>>(root: Element) -> Mounted {
    let link = address::link();
    let props = VisitProps { is_link_damaged: link.is_damaged, children: html! { <Page ..link /> } };
    Mounted(Renderer::<Visit>::with_root_and_props(root, props).render())
}
