//! The elevator as an assignment.

mod examine;
mod floors;
mod mistakes;

use games::{Dice, roll};
use itertools::Itertools;
use text::quoted;

use self::mistakes::{FLAWED, RIGHT, Simulation};
use crate::{
    case::{Case, Console, Marker, Variant},
    dialogue::Dialogue,
    mistake::outputs,
    part::Part,
};

pub static MARKER: Marker = Marker {
    guidance: "You can also paste what each case printed. Each floor that the car reaches counts, and so do the \
        danger message and the error for a bad floor.",
    cases,
    right: |input, variant| printed(&RIGHT, input, variant),
    examine: |attempts| attempts.iter().map(examine::examine).collect(),
    console: Some(Console {
        parts: &[Part::Travel, Part::BadFloors, Part::Alarm, Part::Quitting],
        dialogues: &[Dialogue::Usual, Dialogue::FloorAgain],
        typed,
        wrong: |input, variant| outputs(&FLAWED, |program| printed(program, input, variant)),
        read_case,
        sample_case: "s 12 s 7 f",
    }),
};

/// A program that asks again after a bad floor is given the next floor, and no commands until then.
fn typed(input: &str, variant: Variant) -> String {
    let mut is_floor_due = false;
    let mut is_asking_again = false;
    let is_typed = |line: &&str| {
        if std::mem::replace(&mut is_floor_due, line.eq_ignore_ascii_case("s")) {
            is_asking_again = !line.parse().is_ok_and(|floor| (1..=variant.top_floor).contains(&floor));
            return true;
        }
        !is_asking_again || variant.dialogue.is_usual()
    };
    input.lines().filter(is_typed).join("\n")
}

/// Commands and floors, such as `s 12 f`. The `q` at the end is added.
fn read_case(typed: &str) -> Result<String, String> {
    let mut answers = typed.split([' ', ',', '\t', '\n']).filter(|answer| !answer.is_empty());
    let mut input = String::new();
    while let Some(command) = answers.next().map(str::to_lowercase).filter(|command| command != "q") {
        input += &match command.as_str() {
            "f" => "f\n".into(),
            "s" => match answers
                .next()
                .and_then(|floor| floor.parse::<i16>().ok())
                .filter(|floor| floor.abs_diff(0) < 1000)
            {
                Some(floor) => format!("s\n{floor}\n"),
                None => return Err("After each s, type a floor of up to three digits.".into()),
            },
            _ => return Err(format!("{} is not a command. Type s and a floor, or f.", quoted(&command))),
        };
    }
    if input.is_empty() { Err("Type s and a floor, or f.".into()) } else { Ok(input + "q") }
}

fn printed(program: &Simulation, input: &str, variant: Variant) -> String {
    program.run(input, variant).iter().map(|line| line.text() + "\n").collect()
}

/// Every case has a trip, so that the floors show whether a bad floor was really refused.
fn cases(dice: &mut Dice, variant: Variant) -> Vec<Case> {
    let top = variant.top_floor as usize;
    let within = |floor: usize| 1 + (floor - 1) % top;
    let mut cases = vec![
        Case::of_answers("The worked example", "s 5 s 3 s 3 f q"),
        Case::of_answers("Boundary: back to floor 1", "s 3 s 1 s 2 q"),
        Case::of_answers("Boundary: the top floor", &format!("s {} s {top} s {} q", top - 2, top - 1)),
        Case::of_answers("After the fire alarm, the car is on floor 1", "s 4 f s 3 q"),
        Case::of_answers("Boundary: the fire alarm on floor 1", "f s 3 q"),
        Case::of_answers("Commands in capitals", &format!("s 3 S {} F Q", top.min(6))).extra(),
        Case::of_answers("Bad input: floors just outside the building", &format!("s 3 s 0 s {} s 5 q", top + 1)),
        Case::of_answers("Bad input: a word for a floor, and an unknown command", "s 3 s ten x s 5 q").extra(),
    ];
    let ride = |dice: &mut Dice| {
        let trips: String = (0..3).map(|_| format!("s {} ", within(3 + roll(dice, 22)))).collect();
        trips + ["q", "f q"][roll(dice, 2)]
    };
    cases.extend((0..3).map(|_| Case::of_answers("Random", &ride(dice))));
    cases
}
