//! The elevator at a console, and versions of it that each have one mistake.

use std::ops::Range;

use games::elevator::{Console, Refusal};

use crate::{case::Variant, mistake::Flawed};

/// The program, with a field for each part that a beginner may get wrong.
pub struct Simulation {
    command: fn(&str) -> String,
    /// Takes the selected floor and the top floor.
    is_floor: fn(i32, i32) -> bool,
    /// The floors that are printed on the way from one to another, from the lowest.
    going_up: fn(i32, i32) -> Range<i32>,
    going_down: fn(i32, i32) -> Range<i32>,
    word_for_down: &'static str,
    /// Takes the floors that a trip went from and to, and gives the floor that the program stores.
    after_a_trip: fn(i32, i32) -> i32,
    after_the_alarm: fn(i32, i32) -> i32,
    exit_floor: i32,
}

pub const RIGHT: Simulation = Simulation {
    command: str::to_ascii_lowercase,
    is_floor: |floor, top| (1..=top).contains(&floor),
    going_up: |from, to| from + 1..to + 1,
    going_down: |from, to| to..from,
    word_for_down: "down",
    after_a_trip: |_, to| to,
    after_the_alarm: |_, to| to,
    exit_floor: 1,
};

/// A line that a program prints.
#[derive(Clone, PartialEq, Eq)]
pub enum Line {
    Trip { way: &'static str, from: i32, floors: Vec<i32> },
    AlreadyThere(i32),
    BadFloor { top: i32 },
    BadCommand,
    Danger,
}

impl Line {
    pub fn text(&self) -> String {
        match self {
            Self::Trip { way, floors, .. } => {
                let floors: String = floors.iter().map(|floor| format!("..{floor}")).collect();
                format!("Going {way}{floors}..Ding!")
            }
            Self::AlreadyThere(floor) => format!("You are already on floor {floor}."),
            Self::BadFloor { top } => format!("Invalid floor selection - must be between 1 and {top}."),
            Self::BadCommand => Refusal::UnknownCommand.to_string(),
            Self::Danger => Console::DANGER.into(),
        }
    }
}

impl Simulation {
    /// Plays `input` until it ends or tells the program to stop.
    pub fn run(&self, input: &str, variant: Variant) -> Vec<Line> {
        let top = variant.top_floor as i32;
        let mut lines = input.lines();
        let mut output = Vec::new();
        let mut floor = 1;
        while let Some(line) = lines.next() {
            match (self.command)(line).as_str() {
                "s" => match lines.next().and_then(|line| line.parse::<i16>().ok()).map(i32::from) {
                    Some(to) if (self.is_floor)(to, top) && to == floor => output.push(Line::AlreadyThere(floor)),
                    Some(to) if (self.is_floor)(to, top) => {
                        output.push(self.trip(floor, to));
                        floor = (self.after_a_trip)(floor, to);
                    }
                    _ => output.push(Line::BadFloor { top }),
                },
                "f" => {
                    output.push(Line::Danger);
                    if floor != self.exit_floor {
                        output.push(self.trip(floor, self.exit_floor));
                    }
                    floor = (self.after_the_alarm)(floor, 1);
                }
                "q" => break,
                _ => output.push(Line::BadCommand),
            }
        }
        output
    }

    fn trip(&self, from: i32, to: i32) -> Line {
        if to > from {
            Line::Trip { way: "up", from, floors: (self.going_up)(from, to).collect() }
        } else {
            Line::Trip { way: self.word_for_down, from, floors: (self.going_down)(from, to).rev().collect() }
        }
    }
}

pub static FLAWED: [Flawed<Simulation>; 10] = [
    Flawed {
        name: "The top floor is refused",
        advice: "Compare the floor with the top one by <=, not <.",
        program: Simulation { is_floor: |floor, top| (1..top).contains(&floor), ..RIGHT },
    },
    Flawed {
        name: "Floor 1 is refused",
        advice: "Accept a floor that is >= 1, not > 1.",
        program: Simulation { is_floor: |floor, top| (2..=top).contains(&floor), ..RIGHT },
    },
    Flawed {
        name: "Floors outside the building are accepted",
        advice: "Refuse a floor that is too low or too high. With “and” between the two, the test is never true.",
        program: Simulation { is_floor: |_, _| true, ..RIGHT },
    },
    Flawed {
        name: "The floor that the car stops at is not printed",
        advice: "The loop stops one short. Let it reach the floor that was selected.",
        program: Simulation { going_up: |from, to| from + 1..to, going_down: |from, to| to + 1..from, ..RIGHT },
    },
    Flawed {
        name: "No floors are printed on the way down",
        advice: "The loop for going down must count down: step by −1, and turn its test around.",
        program: Simulation { going_down: |from, to| from + 1..to + 1, ..RIGHT },
    },
    Flawed {
        name: "It says “up” on the way down",
        advice: "Choose the word by comparing the selected floor with the present one.",
        program: Simulation { word_for_down: "up", ..RIGHT },
    },
    Flawed {
        name: "The car forgets its floor after a trip",
        advice: "Store the new floor where the next trip will find it, and not in a variable of the method’s own.",
        program: Simulation { after_a_trip: |from, _| from, ..RIGHT },
    },
    Flawed {
        name: "The car’s floor is not set to 1 after the fire alarm",
        advice: "Change the present floor in the fire alarm too, or let it call the method that travels.",
        program: Simulation { after_the_alarm: |from, _| from, ..RIGHT },
    },
    Flawed {
        name: "The fire alarm goes down to floor 0",
        advice: "The lowest floor is 1, so stop the loop there.",
        program: Simulation { exit_floor: 0, ..RIGHT },
    },
    Flawed {
        name: "Commands in capitals are refused",
        advice: "Make the command small letters before comparing it.",
        program: Simulation { command: str::to_string, ..RIGHT },
    },
];
