use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    app::Link,
    browser::{
        address, clock, tab,
        undo::{self, Loss},
    },
};

/// Changes closer together than this wait for a pause, as each new address has the browser draw its icon again.
const PAUSE_IN_TYPING_MS: u32 = 300;
/// Browsers ration address changes during quick typing, for up to this long.
const RATIONING_MS: u32 = 10_000;

fn key(link: &Link) -> String {
    format!("input:{}", link.route)
}

/// While the address has yet to catch up with the input, this key has the address as it still is.
fn lagging_key(link: &Link) -> String {
    format!("lagging:{}", link.route)
}

/// The link to start from: the page's own if that brings an input, or else the input that this tab last had there.
#[hook]
pub fn use_opening_link(link: &Link) -> Rc<Link> {
    use_memo((), |()| match tab::load::<Link>(&key(link)) {
        Some(kept) if !link.has_input() || tab::load(&lagging_key(link)).as_ref() == Some(link) => kept,
        Some(kept) if kept != *link => {
            tab::remove(&key(link));
            undo::offer(&link.route, &Loss::new("A link has replaced your input.", kept));
            link.clone()
        }
        _ => link.clone(),
    })
}

/// Keeps a page's input in this tab once it changes, and in the address too, without filling the Back history.
#[hook]
pub fn use_link(link: Link) {
    let changed_at = use_mut_ref(|| None);
    use_effect_with(link, move |link| {
        let now = clock::now();
        let key = key(link);
        let before: Option<u64> = changed_at.replace(Some(now));
        if before.is_some() {
            tab::save(&key, link);
            tab::save(&lagging_key(link), &address::link());
        }
        let is_typing = before.is_some_and(|before| now.saturating_sub(before) < PAUSE_IN_TYPING_MS.into());
        let delay = if is_typing { PAUSE_IN_TYPING_MS } else { clock::AFTER_PAINT_MS };
        let timer = tab::contains(&key).then(|| replace_after(delay, link));
        move || drop(timer)
    });
}

fn replace_after(delay: u32, link: &Link) -> Timeout {
    let origin = address::current();
    let fragment = link.fragment();
    let lagging = lagging_key(link);
    let is_done =
        move || address::current() != origin || address::replace(&fragment).then(|| tab::remove(&lagging)).is_some();
    Timeout::new(delay, move || {
        if !is_done() {
            Timeout::new(RATIONING_MS, move || _ = is_done()).forget();
        }
    })
}
