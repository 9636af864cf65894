use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::{address, clock};

/// Longer text stays out of the address.
const MAX_TEXT_IN_LINK: usize = 2000;
/// Changes closer together than this wait for a pause, as each new address has the browser draw its icon again.
const PAUSE_IN_TYPING_MS: u32 = 300;
/// Browsers ration address changes during quick typing, for up to this long.
const RATIONING_MS: u32 = 10_000;

pub fn fits_in_link(text: &str) -> bool {
    text.len() <= MAX_TEXT_IN_LINK
}

/// Keeps `parameters` in the address once they change, without filling the Back history. Long values are left out.
#[hook]
pub fn use_link(route: &'static str, parameters: &[(&'static str, &str)]) {
    let kept = parameters.iter().filter(|(_, value)| fits_in_link(value));
    let query: Vec<String> = kept.map(|(name, value)| format!("{name}={}", address::encode(value))).collect();
    let changed_at = use_mut_ref(|| None);
    use_effect_with(format!("/{route}?{}", query.join("&")), move |fragment| {
        let now = clock::now();
        let timer = changed_at.replace(Some(now)).map(|before: u64| {
            let is_typing = now.saturating_sub(before) < PAUSE_IN_TYPING_MS.into();
            replace_after(if is_typing { PAUSE_IN_TYPING_MS } else { clock::AFTER_PAINT_MS }, fragment.clone())
        });
        move || drop(timer)
    });
}

fn replace_after(delay: u32, fragment: String) -> Timeout {
    let origin = address::current();
    let is_done = move || address::current() != origin || address::replace(&fragment);
    Timeout::new(delay, move || {
        if !is_done() {
            Timeout::new(RATIONING_MS, move || _ = is_done()).forget();
        }
    })
}
