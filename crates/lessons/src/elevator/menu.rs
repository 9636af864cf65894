//! The exercise's outline, which is a menu loop and two methods, and its trace.

use games::elevator::{Action, Command, Console, Controller, Floor, Mode, Refusal, Reply};
use text::{clipped, quoted};

use super::shaft;
use crate::{
    chart::outline::{Outline, Statement::*},
    trace::{Trace, as_the_code_reads},
};

pub const EXAMPLE: [&str; 11] = ["s", "5", "s", "3", "s", "3", "s", "101", "f", "x", "q"];

pub static OUTLINE: Outline = Outline {
    variables: &["floor", "command", "target"],
    statements: &[
        Terminal("start", "Start on floor 1"),
        InOut("read", "Read a command"),
        While(
            "running",
            "command is not q",
            &[
                If(
                    "select",
                    "command is s",
                    &[InOut("ask", "Read the target floor"), Do("call_select", "goTo(target)")],
                    &[If(
                        "fire",
                        "command is f",
                        &[Do("call_alarm", "fireAlarm()")],
                        &[InOut("other", "Say that it is invalid")],
                    )],
                ),
                InOut("next", "Read the next command"),
            ],
        ),
        Terminal("stop", "Stop"),
        Terminal("select_floor", "goTo(target)"),
        If(
            "outside",
            "target is not 1 to 100",
            &[InOut("refuse", "Say that it is invalid")],
            &[If(
                "same",
                "target = floor",
                &[InOut("already", "Say “already there”")],
                &[
                    InOut("going", "Say “Going up” or “down”"),
                    While("travel", "floor ≠ target", &[Do("move", "Move one floor, and say it")]),
                    InOut("ding", "Say “Ding!”"),
                ],
            )],
        ),
        Terminal("selected", "Return"),
        Terminal("fire_alarm", "fireAlarm()"),
        InOut("danger", "Say “Danger!”"),
        If("above", "floor > 1", &[Do("call_down", "goTo(1)")], &[]),
        Terminal("alarmed", "Return"),
    ],
};

/// Traces the commands so far, or the worked example when there are none. As in the exercise, each trip ends before
/// the next command is read.
pub fn trace(console: &Console) -> Trace {
    match typed_lines(console.history()) {
        lines if lines.is_empty() => replay(&EXAMPLE.map(String::from)).into_example(),
        lines => replay(&lines),
    }
}

/// Turns a ride into lines typed at the menu. For example, pressing button 5 becomes `s` and `5`.
fn typed_lines(history: &[Action]) -> Vec<String> {
    let mut console = Console::default();
    let mut lines = Vec::new();
    for action in history {
        let was_asked = console.mode() == Mode::Floor;
        match (action, console.act(action.clone())) {
            (Action::Tick, _) | (_, Reply::Nothing | Reply::AskedForFloor | Reply::Refused(Refusal::Alarm)) => {}
            (Action::Type(line), _) if was_asked => lines.extend(["s".into(), line.clone()]),
            (Action::Type(line), _) => lines.push(line.clone()),
            (Action::Press(floor), _) => lines.extend(["s".into(), floor.to_string()]),
            (Action::Alarm, _) => lines.push("f".into()),
        }
    }
    if console.mode() == Mode::Floor {
        lines.push("s".into());
    }
    lines
}

