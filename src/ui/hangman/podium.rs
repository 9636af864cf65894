//! The leaders, on steps.

use text::{counted, natural_order};
use yew::prelude::*;

/// Each player has a name and points. Those who are level share a place, so a tie leaves nobody out.
pub fn podium(mut ranked: Vec<(&str, usize)>, places: usize) -> Html {
    ranked.sort_by(|one, other| other.1.cmp(&one.1).then_with(|| natural_order(one.0, other.0)));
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
