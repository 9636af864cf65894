//! Rush hour: the level that the link names, or the puzzle of the day.

mod building;
mod game;
mod speech;

use yew::prelude::*;

use self::game::Game;
use crate::{
    app::{
        Link,
        elevator::rush::{Action, Stage, State},
        page::PageState,
        site,
    },
    ui::{
        hooks::{use_page, use_today},
        kit::{Alert, Button, Page, StorageNotices},
    },
};

#[component]
pub fn RushPage(link: &Link) -> Html {
    let (state, dispatch) = use_page(|world| State::open(link, world));
    let today = use_today();
    let turn_to_today = dispatch.reform(move |()| Action::TurnTo(today));
    html! {
        <Page title={site::RUSH.title}>
            <StorageNotices prefixes={State::WATCHED} advice="You can play on, but a reload will lose your stars." />
            <Alert text={state.link_problem.clone()} />
            if matches!(state.stage, Stage::Day(day) if day != today) {
                <div class="row">
                    <Button label="Play today’s new puzzle" class="primary" on_press={turn_to_today} />
                </div>
            }
            <><Game key={state.stage.key()} state={&state} on_action={dispatch} /></>
        </Page>
    }
}
