//! The current puzzle, with its answer and its buttons.

use games::scramble::{Ending, Help, Puzzle, Ruling, Verdict};
use pages::tiles::{Input, News, Tiles};
use text::counted;
use yew::prelude::*;

use super::{
    speech,
    tiles::{scrambled, unscrambled},
};
use crate::{
    browser::{clock, device, focus},
    ui::{
        hooks::use_reform,
        kit::{Button, Cheer, Field, Form, Icon, alert},
    },
};

/// Enter moves on from a finished word, but not so soon that a double press would hide the result.
const TIME_TO_READ_MS: u64 = 1500;

#[derive(PartialEq, Properties)]
pub struct ScrambleBoardProps {
    pub puzzle: Puzzle,
    pub tiles: Tiles,
    /// Where it is from, and what it is worth.
    pub facts: AttrValue,
    /// What the word means, if that is shown from the start.
    #[prop_or_default]
    pub meaning: Option<AttrValue>,
    /// Whether the word is to be spelt with no tiles to look at.
    #[prop_or_default]
    pub hides_tiles: bool,
    /// Whether the word is shown at the end as it was typed, and not as tiles.
    #[prop_or_default]
    pub keeps_capitals: bool,
    pub lacks_valid_words: bool,
    /// Whether a result follows it, which Enter must not clear.
    pub is_last: bool,
    pub on_input: Callback<Input>,
    /// `None` after the last word.
    pub on_next: Option<Callback<()>>,
}

#[component]
pub fn ScrambleBoard(props: &ScrambleBoardProps) -> Html {
    let &ScrambleBoardProps { ref puzzle, ref facts, lacks_valid_words, is_last, ref on_input, .. } = props;
    let Tiles { rack, news } = &props.tiles;
    let status = speech::status(news.as_ref(), puzzle, lacks_valid_words);
    let refusal = if let Some(News::Refused(reason)) = news { Some(reason.clone()) } else { None };
    let has_ended = puzzle.ending().is_some();
    // The focus rests on a finished word rather than on the button, so that one Enter too many hides nothing.
    let answer_ref = use_node_ref();
    let outcome_ref = use_node_ref();
    use_effect_with((has_ended, answer_ref.clone(), outcome_ref.clone()), |(has_ended, answer, outcome)| {
        if *has_ended { focus::rest_on(outcome) } else { focus::invite_typing(answer) }
    });

    // After these, typing goes on in the answer.
    let then_type = use_callback((on_input.clone(), answer_ref.clone()), |action, (on_input, answer)| {
        focus::invite_typing(answer);
        on_input.emit(action);
    });
    let on_tap = use_reform(&then_type, Input::Tap);
    let hint = use_reform(&then_type, |()| Input::Hint);
    let shuffle = use_reform(&then_type, |()| Input::Shuffle);
    let next = use_callback((props.on_next.clone(), answer_ref.clone()), |(), (on_next, answer)| {
        focus::invite_typing(answer);
        if let Some(on_next) = on_next {
            on_next.emit(());
        }
    });
    let quit = use_reform(on_input, |()| Input::Quit);

    let ended_at = *use_memo(has_ended, |has_ended| has_ended.then(clock::now));
    let onkeydown = {
        let next = next.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && !is_last && ended_at.is_some_and(|time| clock::now() > time + TIME_TO_READ_MS)
            {
                // Left to the browser, it would go on to submit the new word's empty answer.
                event.prevent_default();
                next.emit(());
            }
        }
    };
    let on_submit = {
        let answer = answer_ref.clone();
        on_input.reform(move |()| {
            if !device::has_touch_keyboard() {
                focus::retype(&answer);
            }
            Input::Submit
        })
    };

    let definition = puzzle.entry().blanked_hint();
    let is_hint_in_status = matches!(news, Some(News::Ruled(Ruling::Judged(_, Verdict::Helped(Help::Definition)))));
    let is_given = has_ended || (puzzle.help().contains(&Help::Definition) && !is_hint_in_status);
    html! {
        <>
            if let Some(meaning) = &props.meaning {
                <p class="definition meaning" dir="auto" translate="no">{ meaning }</p>
            }
            if !has_ended {
                if !props.hides_tiles {
                    { scrambled(puzzle, rack, &on_tap) }
                }
                <Form class="row answer" {on_submit}>
                    <Field
                        id="answer"
                        label="Your answer"
                        value={rack.typed.clone()}
                        is_invalid={refusal.is_some()}
                        on_input={on_input.reform(Input::Type)}
                        node_ref={answer_ref}
                    />
                    <Button label="Check" icon={Icon::CHECK} class="primary" />
                </Form>
                { alert(refusal) }
            }
            <div ref={outcome_ref} class="status" role="status" tabindex="-1" {onkeydown}>
                { outcome(props, status) }
            </div>
            if is_given && props.meaning.is_none() {
                <p class="definition" dir="auto" translate="no">{ definition }</p>
            }
            <p class="note">{ facts }</p>
            <div class="row">
                if !has_ended {
                    <Button label="Hint" quiet={Icon::HINT} is_single=true on_press={hint} />
                    if !props.hides_tiles {
                        <Button label="Shuffle" quiet={Icon::SHUFFLE} on_press={shuffle} />
                    }
                    <Button label="Quit" quiet={Icon::QUIT} on_press={quit} />
                }
                if props.on_next.is_some() {
                    <Button
                        label="Next word"
                        quiet={Icon::NEXT}
                        class={has_ended.then_some("primary")}
                        is_single=true
                        on_press={next}
                    />
                }
            </div>
        </>
    }
}

/// The word itself is part of the sentence that ends a puzzle, so it is on the page once.
fn outcome(props: &ScrambleBoardProps, status: String) -> Html {
    let puzzle = &props.puzzle;
    let word = match props.keeps_capitals {
        true => html! { <b class="as-typed" dir="auto" translate="no">{ puzzle.entry().word.as_str() }</b> },
        false => unscrambled(puzzle),
    };
    match puzzle.ending() {
        Some(Ending::Solved) => {
            html! {
                <><Cheer text="Correct!" />{ word }{ format!(" scores {}.", counted(puzzle.worth(), "point")) }</>
            }
        }
        Some(Ending::GaveUp) => html! { <><Cheer text="The word was" is_glad=false />{ word }</> },
        None if props.hides_tiles => html! { { status } },
        None => html! { <><span>{ status }</span>{ " " }<span class="spoken">{ speech::tiles(puzzle) }</span></> },
    }
}
