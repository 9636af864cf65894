//! Letters from the real keyboard, and from the keys on the screen.

use yew::prelude::*;

use crate::{games::words::Letter, ui::components::Button};

/// Whether a key press is one of the browser's shortcuts, which are left alone.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    // AltGr, which types accented letters, is reported as Ctrl and Alt together.
    (event.ctrl_key() || event.meta_key() || event.alt_key()) && !event.get_modifier_state("AltGraph")
}

/// The character that a key press types. A key that is held down types it once.
pub fn character_of(event: &KeyboardEvent) -> Option<char> {
    event.key().parse().ok().filter(|_| !event.repeat() && !is_shortcut(event))
}

#[derive(PartialEq, Properties)]
pub struct KeyProps {
    pub letter: Letter,
    /// Whether it was a hit, once it has been tried.
    #[prop_or_default]
    pub was_hit: Option<bool>,
    #[prop_or_default]
    pub is_disabled: bool,
    pub on_key: Callback<char>,
}

#[component]
pub fn Key(&KeyProps { letter, was_hit, is_disabled, ref on_key }: &KeyProps) -> Html {
    html! {
        <Button
            label={letter.capital().to_string()}
            class={was_hit.map(|was_hit| if was_hit { "hit" } else { "miss" })}
            is_disabled={is_disabled || was_hit.is_some()}
            is_tab_stop=false
            on_press={on_key.reform(move |()| letter.capital())}
        />
    }
}
