//! The ways between a game's levels.

use games::stars::Stars;
use pages::levels;
use yew::prelude::*;

use super::Button;
use crate::browser::address;

#[derive(PartialEq, Eq, Properties)]
pub struct LevelsProps {
    pub route: &'static str,
    /// Each level's, as they were stored.
    pub records: Vec<Option<Stars>>,
    /// The level in hand, with its record as it now is.
    pub current: Option<(usize, Option<Stars>)>,
}

/// A link to each level, with the stars that it has earned.
#[component]
pub fn Levels(&LevelsProps { route, ref records, current }: &LevelsProps) -> Html {
    let in_hand = |level: usize| current.filter(|current| current.0 == level);
    let record = |level: usize| in_hand(level).map_or(records[level], |current| current.1);
    let count = |level: usize| record(level).map_or(0, Stars::count);
    let link = |level: usize| {
        html! {
            <li>
                <a
                    class={classes!("button", record(level).map(|_| "won"))}
                    href={format!("#{}", levels::link(route, level))}
                    aria-label={format!("Level {}, {} of 3 stars", level + 1, count(level))}
                    aria-current={in_hand(level).map(|_| "page")}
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

#[derive(PartialEq, Eq, Properties)]
pub struct NextLevelProps {
    pub route: &'static str,
    /// The level that has just been won, and how many there are.
    pub level: usize,
    pub count: usize,
}

#[component]
pub fn NextLevel(&NextLevelProps { route, level, count }: &NextLevelProps) -> Html {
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
