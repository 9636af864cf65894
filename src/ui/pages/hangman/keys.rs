//! Letters from the real keyboard, and from the keys on the screen.

use yew::prelude::*;

use crate::{
    games::{hangman::Round, words::Letter},
    ui::components::Button,
};

/// Whether a key press is one of the browser's shortcuts, which are left alone.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    // AltGr, which types accented letters, is reported as Ctrl and Alt together.
    (event.ctrl_key() || event.meta_key() || event.alt_key()) && !event.get_modifier_state("AltGraph")
}

/// The character that a key press types. A key that is held down types it once.
pub fn character_of(event: &KeyboardEvent) -> Option<char> {
    event.key().parse().ok().filter(|_| !event.repeat() && !is_shortcut(event))
}

/// The class of a key that has been tried.
pub fn tried_class(was_hit: bool) -> &'static str {
    if was_hit { "hit" } else { "miss" }
}

#[derive(PartialEq, Properties)]
pub struct KeysProps {
    /// The round whose tried letters are marked.
    #[prop_or_default]
    pub round: Option<Round>,
    #[prop_or_default]
    pub is_disabled: bool,
    pub on_key: Callback<char>,
}

/// A button for each letter.
#[component]
pub fn Keys(KeysProps { round, is_disabled, on_key }: &KeysProps) -> Html {
    // With the same callbacks from draw to draw, only a key that changes is drawn again.
    let presses = use_memo(on_key.clone(), |on_key| {
        Letter::all().map(|letter| on_key.reform(move |()| letter.capital())).collect::<Vec<Callback<()>>>()
    });
    let key = |(letter, on_press): (Letter, &Callback<()>)| {
        let was_hit = round.as_ref().and_then(|round| round.was_hit(letter));
        html! {
            <Button
                label={letter.capital().to_string()}
                class={was_hit.map(tried_class)}
                is_disabled={*is_disabled || was_hit.is_some()}
                is_tab_stop=false
                {on_press}
            />
        }
    };
    Letter::all().zip(presses.iter()).map(key).collect()
}
