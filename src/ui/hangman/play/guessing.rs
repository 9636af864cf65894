//! The hand-over, and the guessing that follows it.

use games::{
    hangman,
    hangman::{Phase, Round, Skill, computer},
    words::Entry,
};
use pages::hangman::table::Action;
use text::number::counted;
use yew::prelude::*;

use super::TurnProps;
use crate::ui::{
    hangman::board::{Guesser, Slots},
    hooks::use_reform,
    kit::Button,
};

#[derive(PartialEq, Properties)]
pub struct HandOverProps {
    pub round: Round,
    pub on_play: Callback<hangman::Action>,
    pub turn_ref: NodeRef,
}

#[component]
pub fn HandOver(HandOverProps { round, on_play, turn_ref }: &HandOverProps) -> Html {
    let start = on_play.reform(|()| hangman::Action::StartGuessing);
    html! {
        <>
            // The focus rests here rather than on the button, so that a second Enter starts nothing.
            <div ref={turn_ref} tabindex="-1"><Slots round={round.clone()} /></div>
            <div class="row"><Button label="Start guessing" class="primary" on_press={start} /></div>
        </>
    }
}

#[component]
pub fn Guessing(TurnProps { session, typed, is_refused, on_action, turn_ref }: &TurnProps) -> Html {
    let on_input = use_reform(on_action, Action::Input);
    let game = session.game();
    let live = if let Phase::Guessing(live) = game.phase() { Some(live) } else { None };
    let letters = use_memo(live.map(|live| live.round.word().clone()), |word| {
        word.iter().flat_map(|word| game.alphabet().keys_for(word)).collect::<Vec<_>>()
    });
    let Some(live) = live else { return Html::default() };
    let round = &live.round;
    let skill = session.guessers_skill();
    let sharps_words = session.valid_words().ready().filter(|_| skill == Some(Skill::Sharp));
    let candidates = sharps_words.map(|words| computer::candidates(&round.clue(), words).len());
    let hint = live.hint_shown.then(|| Entry { word: round.word().clone(), hint: live.hint.clone() }.blanked_hint());
    html! {
        <>
            <Slots round={round.clone()} />
            <p class="definition" aria-live="polite" dir="auto" translate="no">{ hint.unwrap_or_default() }</p>
            <Guesser
                round={round.clone()}
                {letters}
                {typed}
                is_refused={*is_refused}
                is_watched={skill.is_some()}
                offers_hint={!live.hint.is_empty() && !live.hint_shown}
                wants_field={!game.is_english(round.word())}
                {on_input}
                {turn_ref}
            />
            if let Some((key, letter)) = game.alphabet().shared_key() {
                <p class="note">{ format!("One key is enough: {} also finds {}.", key.capital(), letter.capital()) }</p>
            }
            if let Some(count) = candidates {
                <p class="note">{ format!("Sharp knows {} that can still fit.", counted(count, "word")) }</p>
            }
        </>
    }
}
