//! Rush hour: the level that the link names, or the puzzle of the day.

mod building;
mod game;
mod speech;

use pages::{
    PageState,
    elevator::rush::{Action, Stage, State},
};
use site::Route;
use yew::prelude::*;

use self::game::Game;
use crate::ui::{
    hooks::{use_page, use_today},
    kit::{Button, LinkProps, Page, StorageNotices, alert, how_to_play},
};

#[component]
pub fn RushPage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| State::open(link, world));
    let today = use_today();
    let turn_to_today = dispatch.reform(move |()| Action::TurnTo(today));
    html! {
        <Page>
            <StorageNotices prefixes={State::WATCHED} advice="You can play on, but a reload will lose your stars." />
            { alert(state.link_problem.clone()) }
            if matches!(state.stage, Stage::Day(day) if day != today) {
                <div class="row">
                    <Button label="Play today’s new puzzle" class="primary" on_press={turn_to_today} />
                </div>
            }
            <><Game key={state.stage.key().name()} state={&state} on_action={dispatch} /></>
            { how_to_play(Route::Rush) }
        </Page>
    }
}
