//! One puzzle in play: passes on the stops, and saves after each.

use yew::prelude::*;

use super::{
    building::Building,
    speech,
    stage::{KEYS, Stage},
    state::State,
};
use crate::{
    app::site,
    browser::{clock, storage},
    rules::{
        elevator::rush::{Action, LEVELS},
        stars::Stars,
    },
    text::{listed, number::counted},
    ui::{
        hooks::{use_bookmark, use_focus_rescue, use_other_tabs, use_save},
        kit::{Alert, Button, Cheer, DailyResult, Disclosure, Figures, Levels, NextLevel},
    },
};

const ROUTE: &str = site::RUSH.route;
const DAILY_TIP: &str = "Tap floors to stop. Take each person to the floor on their shirt, by the shortest way.";
const RULES: &str = "Take everyone to their floor, and travel as few floors as you can. \
    LOOK is a usual elevator’s way: keep going while anyone ahead needs you, then turn. \
    Finish for one star, beat LOOK for two, and match the best possible for three.";

#[derive(PartialEq, Eq, Properties)]
pub struct GameProps {
    pub stage: Stage,
    pub records: Vec<Option<Stars>>,
}

#[component]
pub fn Game(&GameProps { stage, ref records }: &GameProps) -> Html {
    let state = use_reducer(|| State::new(stage.puzzle(), stage.load()));
    let session = &state.session;
    let dispatch = state.dispatcher().to_callback();
    let stars = session.stars();
    let record = session.attempt().record();
    let has_begun = !session.attempt().stops().is_empty();

    let to_save = session.clone();
    use_save(state.edits, move || storage::save(&stage.key(), to_save.attempt()));
    let reload = use_callback(state.dispatcher(), move |(), state| {
        stage.load().into_iter().for_each(|attempt| state.dispatch(Action::Resume(attempt)));
    });
    use_other_tabs(KEYS, reload);
    use_bookmark(site::RUSH.title, (has_begun && stars.is_none()).then(|| stage.fragment()));
    use_focus_rescue();
    let streak = *use_memo(record.is_some(), |&is_solved| stage.streak(is_solved));

    let (heading, tip, current) = match stage {
        Stage::Level(level) => {
            (format!("Level {}", level + 1), LEVELS[level].tip, Some((level, record.map(|(_, stars)| stars))))
        }
        Stage::Day(day) => (clock::date(day), DAILY_TIP, None),
    };
    let figures = vec![
        ("Your floors", session.floors()),
        ("LOOK", session.look_floors()),
        ("Best possible", session.best_floors()),
    ];
    let verdict = stars.map(|stars| speech::verdict(session, stars));
    let status = match (&verdict, state.refused) {
        (Some((_, comparison)), _) => Some(comparison.clone()),
        (None, Some(_)) => None,
        (None, None) => speech::last_stop(session).or(Some(tip.into())),
    };
    let best_route: Vec<String> = session.best_route().iter().map(u8::to_string).collect();
    html! {
        <div class="columns wide-first">
            <section class="card stack rush">
                <div class="row spread"><h2>{ heading }</h2><Figures {figures} /></div>
                <Building {session} on_stop={dispatch.reform(Action::Stop)} />
                <div class={if stars.is_some() { "stack news ended" } else { "stack news" }}>
                    <p class="status" role="status">
                        if let Some((text, _)) = verdict {
                            <Cheer {text} {stars} />
                        }
                        { status.unwrap_or_default() }
                    </p>
                    <Alert text={state.refused.map(|floor| speech::refusal(session, floor))} />
                    <div class="row">
                        if let (Stage::Level(level), Some(_)) = (stage, stars) {
                            <NextLevel route={ROUTE} {level} count={LEVELS.len()} />
                        }
                        if has_begun {
                            <Button label="Undo" on_press={dispatch.reform(|()| Action::Undo)} />
                            <Button label="Try again" on_press={dispatch.reform(|()| Action::Restart)} />
                        }
                    </div>
                    if let (Stage::Day(day), Some(stars)) = (stage, stars) {
                        <DailyResult
                            result={speech::result(session, stars, &clock::date(day))}
                            {streak}
                            fragment={site::DAILY_RUSH}
                        />
                    }
                </div>
            </section>
            <div class="stack">
                if streak > 0 {
                    <p class="status">{ format!("Streak: {}.", counted(streak, "day")) }</p>
                }
                if let Some((floors, stars)) = record {
                    <p class="status">{ format!("Your best here: {} {}", counted(floors, "floor"), stars.drawn()) }</p>
                    <Disclosure title="Show a best route">
                        <p>{ format!("Stop at {}.", listed(&best_route)) }</p>
                    </Disclosure>
                }
                <p class="note">{ RULES }</p>
                <Levels route={ROUTE} records={records.clone()} {current} />
            </div>
        </div>
    }
}
