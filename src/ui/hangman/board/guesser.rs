//! The keys and the field with which a word is guessed.

use std::rc::Rc;

use games::{
    hangman::Puzzle,
    words::{Letter, clusters},
};
use pages::guessing::{Guessing, Input};
use yew::prelude::*;

use super::{
    keys::{Keys, look},
    typing::{Typed, TypingArea},
};
use crate::{
    browser::focus,
    ui::kit::{Button, Field, Form, Icon},
};

#[derive(PartialEq, Properties)]
pub struct GuesserProps {
    pub puzzle: Puzzle,
    pub guessing: Guessing,
    pub letters: Rc<Vec<Letter>>,
    /// The computer's guesses are only watched.
    #[prop_or_default]
    pub is_watched: bool,
    pub has_hint: bool,
    /// Whether the letters may need dead keys or an input method.
    pub wants_field: bool,
    pub on_input: Callback<Input>,
    pub turn_ref: NodeRef,
    /// More buttons for the field's row.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Guesser(props: &GuesserProps) -> Html {
    let GuesserProps { puzzle, guessing: Guessing { typed, refusal, .. }, letters, on_input, turn_ref, .. } = props;
    let round = &puzzle.round;
    let field = use_node_ref();
    let on_key = use_callback(on_input.clone(), |key, on_input| on_input.emit(Input::Key(key)));
    // A letter such as कि takes several keys, so only Enter can tell that it is whole.
    let is_typed_in_field = letters.iter().any(|letter| letter.is_joined());
    let on_typed =
        use_callback((on_input.clone(), field.clone(), is_typed_in_field), |typed, (on_input, field, in_field)| {
            match typed {
                Typed::Text(text) if *in_field => {
                    focus::on(field);
                    on_input.emit(Input::Type(text));
                }
                Typed::Text(text) => {
                    for letter in clusters(text.trim()) {
                        on_input.emit(Input::Stroke(letter.into()));
                    }
                }
                Typed::Enter | Typed::Backspace => {}
            }
        });
    let submit = {
        // A guess that could not be the word keeps the focus, so that it can be put right.
        let is_done = puzzle.read_guess(typed, letters).is_ok() && !is_typed_in_field;
        let keys = turn_ref.clone();
        on_input.reform(move |()| {
            if is_done {
                focus::on(&keys);
            }
            Input::Submit
        })
    };
    let show_hint = {
        let keys = turn_ref.clone();
        on_input.reform(move |()| {
            focus::on(&keys);
            Input::Hint
        })
    };
    let (class, dir) = look(letters);
    let wrong_words = round.wrong_words();
    html! {
        <>
            <TypingArea name="Letters" {class} {dir} wants_field={props.wants_field} {on_typed} node_ref={turn_ref}>
                <Keys {letters} round={round.clone()} is_disabled={props.is_watched} {on_key} />
            </TypingArea>
            if !props.is_watched {
                <Form class="row whole" on_submit={submit}>
                    <Field
                        id="whole-word"
                        label="Guess the whole word"
                        placeholder={if is_typed_in_field { "Letter or word" } else { "Whole word" }}
                        value={typed.clone()}
                        is_invalid={refusal.is_some() && !typed.is_empty()}
                        on_input={on_input.reform(Input::Type)}
                        node_ref={field}
                    />
                    <Button label="Guess" quiet={Icon::CHECK} />
                    if props.has_hint && !puzzle.shows_hint {
                        <Button label="Hint" quiet={Icon::HINT} on_press={show_hint} />
                    }
                    { props.children.clone() }
                </Form>
            }
            if !wrong_words.is_empty() {
                <p class="note">{ "It is not " }<bdi translate="no">{ wrong_words.join(", ") }</bdi></p>
            }
        </>
    }
}
