//! The elevator as an assignment.

mod examine;
mod floors;
mod mistakes;

use games::{Dice, roll};

use self::mistakes::{FLAWED, RIGHT, Simulation};
use crate::{
    case::{Case, Marker, Variant},
    mistake::outputs,
};

pub static MARKER: Marker = Marker {
    guidance: "You can also paste what each case printed. Each floor that the car reaches counts, and so do the \
        danger message and the error for a bad floor.",
    has_console_format: true,
    cases,
    right: |input, variant| printed(&RIGHT, input, variant),
    wrong: |input, variant| outputs(&FLAWED, |program| printed(program, input, variant)),
    examine: examine::examine,
};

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
