//! How storage tells the page that something has changed.

use gloo::{events::EventListener, utils::window};
use web_sys::Event;

/// Tells those who [`listen`] for `news`.
pub fn announce(news: &str) {
    // It fails only for a malformed name.
    Event::new(news).and_then(|event| window().dispatch_event(&event)).ok();
}

pub fn listen(news: &'static str, heard: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), news, move |_| heard())
}
