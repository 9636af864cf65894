//! The keys on the screen.

use std::rc::Rc;

use games::{hangman::Round, words::Letter};
use yew::prelude::*;

use crate::ui::kit::{Button, direction};

#[derive(PartialEq, Properties)]
pub struct KeysProps {
    pub letters: Rc<Vec<Letter>>,
    /// The round whose tried letters are marked.
    #[prop_or_default]
    pub round: Option<Round>,
    #[prop_or_default]
    pub is_disabled: bool,
    #[prop_or_default]
    pub on_key: Callback<Letter>,
}

impl KeysProps {
    fn label(&self, letter: Letter) -> String {
        // Where accents do not count, Turkish has one key for ı and i.
        let rule = self.round.as_ref().map(|round| round.word().rule()).filter(|rule| rule.accents_count);
        rule.unwrap_or_default().capitals(&letter.to_string())
    }

    /// The class of a key that has been tried.
    fn class(&self, letter: Letter) -> Option<&'static str> {
        self.round.as_ref()?.was_hit(letter).map(|was_hit| if was_hit { "hit" } else { "miss" })
    }
}

/// The class of the element around some keys, by how many it must hold, and its direction.
pub fn look(letters: &[Letter]) -> (&'static str, &'static str) {
    let class = match letters.len() {
        ..=28 => "keys",
        29..=45 => "keys many",
        _ => "keys most",
    };
    (class, letters.last().map_or("ltr", |letter| direction(&letter.to_string())))
}

/// A button for each letter.
#[component]
pub fn Keys(props: &KeysProps) -> Html {
    // With the same callbacks from draw to draw, only a key that changes is drawn again.
    let presses = use_memo((props.letters.clone(), props.on_key.clone()), |(letters, on_key)| {
        letters.iter().map(|&letter| on_key.reform(move |()| letter)).collect::<Vec<Callback<()>>>()
    });
    let key = |(&letter, on_press): (&Letter, &Callback<()>)| {
        let class = props.class(letter);
        html! {
            <Button
                label={props.label(letter)}
                {class}
                is_disabled={props.is_disabled || class.is_some()}
                is_tab_stop=false
                {on_press}
            />
        }
    };
    props.letters.iter().zip(presses.iter()).map(key).collect()
}

/// The keys of a round that is over. They stay where they were, so that one tap too many lands on nothing.
#[component]
pub fn SpentKeys(props: &KeysProps) -> Html {
    let key = |&letter: &Letter| html! { <span class={props.class(letter)}>{ props.label(letter) }</span> };
    let (class, dir) = look(&props.letters);
    html! {
        <div class={classes!(class, "spent")} {dir} aria-hidden="true" translate="no">
            { for props.letters.iter().map(key) }
        </div>
    }
}
