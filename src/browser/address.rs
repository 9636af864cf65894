//! The part of the address after the `#`.

use std::cell::{Cell, RefCell};

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::Reflect;
use pages::{
    AFTER_PAINT_MS, Link,
    store::{Change, Note},
};
use wasm_bindgen::JsValue;

use super::{clock, web_storage};

/// The tab's note of the address as the page was left.
static LEFT_AT: Note = Note::in_tab("address");
/// Changes closer together than this wait for a pause, as each new address has the browser draw its icon again.
const PAUSE_IN_TYPING_MS: u32 = 300;
/// Browsers ration address changes during quick typing, for up to this long.
const RATIONING_MS: u32 = 10_000;

/// The fragment, without its `#`.
pub fn current() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').into()
}

pub fn link() -> Link {
    Link::parse(&current())
}

/// Goes to a fragment, as a link would.
pub fn go(fragment: &str) {
    // It fails only in a sandbox that forbids navigation, where links do nothing either.
    window().location().set_hash(fragment).ok();
}

/// Changes the fragment without adding to the Back history. Returns false if the browser is rationing such changes.
pub fn replace(fragment: &str) -> bool {
    let url = format!("#{fragment}");
    window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url))).is_ok()
        && current() == fragment
}

/// The whole address of a fragment of this site.
pub fn absolute(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}#{fragment}", href.split('#').next().unwrap_or_default())
}

pub fn watch(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| changed())
}

/// A reload opens the address as it was when the reload began, though the page may have changed it since. This puts
/// back any later one, and notes the address whenever the page is left.
pub fn keep_over_reload() -> EventListener {
    if let Some(note) = LEFT_AT.load(&web_storage::store()) {
        web_storage::apply(vec![LEFT_AT.remove()]);
        let left_at = note.trim_start_matches('#');
        // Another link may have been followed while the program was on its way.
        if was_reloaded() && Link::parse(left_at).path == link().path {
            replace(left_at);
        }
    }
    EventListener::new(&window(), "pagehide", |_| web_storage::apply(vec![LEFT_AT.save(format!("#{}", current()))]))
}

fn was_reloaded() -> bool {
    let visit = window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    visit.is_some_and(|visit| Reflect::get(&visit, &"type".into()).is_ok_and(|kind| kind == "reload"))
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Has the address follow an input that is being typed. Dropping it gives up a change that is still waiting.
#[derive(Default)]
pub struct Follower {
    asked_at: Cell<u64>,
    timer: RefCell<Option<Timeout>>,
}

impl Follower {
    /// Stores `when_done` once the address is `fragment`.
    pub fn follow(&self, fragment: String, when_done: Vec<Change>) {
        let since_last = clock::now().saturating_sub(self.asked_at.replace(clock::now()));
        let delay = if since_last < PAUSE_IN_TYPING_MS.into() { PAUSE_IN_TYPING_MS } else { AFTER_PAINT_MS };
        let replacement = Replacement { origin: current(), fragment, when_done };
        let timer = Timeout::new(delay, move || {
            if !replacement.settle() {
                Timeout::new(RATIONING_MS, move || _ = replacement.settle()).forget();
            }
        });
        self.timer.replace(Some(timer));
    }
}

struct Replacement {
    origin: String,
    fragment: String,
    when_done: Vec<Change>,
}

impl Replacement {
    /// Returns false if it must be tried again. It is given up if the user has gone elsewhere.
    fn settle(&self) -> bool {
        if current() != self.origin {
            return true;
        }
        let is_done = replace(&self.fragment);
        if is_done {
            web_storage::apply(self.when_done.clone());
        }
        is_done
    }
}
