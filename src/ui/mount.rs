//! How the shell puts a page on the screen, or a page one of its parts, and takes it off again.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Element;
use yew::{AppHandle, Renderer, prelude::*};

use super::{
    Link,
    components::{Alert, PartProps},
};
use crate::{browser::text, games::unicode};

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
    unicode::supply(text::UNICODE);
    let link = Link::current();
    let props = VisitProps { is_link_damaged: link.is_damaged, children: html! { <Page ..link /> } };
    Mounted(Renderer::<Visit>::with_root_and_props(root, props).render())
}

/// A part that is on the screen.
#[wasm_bindgen]
pub struct MountedPart {
    app: AppHandle<Visit>,
    draw: fn(String) -> VisitProps,
}

#[wasm_bindgen]
impl MountedPart {
    pub fn show(&mut self, input: String) {
        self.app.update((self.draw)(input));
    }

    pub fn unmount(self) {
        self.app.destroy();
    }
}

/// Draws `Part` in `root`.
pub fn mount_part<Part: BaseComponent<Properties = PartProps>>(root: Element, input: String) -> MountedPart {
    unicode::supply(text::UNICODE);
    let draw = |input: String| {
        let props = PartProps { input: input.into() };
        VisitProps { is_link_damaged: false, children: html! { <Part ..props /> } }
    };
    MountedPart { app: Renderer::<Visit>::with_root_and_props(root, draw(input)).render(), draw }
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
