//! The elevator's outline, and its trace.

use super::{Action, Console, Direction, Mode, Movement, Refusal, Reply, schedule::write_calls};
use crate::games::{
    text::clipped,
    trace::{Outline, Statement::*, Trace},
};

pub static OUTLINE: Outline = Outline {
    variables: &["floor", "calls", "command"],
    statements: &[
        Terminal("start", "Start on floor 1"),
        While(
            "running",
            "not quit, or calls remain",
            &[If(
                "waiting",
                "a command has come",
                &[If(
                    "select",
                    "it selects a floor",
                    &[If(
                        "valid",
                        "that floor is allowed",
                        &[Do("call", "Add it to the calls")],
                        &[InOut("refuse", "Say why not")],
                    )],
                    &[If(
                        "fire",
                        "it is the fire alarm",
                        &[InOut("alarm", "Warn, and call floor 1 alone")],
                        &[InOut("other", "Quit on q, or say it is invalid")],
                    )],
                )],
                &[
                    Do("travel", "Move a floor toward the next call"),
                    If("called", "this floor is called", &[InOut("ding", "Ding, and clear the call")], &[]),
                ],
            )],
        ),
        Terminal("stop", "Stop"),
    ],
};

/// Traces the commands so far, or the worked example when there are none.
pub fn trace(console: &Console) -> Trace {
    if !console.history().is_empty() {
        return replay(console.history());
    }
    let mut example = Console::default();
    for line in ["s", "5", "s", "3", "s", "3", "s", "101", "f", "x", "q"] {
        example.act(Action::Type(line.into()));
        example.settle();
    }
    replay(example.history()).into_example()
}

fn replay(history: &[Action]) -> Trace {
    let mut console = Console::default();
    let mut trace = Trace::new(&OUTLINE);
    trace.set("floor", &console.car().floor()).step("start", "The car waits on floor 1, with no calls.");
    for action in history {
        let reply = console.act(action.clone());
        if matches!(reply, Reply::Nothing | Reply::AskedForFloor) {
            continue;
        }
        trace.step("running", "The elevator is in service.");
        let calls = write_calls(console.car().calls());
        if let Reply::Moved(movement) = reply {
            travel(&mut trace, movement, &calls);
        } else {
            command(&mut trace, action, reply, &calls);
        }
    }
    if console.mode() == Mode::Quit && console.car().is_idle() {
        trace
            .step("running", "The user has quit, and no calls remain.")
            .step("stop", "The elevator is out of service.");
    } else {
        trace.step("running", &format!("The car is at floor {}, and that is all so far.", console.car().floor()));
    }
    trace
}

fn travel(trace: &mut Trace, movement: Movement, calls: &str) {
    let way = if movement.direction == Direction::Up { "up" } else { "down" };
    trace.step("waiting", "No command has come, so the car gets on with its calls.");
    trace.set("floor", &movement.reached).step("travel", &format!("The car goes {way} to floor {}.", movement.reached));
    if trace.decide("called", movement.stops, "This floor was called.", "Nobody called this floor.") {
        trace.set("calls", &calls).step("ding", "The car stops, and its doors open.");
    }
}

fn command(trace: &mut Trace, action: &Action, reply: Reply, calls: &str) {
    let is_selection = !matches!(reply, Reply::Alarmed | Reply::Quit | Reply::Refused(Refusal::UnknownCommand));
    let command = match action {
        Action::Type(line) if is_selection => format!("s {}", clipped(line.trim(), 20)),
        Action::Type(line) => clipped(line.trim(), 20),
        Action::Press(floor) => format!("s {floor}"),
        Action::Alarm | Action::Tick => "f".into(),
    };
    trace.set("command", &command).step("waiting", "A command has come, from the menu or the panel.");
    if trace.decide("select", is_selection, "It selects a floor.", "It does not select a floor.") {
        let is_allowed = matches!(reply, Reply::Selected(_));
        trace.decide("valid", is_allowed, "It is another floor from 1 to 100, with no alarm on.", "It is not allowed.");
    } else {
        trace.decide("fire", reply == Reply::Alarmed, "It is the fire alarm.", "It is not the fire alarm.");
    }
    trace.set("calls", &calls);
    match reply {
        Reply::Selected(floor) => trace.step("call", &format!("Button {floor} lights up.")),
        Reply::Refused(refusal) => trace.step(if is_selection { "refuse" } else { "other" }, &refusal.to_string()),
        Reply::Alarmed => trace.step("alarm", "Every call is cancelled, and the car must end on floor 1."),
        _ => trace.step("other", "The user quits."),
    };
}
