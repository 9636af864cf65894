//! One puzzle: the building, how the trip is going, and the way to the other levels.

use std::rc::Rc;

use games::elevator::rush::{Action, LEVELS, Size};
use pages::{
    copy_outcome,
    elevator::rush::{self, Stage, State},
};
use site::Route;
use text::{counted, listed};
use yew::prelude::*;

use super::{building::building, speech};
use crate::{
    browser::{address, clock, device},
    ui::{
        hooks::use_focus_rescue,
        kit::{
            Button, Cheer, DailyResult, Disclosure, Icon, alert, figures, level_links, link_to_page, next_level, radios,
        },
    },
};

const ROUTE: Route = Route::Rush;
const DAILY_TIP: &str = "Tap floors to stop. Take each person to the floor on their shirt, by the shortest way.";
const SIZES: [(Size, &str); 3] = [(Size::Small, "Small"), (Size::Medium, "Medium"), (Size::Large, "Large")];

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub state: Rc<State>,
    pub on_action: Callback<rush::Action>,
}

#[component]
pub fn Game(GameProps { state, on_action }: &GameProps) -> Html {
    use_focus_rescue();
    let on_play = on_action.reform(rush::Action::Play);
    let game = &state.game;
    let heading = match state.stage {
        Stage::Level(level) => format!("Level {}", level + 1),
        Stage::Day(day) => clock::date(day),
        Stage::Dealt(_, seed) => format!("Puzzle {seed}"),
    };
    let floors = [("You", game.floors()), ("The machine", game.look_floors()), ("Best possible", game.best_floors())];
    html! {
        <div class="columns wide-first">
            <section class="card stack rush">
                <div class="row spread"><h2>{ heading }</h2>{ figures(&floors) }</div>
                { building(game, &on_play.reform(Action::Stop)) }
                { news(state, on_action) }
            </section>
            { achievements(state, on_action) }
        </div>
    }
}

fn news(state: &State, on_action: &Callback<rush::Action>) -> Html {
    let on_play = on_action.reform(rush::Action::Play);
    let game = &state.game;
    let stars = game.stars();
    let verdict = stars.map(|stars| speech::verdict(game, stars));
    let tip = if let Stage::Level(level) = state.stage { LEVELS[level].tip } else { DAILY_TIP };
    let status = match &verdict {
        Some((_, comparison)) => comparison.clone(),
        None if state.refused.is_some() => String::new(),
        None => speech::last_stop(game).unwrap_or(tip.into()),
    };
    html! {
        <div class={if stars.is_some() { "stack news ended" } else { "stack news" }}>
            <p class="status" role="status">
                if let Some((text, _)) = verdict {
                    <Cheer {text} {stars} />
                }
                { status }
            </p>
            { alert(state.refused.map(|floor| speech::refusal(game, floor))) }
            <div class="row">
                if let (Stage::Level(level), Some(_)) = (state.stage, stars) {
                    { next_level(ROUTE, level, LEVELS.len()) }
                }
                if let (Stage::Dealt(..), Some(_)) = (state.stage, stars) {
                    { another(on_action, Some("primary")) }
                }
                if state.has_begun() {
                    <Button label="Undo" quiet={Icon::UNDO} on_press={on_play.reform(|()| Action::Undo)} />
                    <Button label="Try again" quiet={Icon::AGAIN} on_press={on_play.reform(|()| Action::Restart)} />
                }
            </div>
            if let (Stage::Day(day), Some(stars)) = (state.stage, stars) {
                <DailyResult
                    result={speech::result(game, stars, &clock::date(day))}
                    streak={state.streak}
                    fragment={site::home::DAILY_RUSH}
                />
            }
        </div>
    }
}

fn another(on_action: &Callback<rush::Action>, class: Option<&'static str>) -> Html {
    let on_press = on_action.reform(|()| rush::Action::Deal);
    html! { <Button label="Another puzzle" icon={Icon::DICE} {class} is_single=true {on_press} /> }
}

#[derive(PartialEq, Eq, Properties)]
struct ChallengeProps {
    fragment: AttrValue,
}

/// The link with which someone else can try the same puzzle.
#[component]
fn Challenge(ChallengeProps { fragment }: &ChallengeProps) -> Html {
    let copied = use_state(|| None);
    let link = address::absolute(fragment);
    let on_copied = copied.setter().to_callback().reform(Some);
    html! {
        <div class="row">
            <Button label="Copy link" quiet={Icon::LINK} on_press={move |()| device::copy(&link, on_copied.clone())} />
            <p class="note" aria-live="polite">{ copied.map_or("A friend can try this one.", copy_outcome) }</p>
        </div>
    }
}

fn achievements(state: &State, on_action: &Callback<rush::Action>) -> Html {
    let is_dealt = matches!(state.stage, Stage::Dealt(..));
    let record = state.game.attempt().record();
    let current = match state.stage {
        Stage::Level(level) => Some((level, record.map(|(_, stars)| stars))),
        Stage::Day(_) | Stage::Dealt(..) => None,
    };
    let best_route: Vec<String> = state.game.best_route().iter().map(u8::to_string).collect();
    html! {
        <div class="stack">
            if state.streak > 0 {
                <p class="status">{ format!("Streak: {}.", counted(state.streak, "day")) }</p>
            }
            if let Some((floors, stars)) = record {
                <p class="status">{ format!("Your best here: {} {}", counted(floors, "floor"), stars.drawn()) }</p>
                <Disclosure title="Show a best route">
                    <p>{ format!("Stop at {}.", listed(&best_route)) }</p>
                </Disclosure>
            }
            if is_dealt {
                <Challenge fragment={state.stage.fragment()} />
            }
            <div class="row spread dealing">
                // A dealt puzzle that has ended has it beside the result.
                if !is_dealt || state.game.stars().is_none() {
                    { another(on_action, None) }
                }
                { radios("Size", SIZES, state.size, on_action.reform(rush::Action::SetSize)) }
            </div>
            { level_links(ROUTE, &state.records, current) }
            if !matches!(state.stage, Stage::Day(_)) {
                { link_to_page(site::home::DAILY_RUSH, "Today’s rush") }
            }
        </div>
    }
}
