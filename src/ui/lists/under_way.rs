//! The lists that a player can go on with.

use yew::prelude::*;

use crate::{
    rules::list_run::{Game, Summary},
    store::list_runs,
    ui::hooks::{Watch, use_stored},
};

#[derive(PartialEq, Eq, Properties)]
pub struct ListsUnderWayProps {
    pub game: Game,
}

/// A link to each list that has been begun in a game, and not finished.
#[component]
pub fn ListsUnderWay(&ListsUnderWayProps { game }: &ListsUnderWayProps) -> Html {
    let all = use_stored(Watch::OtherTabs(list_runs::KEYS), move |store| list_runs::under_way(store, game));
    let item = |(id, Summary { name, place: (number, count), .. }): &(String, Summary)| {
        let name = if name.is_empty() { "A list with no name" } else { name };
        html! {
            <li>
                <span><bdi translate="no">{ name }</bdi><small>{ format!("{number} of {count}") }</small></span>
                <a
                    class="button"
                    href={format!("#/{}?run={id}", game.name())}
                    aria-label={format!("Go on with {name}")}
                >
                    { "Go on" }
                </a>
            </li>
        }
    };
    html! {
        if !all.is_empty() {
            <section class="card">
                <h2>{ "Lists under way" }</h2>
                <ul class="items">{ for all.iter().map(item) }</ul>
            </section>
        }
    }
}
