//! Asks whose run it is, where a device is shared.

use games::list_run::RunProgress;
use pages::lists::{
    pupils::Arrival,
    run::{Action, State},
};
use text::isolated;
use yew::prelude::*;

use crate::{
    browser::clock,
    ui::kit::{Button, Icon, press},
};

pub fn arrival(state: &State, on_action: &Callback<Action>) -> Html {
    let progress = state.run.progress();
    let someone_else = on_action.reform(|()| Action::SomeoneElse);
    let other_run = |run: &RunProgress| {
        let label = match run.pupil.trim() {
            "" => format!("Go on from {}", clock::date_and_time(1000 * u64::from(run.began.unwrap_or_default()))),
            name => format!("I am {}", isolated(name)),
        };
        html! { <Button {label} quiet={Icon::BACK} is_single=true on_press={press(on_action, Action::GoOn, run)} /> }
    };
    let others = html! { { for state.set_aside.iter().map(other_run) } };
    match state.arrival {
        Arrival::HandedIn => html! {
            <section class="card stack">
                <h2>{ format!("{} has done this list here.", isolated(progress.handed_in_as().unwrap_or_default())) }</h2>
                <p>{ "Is it yours?" }</p>
                <div class="row">
                    <Button label="Someone else" class="primary" is_single=true on_press={someone_else} />
                    <Button label="This is mine" is_single=true on_press={on_action.reform(|()| Action::Claim)} />
                    { others }
                </div>
            </section>
        },
        _ if progress.handed_in_as().is_some() || state.arrival == Arrival::Started => html! {
            <div class="row arrival">
                <p class="note">{ "Not your answers?" }</p>
                <Button label="Someone else" quiet={Icon::SWAP} is_single=true on_press={someone_else} />
            </div>
        },
        _ if !progress.has_begun() && !state.set_aside.is_empty() => html! {
            <div class="row arrival"><p class="note">{ "Have you started already?" }</p>{ others }</div>
        },
        _ => Html::default(),
    }
}
