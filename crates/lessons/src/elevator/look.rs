//! The outline of how LOOK chooses among several calls, and its trace.

use std::ops::RangeInclusive;

use games::elevator::{
    Console, Direction, Reply,
    comparison::{Method, Problem},
};
use itertools::Itertools;

use super::shaft::{self, way};
use crate::{
    chart::outline::{Outline, Statement::*},
    trace::Trace,
};

pub static OUTLINE: Outline = Outline {
    variables: &["floor", "heading", "calls"],
    statements: &[
        Terminal("start", "Start"),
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
    happened_while_busy(console, |reply| matches!(reply, Reply::Selected(_)))
}

/// Whether the alarm ever kept the car from a floor that was called.
pub fn has_cancelled_a_trip(console: &Console) -> bool {
    happened_while_busy(console, |reply| reply == Reply::Alarmed)
}

fn happened_while_busy(console: &Console, is_wanted: fn(Reply) -> bool) -> bool {
    let mut replayed = Console::default();
    console.history().iter().any(|action| {
        let was_busy = !replayed.car().is_idle();
        is_wanted(replayed.act(action.clone())) && was_busy
    })
}

/// Traces a ride, as it really went.
pub fn trace(console: &Console) -> Trace {
    let mut replayed = Console::default();
    let mut narrator = Narrator::new(shaft::BUILDING, 1, Direction::Up);
    for action in console.history() {
        match replayed.act(action.clone()) {
            Reply::Selected(floor) => narrator.call(floor.number().into()),
            Reply::Alarmed => narrator.alarm(),
            Reply::Moved(movement) => narrator.travel(movement.direction, movement.stops),
            Reply::Nothing | Reply::AskedForFloor | Reply::Refused(_) | Reply::Quit => {}
        }
    }
    narrator.finish()
}

/// Traces the LOOK row of the schedules. A call at the start is served before the car sets off, and is left out.
pub fn trace_problem(problem: &Problem) -> Trace {
    let mut narrator = Narrator::new(0..=problem.top, problem.start, problem.direction);
    for &call in problem.calls.iter().filter(|&&call| call != problem.start) {
        narrator.call(call);
    }
    for stop in problem.journey(Method::Look).calls() {
        while narrator.floor != stop.position && !narrator.trace.is_cut {
            let direction = if stop.position > narrator.floor { Direction::Up } else { Direction::Down };
            narrator.travel(direction, narrator.floor.abs_diff(stop.position) == 1);
        }
    }
    narrator.finish()
}

struct Narrator {
    trace: Trace,
    floors: RangeInclusive<u32>,
    floor: u32,
    heading: Direction,
    calls: Vec<u32>,
}

impl Narrator {
    fn new(floors: RangeInclusive<u32>, floor: u32, heading: Direction) -> Self {
        let mut narrator = Self { trace: Trace::new(&OUTLINE), floors, floor, heading, calls: Vec::new() };
        narrator.show().step("start", &format!("The car waits on floor {floor}, with no calls."));
        narrator
    }

    fn show(&mut self) -> &mut Trace {
        self.trace
            .set("floor", self.floor)
            .set("heading", way(self.heading))
            .set("calls", self.calls.iter().join(", "));
        self.trace.draw(vec![shaft::picture(&self.floors, self.floor, &self.calls)])
    }

    fn press(&mut self, button: &str, is_alarm: bool) {
        self.trace.step("running", "There is a button to answer.").step("pressed", &format!("{button} is pressed."));
        self.trace.decide("fire", is_alarm, "It is the fire alarm.", "It is a floor’s button.");
    }

    fn call(&mut self, floor: u32) {
        self.press(&format!("Button {floor}"), false);
        let is_new = !self.calls.contains(&floor);
        let sentence = match (is_new, floor == self.floor) {
            (false, _) => format!("Floor {floor} is called already, so nothing changes."),
            (true, true) => format!("The car is passing floor {floor}, so it will stop there on the way back."),
            (true, false) => format!("Button {floor} lights up."),
        };
        if is_new {
            self.calls.push(floor);
        }
        self.show().step("call", &sentence);
    }

    fn alarm(&mut self) {
        self.press("The fire alarm", true);
        let is_above = self.floor > 1;
        self.calls = if is_above { vec![1] } else { Vec::new() };
        let sentence = if is_above { "The car must go to floor 1." } else { "The car is on floor 1 already." };
        self.show().step("alarm", &format!("Every other call is cancelled. {sentence}"));
    }

    fn travel(&mut self, direction: Direction, stops: bool) {
        let way = way(direction);
        let side = if direction == Direction::Up { "above" } else { "below" };
        let reached = if direction == Direction::Up { self.floor + 1 } else { self.floor - 1 };
        self.trace
            .step("running", "Calls remain.")
            .step("pressed", "No button is pressed, so the car gets on with its calls.");
        let ahead = format!("There is a call {side}, so the car keeps heading {way}.");
        if self.trace.decide("none", self.heading != direction, "No call lies the way that the car is heading.", &ahead)
        {
            self.heading = direction;
            self.show().step("turn", &format!("The car now heads {way}."));
        }
        self.floor = reached;
        self.show().step("travel", &format!("The car goes {way} to floor {reached}."));
        if self.trace.decide("called", stops, "This floor is called.", "This floor is not called.") {
            self.calls.retain(|&call| call != reached);
            self.show().step("ding", "The car stops, and its doors open.");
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
