//! The floors, the people and the car. Each floor is a button.

use games::elevator::rush::{Place, Rider, RushGame};
use yew::prelude::*;

use super::speech;
use crate::ui::kit::Button;

pub fn building(game: &RushGame, on_stop: &Callback<u8>) -> Html {
    let puzzle = game.puzzle();
    let trip = game.trip();
    let aboard: Vec<Rider> = trip.riders(Place::Aboard, puzzle).collect();
    let storey = |floor: u8| {
        let waiting: Vec<Rider> = trip.riders(Place::Waiting, puzzle).filter(|rider| rider.from == floor).collect();
        let delivered = trip.riders(Place::Delivered, puzzle).filter(|rider| rider.to == floor);
        let is_wanted = aboard.iter().any(|rider| rider.to == floor);
        html! {
            <div class={classes!("storey", format!("to-{floor}"), is_wanted.then_some("wanted"))}>
                if !trip.is_done() {
                    <Button
                        label=""
                        name={format!("Floor {floor}, with {} waiting", speech::people(&waiting))}
                        on_press={on_stop.reform(move |()| floor)}
                    />
                }
                <b aria-hidden="true">{ floor }</b>
                <span class="queue" aria-hidden="true">{ for waiting.iter().map(person) }</span>
                <span class="arrived" aria-hidden="true">
                    { for delivered.map(|_| html! { <span class="person">{ "✓" }</span> }) }
                </span>
            </div>
        }
    };
    let free_seats = puzzle.seats.map_or(0, |seats| seats - aboard.len());
    let room = puzzle.seats.map(|_| format!(", and room for {free_seats}")).unwrap_or_default();
    let distance =
        game.attempt().stops().split_last().map_or(0, |(_, earlier)| game.floors() - puzzle.length_of(earlier));
    html! {
        <div class="building" style={format!("--floors:{}", puzzle.top)} translate="no">
            { for (1..=puzzle.top).rev().map(storey) }
            <div
                class="lift"
                style={format!("--floor:{};--distance:{distance}", trip.floor())}
                role="img"
                aria-label={format!("The car is on floor {}, with {}{room}", trip.floor(), speech::people(&aboard))}
            >
                { for aboard.iter().map(person) }
                { for (0..free_seats).map(|_| html! { <span class="person seat" /> }) }
            </div>
        </div>
    }
}

fn person(rider: &Rider) -> Html {
    html! { <span class={classes!("person", format!("to-{}", rider.to))}>{ rider.to }</span> }
}
