//! The assignment of the elevator.

use super::{handout::Assignment, statements::*};

pub static ASSIGNMENT: Assignment = Assignment {
    specification: "\
        Model an elevator in a building whose floors are 1 to 100. The car starts on floor 1.\n\
        Write a class Elevator. Its method selectFloor asks for a floor, and refuses one outside 1 to 100 with a \
        message. Otherwise the car travels there, and names each floor that it reaches.\n\
        Its method fireAlarm prints a danger message, and takes the car to floor 1.\n\
        Write a class ElevatorDriver, whose menu takes s to select a floor and f for the fire alarm, and loops \
        until q.",
    plan: &[
        START,
        act("run()"),
        STOP,
        method("run()"),
        act("Make an elevator on floor 1"),
        act("command = askCommand()"),
        repeat_while(
            "command is not q",
            &[
                when(
                    "command is s",
                    &[act("selectFloor()")],
                    &[when("command is f", &[act("fireAlarm()")], &[io("Say that it is invalid")])],
                ),
                act("command = askCommand()"),
            ],
        ),
        io("Say goodbye"),
        RETURN,
        method("askCommand()"),
        io("Show the menu, and read a line"),
        returns("Return it in lower case"),
        method("selectFloor()"),
        act("target = askFloor()"),
        act("goTo(target)"),
        RETURN,
        method("askFloor()"),
        io("Ask for a floor"),
        when("it is 1 to 9 digits", &[act("number = its value")], &[act("number = 0")]),
        returns("Return number"),
        method("fireAlarm()"),
        io("Say “Danger!”"),
        when("floor > 1", &[act("goTo(1)")], &[]),
        RETURN,
        method("goTo(target)"),
        when(
            "target is not 1 to 100",
            &[io("Say that it is invalid")],
            &[when(
                "target = floor",
                &[io("Say “already there”")],
                &[
                    io("Say “Going up” or “down”"),
                    repeat_while("floor ≠ target", &[act("Move one floor, and say it")]),
                    io("Say “Ding!”"),
                ],
            )],
        ),
        RETURN,
    ],
    sample_run: include_str!("elevator.txt"),
};
