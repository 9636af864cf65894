//! The board for a word that nobody at the device has set: one from the dictionary, a list or a friend's link.

use std::rc::Rc;

use games::{
    hangman::{Drawing, Phrase, Round, Side},
    words::Letter,
};
use pages::guessing::Input;
use text::{isolated, number::counted};
use yew::prelude::*;

use super::{Fate, Guesser, Slots, SpentKeys, spelling};
use crate::{
    browser::focus,
    ui::kit::{Alert, Button, Cheer, Icon},
};

#[derive(PartialEq, Properties)]
pub struct SingleWordProps {
    pub round: Round,
    pub is_given_up: bool,
    pub letters: Rc<Vec<Letter>>,
    pub drawing: Drawing,
    /// The hint, once it is on show.
    pub hint: Option<AttrValue>,
    pub offers_hint: bool,
    /// Whose turn it is, where several take turns.
    #[prop_or_default]
    pub turn: Option<AttrValue>,
    /// What has just happened, or the reward for a word that is found.
    pub news: Option<AttrValue>,
    pub typed: AttrValue,
    pub refusal: Option<AttrValue>,
    pub on_input: Callback<Input>,
    pub on_quit: Callback<()>,
    /// There is none after the last word.
    pub on_next: Option<Callback<()>>,
}

#[component]
pub fn SingleWord(props: &SingleWordProps) -> Html {
    let &SingleWordProps { ref round, is_given_up, ref letters, drawing, ref refusal, .. } = props;
    let has_ended = is_given_up || round.winner().is_some();
    let turn_ref = use_node_ref();
    use_effect_with((has_ended, turn_ref.clone()), |(_, turn_ref)| focus::on(turn_ref));
    let keys_ref = turn_ref.clone();
    // A click on the picture or the word must not leave the keyboard dead.
    let onclick = move |_| focus::catch(&keys_ref);
    html! {
        <div class="stack play projected" {onclick}>
            <Slots round={round.clone()} {is_given_up} />
            <p class="definition" aria-live="polite" dir="auto" translate="no">
                { props.hint.clone().unwrap_or_default() }
            </p>
            <div class="below">
                if let Ok(phrase) = Phrase::parse(drawing.phrase()) {
                    <Fate {drawing} {phrase} misses={round.misses()} turn={props.turn.clone().filter(|_| !has_ended)} />
                }
                <div class="stack">
                    <p class="status" role="status">
                        if round.winner() == Some(Side::Guesser) {
                            <Cheer text="Found it!" />
                        }
                        <span>{ status(props) }</span>
                        { " " }
                        <span class="spoken">{ if has_ended { String::new() } else { spelling(round) } }</span>
                    </p>
                    if has_ended {
                        // The focus rests here rather than on the button, so that one key too many clears nothing.
                        <div ref={turn_ref} tabindex="-1"><SpentKeys {letters} round={round.clone()} /></div>
                        if let Some(on_press) = &props.on_next {
                            <div class="row">
                                <Button label="Next word" icon={Icon::Next} class="primary" is_single=true {on_press} />
                            </div>
                        }
                    } else {
                        <Guesser
                            round={round.clone()}
                            wants_field={letters.iter().any(|letter| !letter.is_english())}
                            {letters}
                            typed={&props.typed}
                            is_refused={refusal.is_some()}
                            offers_hint={props.offers_hint}
                            on_input={&props.on_input}
                            {turn_ref}
                        >
                            <Button label="Quit" quiet={Icon::Quit} on_press={&props.on_quit} />
                        </Guesser>
                    }
                    <Alert text={refusal.clone()} />
                </div>
            </div>
        </div>
    }
}

fn status(SingleWordProps { round, is_given_up, news, .. }: &SingleWordProps) -> String {
    let word = isolated(&round.word().capitals());
    match (round.winner(), news) {
        (Some(Side::Guesser), Some(reward)) => format!("The word was {word}. {reward}"),
        (Some(Side::Setter), _) => format!("Out of lives! The word was {word}."),
        _ if *is_given_up => format!("The word was {word}."),
        (_, Some(news)) => news.to_string(),
        (_, None) => format!("Find the word of {}.", counted(round.points(), "letter")),
    }
}
