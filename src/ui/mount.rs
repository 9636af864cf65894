//! How the shell puts a page on the screen, and takes it off again.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Element;
use yew::{AppHandle, Renderer, prelude::*};

use super::{Link, components::Alert};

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
    let link = Link::current();
    let props = VisitProps { is_link_damaged: link.is_damaged, children: html! { <Page ..link /> } };
    Mounted(Renderer::<Visit>::with_root_and_props(root, props).render())
}

#[derive(PartialEq, Properties)]
pub struct VisitProps {
    pub is_link_damaged: bool,
    pub children: Html,
}

/// A page, under anything that is wrong with the link that led to it.
#[component]
pub fn Visit(VisitProps { is_link_damaged, children }: &VisitProps) -> Html {
    html! {
        <div class="visit">
            <Alert text={is_link_damaged.then_some("Part of the link is damaged, and was left out.")} />
            { children.clone() }
        </div>
    }
}
