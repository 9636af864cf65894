//! Asks whose run it is, where a device is shared.

use games::list_run::RunProgress;
use pages::lists::run::{Action, State};
use text::isolated;
use yew::prelude::*;

use crate::{
    browser::clock,
    ui::{
        hand_in::whose,
        kit::{Button, Icon, press},
    },
};

pub fn arrival(state: &State, on_action: &Callback<Action>) -> Html {
    let progress = state.run.progress();
    let other_run = |run: &RunProgress| {
        let label = match run.owner.typed().trim() {
            "" => format!("Go on from {}", clock::date_and_time(1000 * u64::from(run.began.unwrap_or_default()))),
            name => format!("I am {}", isolated(name)),
        };
        let on_press = press(on_action, Action::GoOn, &Box::new(run.clone()));
        html! { <Button {label} quiet={Icon::BACK} is_single=true {on_press} /> }
    };
    let others = html! { { for state.set_aside.iter().map(other_run) } };
    if !progress.has_begun() && !state.set_aside.is_empty() {
        return html! { <div class="row arrival"><p class="note">{ "Have you started already?" }</p>{ others }</div> };
    }
    let someone_else = on_action.reform(|()| Action::SomeoneElse);
    whose(state.arrival, &progress.owner, someone_else, on_action.reform(|()| Action::Claim), others)
}
