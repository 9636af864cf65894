//! The elevator as an assignment.

mod mistakes;
mod output;

use self::mistakes::{PROGRAMS, Program, RIGHT};
use super::{Case, Exercise, facts::Game};
use crate::rules::{Dice, roll};

static GAME: Game<Program> = Game {
    right: RIGHT,
    catalogue: &PROGRAMS,
    run: Program::run,
    read: output::read,
    if_unread: "No floors were found in this. It needs each floor that the car passes, as in “Going up..2..3”.",
};

pub static EXERCISE: Exercise = Exercise {
    program: "elevator",
    guidance: "The floors that the car passes count, and so do “up” and “down” if they are printed. Messages do not.",
    has_console_format: true,
    cases,
    right: |input| GAME.right(input),
    wrong: |input| GAME.wrong(input),
    mark: |input, printed| GAME.mark(input, printed),
};

/// Each has a trip, so that what came of a refusal shows in the floors.
fn cases(dice: &mut Dice) -> Vec<Case> {
    let mut cases = vec![
        Case::of_answers("The worked example", "s 5 s 3 s 3 f q"),
        Case::of_answers("Boundary: back to floor 1", "s 3 s 1 s 2 q"),
        Case::of_answers("Boundary: floor 100", "s 98 s 100 s 99 q"),
        Case::of_answers("After the fire alarm, the car is on floor 1", "s 4 f s 3 q"),
        Case::of_answers("Boundary: the fire alarm on floor 1", "f s 3 q"),
        Case::of_answers("Commands in capitals", "s 3 S 6 F Q"),
        Case::of_answers("Bad input: floors 0 and 101", "s 3 s 0 s 101 s 5 q"),
        Case::of_answers("Bad input: a word for a floor, and an unknown command", "s 3 s ten x s 5 q"),
    ];
    let ride = |dice: &mut Dice| {
        let trips: String = (0..3).map(|_| format!("s {} ", 3 + roll(dice, 22))).collect();
        trips + ["q", "f q"][roll(dice, 2)]
    };
    cases.extend((0..3).map(|_| Case::of_answers("Random", &ride(dice))));
    cases
}
