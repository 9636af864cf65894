//! The word in hand, as a round of hangman.

use std::rc::Rc;

use games::{
    hangman::{Drawing, Round},
    list_run,
    list_run::{Event, Hand, Play},
};
use pages::{lists::run::Action, tiles::NEAR_MISS};
use text::{isolated, number::counted};
use yew::prelude::*;

use crate::ui::{
    hangman::{board, board::SingleWord},
    hooks::use_reform,
};

#[derive(PartialEq, Properties)]
pub struct GallowsProps {
    pub session: Rc<list_run::Session>,
    pub typed: AttrValue,
    pub news: Option<Event>,
    pub refusal: Option<AttrValue>,
    pub drawing: Drawing,
    pub has_next: bool,
    pub on_action: Callback<Action>,
}

/// Each word gets one of its own.
#[component]
pub fn Gallows(props: &GallowsProps) -> Html {
    let GallowsProps { session, typed, refusal, on_action, .. } = props;
    let letters = use_memo((), |()| session.keys());
    let on_input = use_reform(on_action, Action::Guess);
    let on_quit = use_reform(on_action, |()| Action::Play(list_run::Action::Quit));
    let on_next = use_reform(on_action, |()| Action::Play(list_run::Action::Next));
    let Some(hand @ Hand { play: Play::Hangman { round, shows_hint, is_given_up }, .. }) = session.hand() else {
        return Html::default();
    };

    let shows_hint = *shows_hint || session.run().shows_meaning || hand.outcome().is_some();
    let hint = session.list().entries[hand.entry].blanked_hint();
    let totals = session.totals();
    let name = totals.get(session.seat()).filter(|_| totals.len() > 1).map(|(name, _)| isolated(name));
    html! {
        <SingleWord
            round={round.clone()}
            is_given_up={*is_given_up}
            {letters}
            drawing={props.drawing}
            offers_hint={!hint.is_empty() && !shows_hint}
            hint={shows_hint.then_some(hint)}
            turn={name.as_ref().map(|name| format!("{name}’s turn to guess"))}
            news={news(name.as_deref(), hand, round, props.news.as_ref())}
            {typed}
            refusal={refusal.clone()}
            {on_input}
            {on_quit}
            on_next={props.has_next.then_some(on_next)}
        />
    }
}

/// A player has a `name` only when several take turns.
fn news(name: Option<&str>, hand: &Hand, round: &Round, event: Option<&Event>) -> Option<String> {
    let points = counted(hand.points(), "point");
    match (hand.outcome(), event, name) {
        (Some(true), _, Some(name)) => Some(format!("{points} to {name}.")),
        (Some(true), _, None) => Some(format!("You win {points}.")),
        (None, Some(Event::Guessed(guess, outcome)), _) => Some(board::outcome(round, guess, *outcome)),
        (None, Some(Event::NearMiss), _) => Some(NEAR_MISS.into()),
        (None, _, Some(name)) => Some(format!("{name}, it is your turn.")),
        _ => None,
    }
}
