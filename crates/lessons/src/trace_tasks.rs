//! Deals a short input for each program, and names the loop that its trace table follows.
//!
//! A link's seed must give the same tables for ever, so never change how the dice are rolled.

use games::{
    Dice,
    elevator::Ride,
    matrix::{Format, Matrix, Operation},
    nim::{Rules, strategy::perfect_move},
    pick,
    rle::Scheme,
    roll,
};
use itertools::Itertools;
use rand::seq::SliceRandom;
use site::Program;

use crate::{
    Lesson, hangman, matrix, nim, rle, scramble,
    trace_table::{GOES_TO, Loop, TraceTable},
};

const WORDS: [&str; 12] =
    ["APPLE", "LEVEL", "QUEUE", "ARRAY", "CLASS", "ERROR", "PIXEL", "ROBOT", "MOUSE", "CHALK", "STACK", "INDEX"];

impl TraceTable {
    pub fn deal(program: Program, dice: &mut Dice) -> Self {
        match program {
            Program::Hangman => hangman_round(dice),
            Program::Scramble => shuffle(dice),
            Program::Nim => nim_game(dice),
            Program::Elevator => ride(dice),
            Program::Rle => encoding(dice),
            Program::Matrix => rotation(dice),
        }
    }
}

fn hangman_round(dice: &mut Dice) -> TraceTable {
    let word = pick(dice, &WORDS).copied().unwrap_or_default();
    let mut guesses = word.chars().unique().collect_vec();
    guesses.shuffle(dice);
    let misses = ('A'..='Z').filter(|&letter| !word.contains(letter)).collect_vec();
    let miss = misses[roll(dice, misses.len())];
    // The same miss comes twice, as a repeat costs nothing. The last guess stays a hit, which ends the round.
    for letter in [miss, misses[roll(dice, misses.len())], miss] {
        guesses.insert(roll(dice, guesses.len()), letter);
    }
    let followed = Loop { test: "open", advance: None, given: &["guess"], asked: &["pattern", "misses"] };
    let setting = format!("The word is {word}. At first, pattern is ***** and misses is 0.");
    TraceTable::of(&hangman::trace_of(word, &String::from_iter(guesses)), &followed, setting)
}

fn shuffle(dice: &mut Dice) -> TraceTable {
    let word = pick(dice, &WORDS).copied().unwrap_or_default();
    let followed = Loop { test: "more", advance: None, given: &["j"], asked: &["letters", "i"] };
    let setting = format!("At first, letters is {word} and i is 4. Places count from 0.");
    TraceTable::of(&scramble::trace_of(word, "", dice), &followed, setting)
}

fn nim_game(dice: &mut Dice) -> TraceTable {
    let pile = 7 + roll(dice, 5) as u32;
    let mut stones = pile;
    let mut moves = Vec::new();
    while stones > 0 {
        let take = stones.min(1 + roll(dice, 2) as u32);
        moves.push(take.to_string());
        stones -= take;
        stones = stones.saturating_sub(perfect_move(&[stones], Rules::default()).take);
    }
    let followed = Loop { test: "more", advance: None, given: &[], asked: &["take", "stones", "turn"] };
    let setting = format!(
        "At first, stones is {pile} and turn is You. The other side is Computer. Your moves are {}.",
        moves.join(", ")
    );
    TraceTable::of(&nim::trace(&[vec![pile.to_string()], moves].concat()), &followed, setting)
}

fn ride(dice: &mut Dice) -> TraceTable {
    let mut commands = (0..3).map(|_| format!("s {}", 2 + roll(dice, 8))).collect_vec();
    commands.extend([["s 0", "s 101"][roll(dice, 2)], "f", "x"].map(String::from));
    commands[1..].shuffle(dice);
    let typed = commands.join(" ").split(' ').chain(["q"]).map(String::from).collect_vec();
    let followed = Loop { test: "running", advance: Some("next"), given: &["command"], asked: &["floor"] };
    let setting = format!(
        "At first, floor is 1. The user types {}. goTo moves the car, but only to a floor from 1 to 100. fireAlarm \
         takes it to floor 1.",
        typed.join(", ")
    );
    TraceTable::of(&Lesson::elevator(&Ride::of_steps(&typed), None, "").trace, &followed, setting)
}

fn encoding(dice: &mut Dice) -> TraceTable {
    let mut letters = ['A', 'B', 'C', 'D'];
    letters.shuffle(dice);
    let run = |(place, longest): (usize, usize)| letters[place].to_string().repeat(1 + roll(dice, longest));
    let text: String = [(0, 3), (1, 3), (0, 2), (2, 2)].map(run).concat();
    let followed = Loop { test: "more", advance: None, given: &["character"], asked: &["current", "count", "output"] };
    let setting = format!(
        "The text is {text}. Its first letter has been read, so current is {}, count is 1, and output is empty.",
        letters[0]
    );
    TraceTable::of(&rle::encoding::trace(&text, Scheme::default()), &followed, setting)
}

fn rotation(dice: &mut Dice) -> TraceTable {
    let (rows, columns) = [(2, 3), (3, 2)][roll(dice, 2)];
    let mut cells = (11..=19).map(|number| number.to_string()).collect_vec();
    cells.shuffle(dice);
    let given = Matrix::from_fn((rows, columns), |(row, column)| cells[row * columns + column].as_str());
    let followed = Loop { test: "columns", advance: Some("right"), given: &["r", "c"], asked: &["value", GOES_TO] };
    let setting = format!(
        "Here rows is {rows} and columns is {columns}. Write the value of matrix[r][c], and the place in result that \
         it goes to, such as [0][1].\n{}",
        given.as_ref().map(|matrix| matrix.write(Format::Tabs)).unwrap_or_default()
    );
    TraceTable::of(&matrix::copying::trace(given.as_ref(), Operation::Clockwise), &followed, setting)
}
