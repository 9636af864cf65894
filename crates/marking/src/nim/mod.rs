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
use itertools::Itertools;
use text::quoted;

use self::mistakes::{FLAWED, RIGHT};
use crate::{
    case::{Case, Console, Marker, Variant},
    dialogue::Dialogue,
    mistake::outputs,
    part::Part,
};

pub static MARKER: Marker = Marker {
    guidance: "You can also paste what each case printed. The computer’s moves count, or else the stones that are \
        left, and so does who wins.",
    cases,
    right: |input, _| RIGHT.run(input, Variant::USUAL).printed,
    examine: examine::examine,
    console: Some(Console {
        parts: &[Part::Strategy, Part::Winner, Part::BadInput, Part::PlayingAgain],
        dialogues: &[Dialogue::Usual, Dialogue::FirstY, Dialogue::FirstYes, Dialogue::FirstOne],
        typed,
        wrong: |input, variant| outputs(&FLAWED, |program| program.run(&typed(input, variant), variant).printed),
        read_case,
        sample_case: "8 1 2 1",
    }),
};

/// A program that asks who goes first does so after each pile that it accepts.
fn typed(input: &str, variant: Variant) -> String {
    let pile_lines = RIGHT.run(input, Variant::USUAL).pile_lines;
    let with_answer =
        |(number, line)| [Some(line), variant.dialogue.to_go_first().filter(|_| pile_lines.contains(&number))];
    input.lines().enumerate().flat_map(with_answer).flatten().join("\n")
}

/// A pile and the player's moves, such as `8 1 2 1`, and perhaps `y` and another game. The `n` at the end is added.
fn read_case(typed: &str) -> Result<String, String> {
    let mut answers = typed.split([' ', ',', '\t', '\n']).filter(|answer| !answer.is_empty()).collect_vec();
    answers.pop_if(|last| ["n", "no"].contains(last));
    let is_answer =
        |answer: &str| answer.parse::<i32>().is_ok() || ["y", "yes"].contains(&answer.to_lowercase().as_str());
    if let Some(answer) = answers.iter().find(|answer| !is_answer(answer)) {
        return Err(format!("{} is not a pile, a move or y.", quoted(answer)));
    }
    let input = answers.iter().chain(&["n"]).join("\n");
    let played = RIGHT.run(&input, Variant::USUAL);
    match played.turns.last() {
        None => Err("Type a pile, and then each of the player’s moves.".into()),
        Some(turn) if turn.stones > turn.take => {
            Err(format!("The game is not over: {} left.", turn.stones - turn.take))
        }
        Some(_) if played.last_line != Some(answers.len()) => {
            Err("There are answers after the last game has ended.".into())
        }
        Some(_) => Ok(input),
    }
}

fn cases(dice: &mut Dice, _: Variant) -> Vec<Case> {
    let case = Case::of_answers;
    let mut cases = vec![
        case("The worked example", "10 1 2 1 1 n"),
        case("Boundary: a single stone", "1 1 n"),
        case("Boundary: the smallest pile that you can win", "2 1 n"),
        case("A win, by always leaving one more than a multiple of 3", "9 2 2 2 n"),
        case("Playing again, after “yes” and after “Y”", "1 1 yes 2 1 Y 3 1 1 no"),
        case("Bad input: piles of 0, −4 and “ten” are asked for again", "0 -4 ten 5 1 2 n").extra(),
        case("Bad input: moves of 3 and “two” cost no turn", "7 3 two 1 1 1 n").extra(),
        case("Bad input: a move of 0 costs no turn", "6 0 2 2 n"),
        case("Bad input: two stones when only one is left", "4 1 2 1 y 2 1 n"),
    ];
    cases.extend((0..3).map(|_| case("Random", &random_game(dice))));
    cases.extend([
        case("Bad input: piles of 0 and −4 are asked for again", "0 -4 8 2 1 1 n"),
        case("Bad input: a move of 3 costs no turn", "7 3 1 1 1 n"),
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
