//! The leaders, on steps.

use std::cmp::Reverse;

use text::{natural_order, number::counted, sorted_by};
use yew::prelude::*;

/// Each of the `players` has a name and points. Those who are level share a place, so a tie leaves nobody out.
pub fn podium(players: Vec<(&str, usize)>, places: usize) -> Html {
    let ranked = sorted_by(players, |&(name, points)| (Reverse(points), natural_order(name)));
    let step = |&(name, points): &(&str, usize)| {
        let place = 1 + ranked.iter().take_while(|other| other.1 > points).count();
        (place <= places).then(|| {
            html! {
                <li class={(place == 2).then_some("second")} style={format!("--place:{place}")}>
                    <b dir="auto" translate="no">{ name }</b>
                    <span>{ counted(points, "point") }</span>
                    <span class="riser">{ place }</span>
                </li>
            }
        })
    };
    html! { <ol class="podium" aria-label="Podium">{ for ranked.iter().map_while(step) }</ol> }
}
