//! The lists that a player can go on with, or look back at.

use games::list_run::Game;
use pages::{
    lists::under_way::{Action, Runs, name_of},
    store::{
        Values,
        list_runs::{Listed, Stage},
    },
};
use yew::prelude::*;

use crate::ui::{
    hooks::use_page,
    kit::{Disclosure, Icon, UndoList, item_button, press},
};

#[derive(PartialEq, Eq, Properties)]
pub struct ListsUnderWayProps {
    pub game: Game,
}

#[component]
pub fn ListsUnderWay(&ListsUnderWayProps { game }: &ListsUnderWayProps) -> Html {
    let (runs, dispatch) = use_page(|world| Runs::open(game, world));
    let item = |run: &Listed| {
        let name = name_of(run);
        let (number, count) = run.summary.place;
        let (verb, label) =
            if run.stage == Stage::UnderWay { ("Go on", "Go on with") } else { ("Results", "Results of") };
        let href = format!("#/{}?run={}", game.name(), run.id);
        html! {
            <li key={run.id.as_str()}>
                <span><bdi translate="no">{ name }</bdi><small>{ format!("{number} of {count}") }</small></span>
                <a class="link" {href} aria-label={format!("{label} {name}")}>{ verb }</a>
                { item_button("Dismiss", Icon::DELETE, name, press(&dispatch, Action::Dismiss, run)) }
            </li>
        }
    };
    let items = |stage: Stage| {
        let listed: Vec<Html> = runs.listed.iter().filter(|run| run.stage == stage).map(item).collect();
        (!listed.is_empty()).then(|| html! { <ul class="items">{ listed }</ul> })
    };
    html! {
        <>
            if let Some(items) = items(Stage::UnderWay) {
                <section class="card"><h2>{ "Lists under way" }</h2>{ items }</section>
            }
            if let Some(items) = items(Stage::Finished) {
                <Disclosure title="Finished lists">{ items }</Disclosure>
            }
            <UndoList<Values> route={runs.undo_route()} on_undo={dispatch.reform(Action::Restore)} />
        </>
    }
}
