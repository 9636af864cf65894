//! The lists that a player can go on with.

use yew::prelude::*;

use crate::{
    browser::runs,
    rules::list_run::{Game, Summary},
    ui::hooks::use_other_tabs,
};

#[derive(PartialEq, Eq, Properties)]
pub struct ListsUnderWayProps {
    pub game: Game,
}

/// A link to each list that has been begun in a game, and not finished.
#[component]
pub fn ListsUnderWay(&ListsUnderWayProps { game }: &ListsUnderWayProps) -> Html {
    let all = use_state(|| runs::under_way(game));
    let reload = use_callback(all.setter(), move |(), all| all.set(runs::under_way(game)));
    use_other_tabs(runs::KEYS, reload);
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
