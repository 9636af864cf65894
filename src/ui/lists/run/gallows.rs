//! The word in hand, as a round of hangman.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::{lists::run::Action, tiles::NEAR_MISS},
    browser::focus,
    rules::{
        hangman::{Drawing, Phrase, Round},
        list_run::{self, Event, Hand, Play, Session},
    },
    text::{isolated, number::counted},
    ui::{
        hangman::board::{self, Fate, Guesser, Slots, SpentKeys},
        hooks::use_reform,
        kit::{Alert, Button, Cheer, Icon},
    },
};

#[derive(PartialEq, Properties)]
pub struct GallowsProps {
    pub session: Rc<Session>,
    pub typed: AttrValue,
    pub news: Option<Event>,
    pub refusal: Option<AttrValue>,
    pub drawing: Drawing,
    pub phrase: Phrase,
    pub has_next: bool,
    pub on_action: Callback<Action>,
}

/// Each word gets one of its own.
#[component]
pub fn Gallows(props: &GallowsProps) -> Html {
    let GallowsProps { session, typed, news, refusal, on_action, .. } = props;
    let letters = use_memo((), |()| session.keys());
    let turn_ref = use_node_ref();
    let has_ended = session.hand().and_then(Hand::outcome).is_some();
    use_effect_with((has_ended, turn_ref.clone()), |(_, turn_ref)| focus::on(turn_ref));
    let on_input = use_reform(on_action, Action::Guess);
    let Some(hand @ Hand { play: Play::Hangman { round, shows_hint, is_given_up }, .. }) = session.hand() else {
        return Html::default();
    };

    let shows_hint = *shows_hint || session.run().shows_meaning;
    let hint = session.list().entries[hand.entry].blanked_hint();
    let play = |action: list_run::Action| on_action.reform(move |()| Action::Play(action.clone()));
    let keys_ref = turn_ref.clone();
    // A click on the picture or the word must not leave the keyboard dead.
    let onclick = move |_| {
        if focus::holder().is_none() {
            focus::on(&keys_ref);
        }
    };
    let totals = session.totals();
    let name = totals.get(session.seat()).filter(|_| totals.len() > 1).map(|(name, _)| isolated(name));
    let turn = name.as_ref().filter(|_| !has_ended).map(|name| format!("{name}’s turn to guess"));
    html! {
        <div class="stack play projected" {onclick}>
            <Slots round={round.clone()} is_given_up={*is_given_up} />
            <p class="definition" aria-live="polite" dir="auto" translate="no">
                { if shows_hint || has_ended { hint.as_str() } else { "" } }
            </p>
            <div class="below">
                <Fate drawing={props.drawing} phrase={props.phrase.clone()} misses={round.misses()} {turn} />
                <div class="stack">
                    <p class="status" role="status">
                        if hand.outcome() == Some(true) {
                            <Cheer text="Found it!" />
                        }
                        <span>{ status(name, hand, round, news.as_ref()) }</span>
                        { " " }
                        <span class="spoken">{ if has_ended { String::new() } else { board::spelling(round) } }</span>
                    </p>
                    if has_ended {
                        // The focus rests here rather than on the button, so that one key too many clears nothing.
                        <div ref={turn_ref} tabindex="-1"><SpentKeys {letters} round={round.clone()} /></div>
                        if props.has_next {
                            <div class="row">
                                <Button
                                    label="Next word"
                                    icon={Icon::Next}
                                    class="primary"
                                    is_single=true
                                    on_press={play(list_run::Action::Next)}
                                />
                            </div>
                        }
                    } else {
                        <Guesser
                            round={round.clone()}
                            wants_field={letters.iter().any(|letter| !letter.is_english())}
                            {letters}
                            {typed}
                            is_refused={refusal.is_some()}
                            offers_hint={!hint.is_empty() && !shows_hint}
                            {on_input}
                            {turn_ref}
                        >
                            <Button label="Quit" icon={Icon::Quit} on_press={play(list_run::Action::Quit)} />
                        </Guesser>
                    }
                    <Alert text={refusal.clone()} />
                </div>
            </div>
        </div>
    }
}

/// A player has a `name` only when several take turns.
fn status(name: Option<String>, hand: &Hand, round: &Round, news: Option<&Event>) -> String {
    let word = isolated(&round.word().capitals());
    let points = counted(hand.points(), "point");
    match (hand.outcome(), news, name) {
        (Some(true), _, Some(name)) => format!("The word was {word}. {points} to {name}."),
        (Some(true), _, None) => format!("The word was {word}. You win {points}."),
        (Some(false), ..) if round.winner().is_some() => format!("Out of lives! The word was {word}."),
        (Some(false), ..) => format!("The word was {word}."),
        (None, Some(Event::Guessed(guess, outcome)), _) => board::outcome(round, guess, *outcome),
        (None, Some(Event::NearMiss), _) => NEAR_MISS.into(),
        (None, _, Some(name)) => format!("{name}, it is your turn."),
        (None, ..) => format!("Find the word of {}.", counted(round.points(), "letter")),
    }
}
