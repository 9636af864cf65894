//! The hand-over, and the guessing that follows it.

use games::hangman::{self, Phase, Round, Skill, computer};
use pages::hangman::table::Action;
use text::counted;
use yew::prelude::*;

use super::TurnProps;
use crate::ui::{
    hangman::board::{Guesser, slots, word_and_hint},
    hooks::use_reform,
    kit::Button,
};

pub fn hand_over(round: &Round, on_play: &Callback<hangman::Action>, turn_ref: NodeRef) -> Html {
    let start = on_play.reform(|()| hangman::Action::StartGuessing);
    html! {
        <>
            // The focus rests here rather than on the button, so that a second Enter starts nothing.
            <div ref={turn_ref} tabindex="-1">{ slots(round, false) }</div>
            <div class="row"><Button label="Start guessing" class="primary" on_press={start} /></div>
        </>
    }
}

#[component]
pub fn GuessingPhase(TurnProps { referee, guessing, on_action, turn_ref }: &TurnProps) -> Html {
    let on_input = use_reform(on_action, Action::Input);
    let game = referee.game();
    let open = if let Phase::Guessing(open) = game.phase() { Some(open) } else { None };
    let letters = use_memo(open.map(|open| open.puzzle.round.word().clone()), |word| {
        word.iter().flat_map(|word| game.alphabet().keys_for(word)).collect::<Vec<_>>()
    });
    let Some(open) = open else { return Html::default() };
    let round = &open.puzzle.round;
    let skill = referee.guessers_skill();
    let sharps_words = referee.valid_words().ready().filter(|_| skill == Some(Skill::Sharp));
    let candidates = sharps_words.map(|words| computer::candidates(&round.clue(), words).len());
    html! {
        <>
            { word_and_hint(&open.puzzle, &open.hint) }
            <Guesser
                puzzle={open.puzzle.clone()}
                guessing={guessing.clone()}
                has_hint={!open.hint.is_empty()}
                {letters}
                is_watched={skill.is_some()}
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
