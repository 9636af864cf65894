//! What a passenger sees: the building, the doors and the indicator.

use games::elevator::{Direction, Elevator, Floor, State};
use yew::prelude::*;

/// The car takes `floor_ms` to glide to its floor.
pub fn scene(car: &Elevator, floor_ms: u32) -> Html {
    let at = |floor: Floor| format!("--floor:{floor}");
    let arrow = match car.next_stop() {
        Some((_, Direction::Up)) => "▲",
        Some((_, Direction::Down)) => "▼",
        None => "",
    };
    let is_open = car.state() == State::DoorsOpen;
    let description = format!("Floor {}, doors {}", car.floor(), if is_open { "open" } else { "closed" });
    html! {
        <div
            class={classes!("scene", is_open.then_some("open"), car.is_alarmed().then_some("alarmed"))}
            role="img"
            aria-label={description}
            translate="no"
        >
            <div class="shaft">
                <div class="car" style={format!("{};--pace:{floor_ms}ms", at(car.floor()))} />
                <div>{ for car.calls().iter().map(|&call| html! { <div class="call" style={at(call)} /> }) }</div>
            </div>
            <div class="cabin">
                <div class="indicator"><span>{ arrow }</span><span>{ car.floor().to_string() }</span></div>
                <div class="doorway">
                    <div class="landing">
                        <small>{ if car.floor() == Floor::GROUND { "Exit" } else { "Floor" } }</small>
                        <span>{ car.floor().to_string() }</span>
                    </div>
                    <div class="door" />
                    <div class="door" />
                </div>
            </div>
        </div>
    }
}
