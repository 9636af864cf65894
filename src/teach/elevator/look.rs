//! The outline of how LOOK chooses among several calls, and its trace.

use super::shaft;
use crate::{
    rules::elevator::{Console, Direction, Elevator, Floor, Movement, Reply, calls::write_calls},
    teach::trace::{Outline, Statement::*, Trace},
};

pub static OUTLINE: Outline = Outline {
    variables: &["floor", "heading", "calls"],
    statements: &[
        Terminal("start", "Start, heading up"),
        While(
            "running",
            "there is work to do",
            &[If(
                "pressed",
                "a button is pressed",
                &[If(
                    "fire",
                    "it is the fire alarm",
                    &[Do("alarm", "Make floor 1 the only call")],
                    &[Do("call", "Call that floor")],
                )],
                &[
                    If("none", "no call lies ahead", &[Do("turn", "Turn around")], &[]),
                    Do("travel", "Move one floor"),
                    If("called", "this floor is called", &[InOut("ding", "Ding, and clear the call")], &[]),
                ],
            )],
        ),
        Terminal("stop", "Stop"),
    ],
};

/// Whether a floor was ever selected while another was waiting.
pub fn has_queued(console: &Console) -> bool {
    let mut replayed = Console::default();
    console.history().iter().any(|action| {
        let was_busy = !replayed.car().is_idle();
        matches!(replayed.act(action.clone()), Reply::Selected(_)) && was_busy
    })
}

/// Traces a ride, as it really went.
pub fn trace(console: &Console) -> Trace {
    let mut replayed = Console::default();
    let mut narrator = Narrator::at(Floor::GROUND);
    for action in console.history() {
        match replayed.act(action.clone()) {
            Reply::Selected(floor) => narrator.call(floor, replayed.car()),
            Reply::Alarmed => narrator.alarm(replayed.car()),
            Reply::Moved(movement) => narrator.travel(movement, replayed.car()),
            Reply::Nothing | Reply::AskedForFloor | Reply::Refused(_) | Reply::Quit => {}
        }
    }
    narrator.finish()
}

/// Traces a car that has all of some calls before it sets off.
pub fn trace_calls(start: Floor, calls: &[Floor]) -> Trace {
    let mut car = Elevator::at(start);
    let mut narrator = Narrator::at(start);
    for &floor in calls {
        if car.select_floor(floor).is_ok() {
            narrator.call(floor, &car);
        }
    }
    while !car.is_idle() {
        if let Some(movement) = car.tick() {
            narrator.travel(movement, &car);
        }
    }
    narrator.finish()
}

struct Narrator {
    trace: Trace,
    heading: Direction,
    /// As they were before what is being told.
    calls: Vec<Floor>,
}

impl Narrator {
    fn at(floor: Floor) -> Self {
        let mut narrator = Self { trace: Trace::new(&OUTLINE), heading: Direction::Up, calls: Vec::new() };
        narrator
            .show(floor)
            .set("heading", &"up")
            .step("start", &format!("The car waits on floor {floor}, with no calls."));
        narrator
    }

    fn show(&mut self, floor: Floor) -> &mut Trace {
        self.trace
            .set("floor", &floor)
            .set("calls", &write_calls(&self.calls))
            .draw(vec![shaft::picture(floor, &self.calls)])
    }

    fn take_calls(&mut self, car: &Elevator) -> &mut Trace {
        self.calls = car.calls().into();
        self.show(car.floor())
    }

    fn press(&mut self, button: &str, is_alarm: bool) {
        self.trace.step("running", "There is a button to answer.").step("pressed", &format!("{button} is pressed."));
        self.trace.decide("fire", is_alarm, "It is the fire alarm.", "It is a floor’s button.");
    }

    fn call(&mut self, floor: Floor, car: &Elevator) {
        self.press(&format!("Button {floor}"), false);
        let sentence = match (self.calls.contains(&floor), floor == car.floor()) {
            (true, _) => format!("Floor {floor} is called already, so nothing changes."),
            (false, true) => format!("The car is passing floor {floor}, so it will stop there on the way back."),
            (false, false) => format!("Button {floor} lights up."),
        };
        self.take_calls(car).step("call", &sentence);
    }

    fn alarm(&mut self, car: &Elevator) {
        self.press("The fire alarm", true);
        let sentence = if car.is_idle() { "The car is on floor 1 already." } else { "The car must go to floor 1." };
        self.take_calls(car).step("alarm", &format!("Every other call is cancelled. {sentence}"));
    }

    fn travel(&mut self, Movement { direction, reached, stops, .. }: Movement, car: &Elevator) {
        let (way, side) = if direction == Direction::Up { ("up", "above") } else { ("down", "below") };
        self.trace
            .step("running", "Calls remain.")
            .step("pressed", "No button is pressed, so the car gets on with its calls.");
        let is_turning = std::mem::replace(&mut self.heading, direction) != direction;
        let ahead = format!("There is a call {side}, so the car keeps heading {way}.");
        if self.trace.decide("none", is_turning, "No call lies the way that the car is heading.", &ahead) {
            self.trace.set("heading", &way).step("turn", &format!("The car now heads {way}."));
        }
        self.show(reached).step("travel", &format!("The car goes {way} to floor {reached}."));
        if self.trace.decide("called", stops, "This floor is called.", "This floor is not called.") {
            self.take_calls(car).step("ding", "The car stops, and its doors open.");
        }
    }

    fn finish(mut self) -> Trace {
        if self.calls.is_empty() {
            self.trace.step("running", "No calls remain.").step("stop", "The car waits where it is.");
        } else {
            self.trace.step("running", "Calls remain.");
        }
        self.trace
    }
}
