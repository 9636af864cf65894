//! The board for a word that nobody at the device has set: one from the dictionary, a list or a friend's link.

use std::rc::Rc;

use games::{
    hangman::{Drawing, Phrase, Puzzle, Side},
    words::Letter,
};
use pages::guessing::{Guessing, Input};
use text::{counted, isolated};
use yew::prelude::*;

use super::{Guesser, SpentKeys, lives_used, news, spelling, word_and_hint};
use crate::{
    browser::focus,
    ui::kit::{Button, Cheer, Icon, alert},
};

#[derive(PartialEq, Properties)]
pub struct SingleWordProps {
    pub puzzle: Puzzle,
    pub guessing: Guessing,
    pub hint: AttrValue,
    pub letters: Rc<Vec<Letter>>,
    pub drawing: Drawing,
    /// The guesser's name, where several take turns.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// What to say once the word is found, such as "Streak: 3."
    pub reward: AttrValue,
    pub on_input: Callback<Input>,
    /// `None` after the last word.
    pub on_next: Option<Callback<()>>,
}

#[component]
pub fn SingleWord(props: &SingleWordProps) -> Html {
    let &SingleWordProps { ref puzzle, ref guessing, ref hint, ref letters, drawing, ref on_input, .. } = props;
    let round = &puzzle.round;
    let has_ended = puzzle.has_ended();
    let turn_ref = use_node_ref();
    use_effect_with((has_ended, turn_ref.clone()), |(_, turn_ref)| focus::on(turn_ref));
    let keys_ref = turn_ref.clone();
    // A click on the picture or the word must not leave the keyboard dead.
    let onclick = move |_| focus::catch(&keys_ref);
    html! {
        <div class="stack play projected" {onclick}>
            { word_and_hint(puzzle, hint) }
            <div class="below">
                if let Ok(phrase) = Phrase::parse(drawing.phrase()) {
                    { lives_used(drawing, &phrase, round.misses(), None) }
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
                                <Button label="Next word" icon={Icon::NEXT} class="primary" is_single=true {on_press} />
                            </div>
                        }
                    } else {
                        <Guesser
                            puzzle={puzzle.clone()}
                            guessing={guessing.clone()}
                            has_hint={!hint.is_empty()}
                            wants_field={letters.iter().any(|letter| !letter.is_english())}
                            {letters}
                            {on_input}
                            {turn_ref}
                        >
                            <Button label="Quit" quiet={Icon::QUIT} on_press={on_input.reform(|()| Input::Quit)} />
                        </Guesser>
                    }
                    { alert(guessing.refusal.clone()) }
                </div>
            </div>
        </div>
    }
}

fn status(SingleWordProps { puzzle, guessing, name, reward, .. }: &SingleWordProps) -> String {
    let word = isolated(&puzzle.round.word().capitals());
    match (puzzle.round.winner(), news(&puzzle.round, guessing), name) {
        (Some(Side::Guesser), ..) => format!("The word was {word}. {reward}"),
        (Some(Side::Setter), ..) => format!("Out of lives! The word was {word}."),
        _ if puzzle.is_given_up => format!("The word was {word}."),
        (_, Some(news), _) => news,
        (_, None, Some(name)) => format!("{name}, it is your turn."),
        (_, None, None) => format!("Find the word of {}.", counted(puzzle.round.points(), "letter")),
    }
}
