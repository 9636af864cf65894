//! Nim as an assignment.

mod mistakes;
mod output;

use self::mistakes::{PROGRAMS, Program, RIGHT};
use super::{Case, Exercise, facts::Game};
use crate::rules::{
    Dice,
    nim::{Rules, strategy::perfect_move},
    roll,
};

static GAME: Game<Program> = Game {
    right: RIGHT,
    catalogue: &PROGRAMS,
    run: Program::run,
    read: output::read,
    if_unread: "No move or winner was found in this. It needs lines such as “Computer takes 2” and “You win”.",
};

pub static EXERCISE: Exercise = Exercise {
    program: "nim",
    guidance: "The computer’s moves and the winner count, and so do your own moves if they are printed.",
    has_console_format: true,
    cases,
    right: |input| GAME.right(input),
    wrong: |input| GAME.wrong(input),
    mark: |input, printed| GAME.mark(input, printed),
};

fn cases(dice: &mut Dice) -> Vec<Case> {
    let mut cases = vec![
        Case::of_answers("The worked example", "10 1 2 1 1 n"),
        Case::of_answers("Boundary: a single stone", "1 1 n"),
        Case::of_answers("Boundary: the smallest pile that you can win", "2 1 n"),
        Case::of_answers("A win, by always leaving one more than a multiple of 3", "9 2 2 2 n"),
        Case::of_answers("Playing again, after “yes” and after “Y”", "1 1 yes 2 1 Y 3 1 1 no"),
        Case::of_answers("Bad input: piles of 0, −4 and “ten” are asked for again", "0 -4 ten 5 1 2 n"),
        Case::of_answers("Bad input: moves of 3 and “two” cost no turn", "7 3 two 1 1 1 n"),
        Case::of_answers("Bad input: a move of 0 costs no turn", "6 0 2 2 n"),
        Case::of_answers("Bad input: two stones when only one is left", "4 1 2 1 y 2 1 n"),
    ];
    cases.extend((0..3).map(|_| Case::of_answers("Random", &random_game(dice))));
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
