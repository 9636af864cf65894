//! Puts a trip into words.

use games::{
    elevator::rush::{Place, Rider, Session, Trip},
    stars::Stars,
};
use text::{listed, number::counted};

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
pub fn last_stop(session: &Session) -> Option<String> {
    let (floor, earlier) = session.attempt().stops().split_last()?;
    let before = Trip::after(session.puzzle(), earlier);
    let now = session.trip();
    let got_out = now.count(Place::Delivered) - before.count(Place::Delivered);
    let got_in = before.count(Place::Waiting) - now.count(Place::Waiting);
    let changes = [(got_out, "out"), (got_in, "in")].into_iter().filter(|&(count, _)| count > 0);
    let changes: Vec<String> = changes.map(|(count, way)| format!("{count} got {way}")).collect();
    let to_go = session.puzzle().riders.len() - now.count(Place::Delivered);
    Some(format!("Floor {floor}: {}. {to_go} still to deliver.", listed(&changes)))
}

pub fn refusal(session: &Session, floor: u8) -> String {
    let trip = session.trip();
    if floor == trip.floor() {
        format!("You are already on floor {floor}.")
    } else if trip.riders(Place::Waiting, session.puzzle()).any(|rider| rider.from == floor) {
        "The car is full. Take someone to their floor first.".into()
    } else {
        format!("Nobody needs to get in or out on floor {floor} now.")
    }
}

/// The headline of a finished trip, and how it compares.
pub fn verdict(session: &Session, stars: Stars) -> (&'static str, String) {
    let floors = counted(session.floors(), "floor");
    let spare = session.floors() - session.best_floors();
    let headline = match stars {
        Stars::Three => return ("Perfect!", format!("{floors}. Nobody could do better.")),
        Stars::Two => "You beat the machine!",
        Stars::One => "Everyone is there!",
    };
    (headline, format!("{floors}. It can be done in {spare} fewer."))
}

/// A result to share, with none of the route in it.
pub fn result(session: &Session, stars: Stars, date: &str) -> String {
    let floors = counted(session.floors(), "floor");
    let look = session.look_floors();
    let best = session.best_floors();
    format!("Chalkbox rush hour {date}\n{} {floors} (the machine {look}, best possible {best})", stars.drawn())
}
