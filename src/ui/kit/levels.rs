//! The ways between a game's levels.

use games::Stars;
use pages::levels;
use site::Route;
use yew::prelude::*;

use super::Button;
use crate::browser::address;

/// A link to each level, with the stars that it has earned. `current` is the level being played, and its
/// record, which may be better than the stored one.
pub fn level_links(route: Route, records: &[Option<Stars>], current: Option<(usize, Option<Stars>)>) -> Html {
    let if_current = |level: usize| current.filter(|current| current.0 == level);
    let record = |level: usize| if_current(level).map_or(records[level], |current| current.1);
    let count = |level: usize| record(level).map_or(0, Stars::count);
    let link = |level: usize| {
        html! {
            <li>
                <a
                    class={classes!("button", record(level).map(|_| "won"))}
                    href={format!("#{}", levels::link(route, level))}
                    aria-label={format!("Level {}, {} of 3 stars", level + 1, count(level))}
                    aria-current={if_current(level).map(|_| "page")}
                >
                    { level + 1 }
                    <small>{ record(level).map_or("☆☆☆".into(), Stars::drawn) }</small>
                </a>
            </li>
        }
    };
    let earned = (0..records.len()).map(count).sum::<usize>();
    let all = records.len() * Stars::Three.count();
    let heading = if earned == all { format!("You have all {all} stars!") } else { format!("{earned} of {all} stars") };
    html! {
        <section class="card levels">
            <h2>{ heading }</h2>
            <ol>{ for (0..records.len()).map(link) }</ol>
        </section>
    }
}

/// The way on from a `level` that has just been won, of `count` in all.
pub fn next_level(route: Route, level: usize, count: usize) -> Html {
    html! {
        if level + 1 < count {
            <Button
                label="Next level"
                class="primary"
                on_press={move |()| address::go(&levels::link(route, level + 1))}
            />
        } else {
            <p>{ "That was the last level." }</p>
        }
    }
}
