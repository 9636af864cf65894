//! Nim as an assignment.

mod examine;
mod mistakes;
mod moves;
mod winners;

use games::{
    Dice,
    nim::{Rules, strategy::perfect_move},
    roll,
};

use self::mistakes::{FLAWED, RIGHT};
use crate::{
    case::{Case, Marker, Variant},
    mistake::outputs,
};

pub static MARKER: Marker = Marker {
    guidance: "You can also paste what each case printed. The computer’s moves count, or else the stones that are \
        left, and so does who wins.",
    has_console_format: true,
    cases,
    right: |input, variant| RIGHT.run(input, variant).printed,
    wrong: |input, variant| outputs(&FLAWED, |program| program.run(input, variant).printed),
    examine: examine::examine,
};

fn cases(dice: &mut Dice, variant: Variant) -> Vec<Case> {
    // A slash follows each pile that is accepted, which is where a program may ask who goes first.
    let after_pile = variant.go_first.answer().map_or(" ".into(), |answer| format!(" {answer} "));
    let case = |purpose, answers: &str| Case::of_answers(purpose, &answers.replace('/', &after_pile));
    let mut cases = vec![
        case("The worked example", "10/1 2 1 1 n"),
        case("Boundary: a single stone", "1/1 n"),
        case("Boundary: the smallest pile that you can win", "2/1 n"),
        case("A win, by always leaving one more than a multiple of 3", "9/2 2 2 n"),
        case("Playing again, after “yes” and after “Y”", "1/1 yes 2/1 Y 3/1 1 no"),
        case("Bad input: piles of 0, −4 and “ten” are asked for again", "0 -4 ten 5/1 2 n").extra(),
        case("Bad input: moves of 3 and “two” cost no turn", "7/3 two 1 1 1 n").extra(),
        case("Bad input: a move of 0 costs no turn", "6/0 2 2 n"),
        case("Bad input: two stones when only one is left", "4/1 2 1 y 2/1 n"),
    ];
    cases.extend((0..3).map(|_| case("Random", &random_game(dice).replacen(' ', "/", 1))));
    cases.extend([
        case("Bad input: piles of 0 and −4 are asked for again", "0 -4 8/2 1 1 n"),
        case("Bad input: a move of 3 costs no turn", "7/3 1 1 1 n"),
    ]);
    cases
}

fn random_game(dice: &mut Dice) -> String {
    let mut stones = 8 + roll(dice, 10) as u32;
    let mut answers = stones.to_string();
    while stones > 0 {
        let take = stones.min(1 + roll(dice, 2) as u32);
        answers += &format!(" {take}");
        stones -= take;
        stones = stones.saturating_sub(perfect_move(&[stones], Rules::default()).take);
    }
    answers + " n"
}
