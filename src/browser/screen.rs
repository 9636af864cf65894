//! The screen: filling it with a dialog, and hearing when its size changes.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, HtmlDialogElement};
use yew::{Callback, NodeRef};

#[wasm_bindgen]
extern "C" {
    /// web-sys's own method drops the promise, whose refusal would then be reported as an error.
    type Screenful;
    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn request(this: &Screenful) -> Result<Promise, JsValue>;
}

/// Opens a `dialog` over the page, and gives the whole screen to its `contents` where the browser allows that.
/// `on_leave` is called when the user leaves the full screen, as the browser keeps that Escape to itself.
pub fn fill(dialog: &NodeRef, contents: &NodeRef, on_leave: Callback<()>) -> EventListener {
    // If either is refused, the dialog is still drawn as large as the window.
    if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
        dialog.show_modal().ok();
    }
    if let Some(Ok(asked)) = contents.cast::<Element>().map(|contents| contents.unchecked_into::<Screenful>().request())
    {
        let granted = JsFuture::from(asked);
        spawn_local(async move { _ = granted.await });
    }
    EventListener::new(&document(), "fullscreenchange", move |_| {
        if document().fullscreen_element().is_none() {
            on_leave.emit(());
        }
    })
}

pub fn watch_size(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "resize", move |_| changed())
}
