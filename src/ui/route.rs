//! Routes and their parameters, as in `#/rle?text=AAB`.

use gloo::timers::callback::Timeout;
use yew::Properties;

use crate::{
    browser::{address, clock},
    games::text::quoted,
};

/// Longer text stays out of the address.
const MAX_TEXT_IN_LINK: usize = 2000;
/// Changes closer together than this wait for a pause, as each new address has the browser draw its icon again.
const PAUSE_IN_TYPING_MS: u32 = 300;

/// A parsed address. Every page takes it as its properties.
#[derive(Debug, Clone, Default, PartialEq, Eq, Properties)]
pub struct Link {
    /// Without slashes at its ends.
    pub path: String,
    pub parameters: Vec<(String, String)>,
    /// Whether a value was left out because its percent-encoding is broken.
    pub is_damaged: bool,
}

impl Link {
    pub fn current() -> Self {
        let fragment = address::current();
        let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
        let mut link = Self { path: path.trim_matches('/').into(), ..Self::default() };
        for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            match address::decode(value) {
                Some(value) => link.parameters.push((name.into(), value)),
                None => link.is_damaged = true,
            }
        }
        link
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|parameter| parameter.0 == name).map(|parameter| parameter.1.as_str())
    }

    /// Which of `values` a parameter has. A missing one is the first, as is a bad one, which adds to `problems`.
    pub fn choice(&self, name: &str, values: &[&str], problems: &mut String) -> usize {
        let Some(value) = self.get(name) else { return 0 };
        values.iter().position(|known| known.eq_ignore_ascii_case(value)).unwrap_or_else(|| {
            *problems += &format!(
                "The link gives {} for “{name}”, which must be one of: {}. ",
                quoted(value),
                values.join(", ")
            );
            0
        })
    }
}

/// Keeps a page's state in the address, without filling the Back history.
#[derive(Default)]
pub struct LinkKeeper {
    pending: Option<Timeout>,
    changed_at: u64,
}

impl LinkKeeper {
    pub fn fits(text: &str) -> bool {
        text.len() <= MAX_TEXT_IN_LINK
    }

    /// Values that are too long are left out.
    pub fn keep(&mut self, path: &str, parameters: &[(&str, &str)]) {
        let kept = parameters.iter().filter(|(_, value)| Self::fits(value));
        let query: Vec<String> = kept.map(|(name, value)| format!("{name}={}", address::encode(value))).collect();
        let fragment = format!("/{path}?{}", query.join("&"));
        let origin = address::current();
        let write = move || address::current() != origin || address::replace(&fragment);
        let now = clock::now();
        let quiet_for = now.saturating_sub(std::mem::replace(&mut self.changed_at, now));
        let delay = if quiet_for < PAUSE_IN_TYPING_MS.into() { PAUSE_IN_TYPING_MS } else { clock::AFTER_PAINT_MS };
        self.pending = Some(Timeout::new(delay, move || {
            if !write() {
                // Browsers ration address changes during quick typing, for up to ten seconds.
                Timeout::new(10_000, move || _ = write()).forget();
            }
        }));
    }
}