fn replay(lines: &[String]) -> Trace {
    let mut narrator = Narrator { trace: Trace::new(&OUTLINE), controller: Controller::default() };
    narrator.show().step("start", "The car waits on floor 1.");
    let mut reading = "read";
    for line in lines {
        let shown = clipped(line.trim(), 20);
        let mode = narrator.controller.mode();
        let reply = narrator.controller.act(Command::read(line, mode));
        if mode == Mode::Floor {
            let target = line.parse::<Floor>().map_or(as_the_code_reads(line, 9), |floor| floor.number().into());
            narrator.trace.set("target", target).step("ask", &format!("The user types {}.", quoted(&shown)));
            narrator.trace.step("call_select", "goTo is called.");
            narrator.go_to(reply);
            narrator.trace.step("call_select", "The program goes on from the call.").set("target", "");
        } else {
            narrator.trace.set("command", shown.to_lowercase());
            narrator.trace.step(reading, &format!("The user types {}.", quoted(&shown)));
            narrator.obey(reply);
        }
        reading = "next";
    }
    match narrator.controller.mode() {
        Mode::Menu => narrator.trace.step(reading, "The menu is waiting for a command."),
        Mode::Floor => narrator.trace.step("ask", "The menu is waiting for a floor."),
        Mode::Quit => narrator.trace.step("stop", "The elevator is out of service."),
    };
    narrator.trace
}

struct Narrator {
    trace: Trace,
    controller: Controller,
}

impl Narrator {
    fn floor(&self) -> Floor {
        self.controller.car().floor()
    }

    fn show(&mut self) -> &mut Trace {
        let floor = self.floor();
        self.trace.set("floor", floor).draw(vec![shaft::picture(&shaft::BUILDING, floor.number().into(), &[])])
    }

    fn obey(&mut self, reply: Reply) {
        let goes_on = reply != Reply::Quit;
        if !self.trace.decide("running", goes_on, "It is not q, so the loop goes on.", "It is q, so the loop ends.") {
            return;
        }
        if self.trace.decide("select", reply == Reply::AskedForFloor, "It is s, so a floor is needed.", "It is not s.")
        {
            return;
        }
        if self.trace.decide("fire", reply == Reply::Alarmed, "It is f, the fire alarm.", "It is not f.") {
            self.fire_alarm();
        } else {
            self.trace.step("other", &Refusal::UnknownCommand.to_string());
        }
    }

    fn fire_alarm(&mut self) {
        self.trace.step("call_alarm", "fireAlarm is called.").step("fire_alarm", "fireAlarm begins.");
        self.trace.step("danger", Console::DANGER);
        let is_above = self.floor() > Floor::GROUND;
        let sentence = format!("The car is on floor {}.", self.floor());
        if self.trace.decide("above", is_above, &sentence, "The car is on floor 1 already.") {
            self.trace.step("call_down", "goTo is called.").set("target", Floor::GROUND);
            self.go_to(Reply::Selected(Floor::GROUND));
            self.trace.set("target", "").step("call_down", "The program goes on from the call.");
        }
        self.trace.step("alarmed", "fireAlarm has finished.").step("call_alarm", "The menu goes on from the call.");
    }

    fn go_to(&mut self, reply: Reply) {
        self.trace.step("select_floor", "goTo begins.");
        let is_outside = matches!(reply, Reply::Refused(Refusal::InvalidFloor(_)));
        self.trace.decide("outside", is_outside, "There is no such floor.", "It is a floor from 1 to 100.");
        match reply {
            Reply::Selected(target) => self.travel(target),
            Reply::Refused(refusal) if is_outside => _ = self.trace.step("refuse", &refusal.to_string()),
            _ => {
                let sentence = Refusal::AlreadyThere(self.floor()).to_string();
                self.trace.step("same", "The car is there now.").step("already", &sentence);
            }
        }
        self.trace.step("selected", "goTo has finished.");
    }

    fn travel(&mut self, target: Floor) {
        self.trace.step("same", &format!("The car is on floor {}, not {target}.", self.floor()));
        self.trace.step(
            "going",
            if target > self.floor() { "The target is above: going up." } else { "The target is below: going down." },
        );
        while !self.controller.car().is_idle() {
            if let Reply::Moved(movement) = self.controller.act(Command::Tick) {
                let way = shaft::way(movement.direction);
                self.trace.step("travel", &format!("The car has not reached floor {target}."));
                self.show().step("move", &format!("The car goes {way} to floor {}.", movement.reached));
            }
        }
        self.trace
            .step("travel", &format!("The car has reached floor {target}."))
            .step("ding", "Ding! The doors open.");
    }
}
