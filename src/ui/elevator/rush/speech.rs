//! Puts a trip into words.

use games::{
    Stars,
    elevator::rush::{Place, Rider, RushGame, Trip},
};
use text::{counted, listed};

/// Such as "people for 2 and 7".
pub fn people(riders: &[Rider]) -> String {
    let floors: Vec<String> = riders.iter().map(|rider| rider.to.to_string()).collect();
    match floors.len() {
        0 => "nobody".into(),
        1 => format!("someone for {}", floors[0]),
        _ => format!("people for {}", listed(&floors)),
    }
}

/// What came of the last stop. There is nothing to say before the first.
pub fn last_stop(game: &RushGame) -> Option<String> {
    let (floor, earlier) = game.attempt().stops().split_last()?;
    let before = Trip::after(game.puzzle(), earlier);
    let now = game.trip();
    let got_out = now.count(Place::Delivered) - before.count(Place::Delivered);
    let got_in = before.count(Place::Waiting) - now.count(Place::Waiting);
    let changes = [(got_out, "out"), (got_in, "in")].into_iter().filter(|&(count, _)| count > 0);
    let changes: Vec<String> = changes.map(|(count, way)| format!("{count} got {way}")).collect();
    let to_go = game.puzzle().riders.len() - now.count(Place::Delivered);
    Some(format!("Floor {floor}: {}. {to_go} still to deliver.", listed(&changes)))
}

pub fn refusal(game: &RushGame, floor: u8) -> String {
    let trip = game.trip();
    if floor == trip.floor() {
        format!("You are already on floor {floor}.")
    } else if trip.riders(Place::Waiting, game.puzzle()).any(|rider| rider.from == floor) {
        "The car is full. Take someone to their floor first.".into()
    } else {
        format!("Nobody needs to get in or out on floor {floor} now.")
    }
}

/// The headline of a finished trip, and how it compares.
pub fn verdict(game: &RushGame, stars: Stars) -> (&'static str, String) {
    let floors = counted(game.floors(), "floor");
    let spare = game.floors() - game.best_floors();
    let headline = match stars {
        Stars::Three => return ("Perfect!", format!("{floors}. Nobody could do better.")),
        Stars::Two => "You beat the machine!",
        Stars::One => "Everyone is there!",
    };
    (headline, format!("{floors}. It can be done in {spare} fewer."))
}

/// A result to share, with none of the route in it.
pub fn result(game: &RushGame, stars: Stars, date: &str) -> String {
    let floors = counted(game.floors(), "floor");
    let look = game.look_floors();
    let best = game.best_floors();
    format!("Chalkbox rush hour {date}\n{} {floors} (the machine {look}, best possible {best})", stars.drawn())
}
