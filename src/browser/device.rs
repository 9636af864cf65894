//! What the device offers: entropy, preferences, the clipboard, sound and the printer.

use games::Dice;
use gloo::{
    events::EventListener,
    utils::{document, window},
};
use rand::SeedableRng;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, EventTarget, ShareData};
use yew::Callback;

use super::clock;

/// A freshly seeded generator.
pub fn dice() -> Dice {
    let mut seed = [0; 16];
    match getrandom::getrandom(&mut seed) {
        Ok(()) => Dice::from_seed(seed),
        Err(_) => Dice::seed_from_u64(clock::now()),
    }
}

pub(super) fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn prefers_reduced_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

/// Whether focusing a text field would be likely to raise a keyboard over the page.
pub fn has_touch_keyboard() -> bool {
    matches("(pointer: coarse)")
}

/// Where a comma is the decimal point, Excel expects semicolons between cells.
pub fn csv_separator() -> &'static str {
    // Naming `navigator.language` here would throw where that is no language tag, such as WebKit's "C".
    let one_and_a_half = String::from(js_sys::Object::to_locale_string(&js_sys::Number::from(1.5)));
    if one_and_a_half.contains(',') { ";" } else { "," }
}

/// Calls back whenever the tab comes into view.
pub fn watch_return(returned: impl Fn() + 'static) -> EventListener {
    EventListener::new(&document(), "visibilitychange", move |_| {
        if !document().hidden() {
            returned();
        }
    })
}

/// Copies text, and tells `done` whether the browser allowed it.
pub fn copy(text: &str, done: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    // Pages served without HTTPS have no clipboard.
    if clipboard.is_undefined() {
        return done.emit(false);
    }
    let written = JsFuture::from(clipboard.write_text(text));
    spawn_local(async move { done.emit(written.await.is_ok()) });
}

/// Whether the system has a share sheet.
pub fn is_windows() -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains("Windows"))
}

pub fn can_share() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn share(link: &str) {
    let data = ShareData::new();
    data.set_url(link);
    offer(&data);
}

/// Opens the share sheet for a message, where there is one.
pub fn share_text(text: &str) {
    if can_share() {
        let data = ShareData::new();
        data.set_text(text);
        offer(&data);
    }
}

fn offer(data: &ShareData) {
    let shared = JsFuture::from(window().navigator().share_with_data(data));
    // It fails when the user closes the sheet, and the text is still on the page.
    spawn_local(async move { _ = shared.await });
}

/// Calls back just before the page is laid out for paper, however printing was asked for.
pub fn watch_printing(printing: Callback<()>) -> Vec<EventListener> {
    let listen = |target: &EventTarget, event: &'static str| {
        let printing = printing.clone();
        EventListener::new(target, event, move |_| printing.emit(()))
    };
    let medium = window().match_media("print").ok().flatten().map(|medium| listen(&medium, "change"));
    medium.into_iter().chain([listen(&window(), "beforeprint")]).collect()
}

pub fn print() {
    // Where printing is forbidden there is nothing else to try.
    window().print().ok();
}

/// A bell. Browsers let one be made only in answer to a click or a key.
pub struct Chime(AudioContext);

impl Chime {
    pub fn new() -> Option<Self> {
        AudioContext::new().ok().map(Self)
    }

    pub fn ring(&self) -> Result<(), JsValue> {
        // Safari suspends the sound after a change of tab, or a locked screen.
        _ = self.0.resume()?;
        let tone = self.0.create_oscillator()?;
        let volume = self.0.create_gain()?;
        let now = self.0.current_time();
        tone.frequency().set_value(1047.0);
        volume.gain().set_value_at_time(0.2, now)?.exponential_ramp_to_value_at_time(0.001, now + 1.2)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&self.0.destination())?;
        tone.start()?;
        tone.stop_with_when(now + 1.2)
    }
}

impl Drop for Chime {
    fn drop(&mut self) {
        self.0.close().ok();
    }
}
