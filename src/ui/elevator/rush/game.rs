//! One puzzle: the building, how the trip is going, and the way to the other levels.

use std::rc::Rc;

use yew::prelude::*;

use super::{building::Building, speech};
use crate::{
    app::{
        elevator::rush::{Stage, State},
        site,
    },
    browser::clock,
    rules::elevator::rush::{Action, LEVELS},
    text::{listed, number::counted},
    ui::{
        hooks::use_focus_rescue,
        kit::{Alert, Button, Cheer, DailyResult, Disclosure, Figures, Levels, NextLevel},
    },
};

const ROUTE: &str = site::RUSH.route;
const DAILY_TIP: &str = "Tap floors to stop. Take each person to the floor on their shirt, by the shortest way.";
const RULES: &str = "Take everyone to their floor, and travel as few floors as you can. \
    LOOK is a usual elevator’s way: keep going while anyone ahead needs you, then turn. \
    Finish for one star, beat LOOK for two, and match the best possible for three.";

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub state: Rc<State>,
    pub on_play: Callback<Action>,
}

#[component]
pub fn Game(GameProps { state, on_play }: &GameProps) -> Html {
    use_focus_rescue();
    let session = &state.session;
    let heading = match state.stage {
        Stage::Level(level) => format!("Level {}", level + 1),
        Stage::Day(day) => clock::date(day),
    };
    let figures = vec![
        ("Your floors", session.floors()),
        ("LOOK", session.look_floors()),
        ("Best possible", session.best_floors()),
    ];
    html! {
        <div class="columns wide-first">
            <section class="card stack rush">
                <div class="row spread"><h2>{ heading }</h2><Figures {figures} /></div>
                <Building {session} on_stop={on_play.reform(Action::Stop)} />
                { news(state, on_play) }
            </section>
            { achievements(state) }
        </div>
    }
}

fn news(state: &State, on_play: &Callback<Action>) -> Html {
    let session = &state.session;
    let stars = session.stars();
    let verdict = stars.map(|stars| speech::verdict(session, stars));
    let tip = if let Stage::Level(level) = state.stage { LEVELS[level].tip } else { DAILY_TIP };
    let status = match &verdict {
        Some((_, comparison)) => comparison.clone(),
        None if state.refused.is_some() => String::new(),
        None => speech::last_stop(session).unwrap_or(tip.into()),
    };
    html! {
        <div class={if stars.is_some() { "stack news ended" } else { "stack news" }}>
            <p class="status" role="status">
                if let Some((text, _)) = verdict {
                    <Cheer {text} {stars} />
                }
                { status }
            </p>
            <Alert text={state.refused.map(|floor| speech::refusal(session, floor))} />
            <div class="row">
                if let (Stage::Level(level), Some(_)) = (state.stage, stars) {
                    <NextLevel route={ROUTE} {level} count={LEVELS.len()} />
                }
                if state.has_begun() {
                    <Button label="Undo" on_press={on_play.reform(|()| Action::Undo)} />
                    <Button label="Try again" on_press={on_play.reform(|()| Action::Restart)} />
                }
            </div>
            if let (Stage::Day(day), Some(stars)) = (state.stage, stars) {
                <DailyResult
                    result={speech::result(session, stars, &clock::date(day))}
                    streak={state.streak}
                    fragment={site::DAILY_RUSH}
                />
            }
        </div>
    }
}

fn achievements(state: &State) -> Html {
    let record = state.session.attempt().record();
    let current = match state.stage {
        Stage::Level(level) => Some((level, record.map(|(_, stars)| stars))),
        Stage::Day(_) => None,
    };
    let best_route: Vec<String> = state.session.best_route().iter().map(u8::to_string).collect();
    html! {
        <div class="stack">
            if state.streak > 0 {
                <p class="status">{ format!("Streak: {}.", counted(state.streak, "day")) }</p>
            }
            if let Some((floors, stars)) = record {
                <p class="status">{ format!("Your best here: {} {}", counted(floors, "floor"), stars.drawn()) }</p>
                <Disclosure title="Show a best route"><p>{ format!("Stop at {}.", listed(&best_route)) }</p></Disclosure>
            }
            <p class="note">{ RULES }</p>
            <Levels route={ROUTE} records={state.records.clone()} {current} />
        </div>
    }
}
