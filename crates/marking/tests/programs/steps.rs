//! "How it works" beside the Python programs under a tracer: the same lines must run, and leave the same values.

use std::{collections::HashMap, path::Path};

use games::{
    Dice,
    elevator::Ride,
    hangman::{Guess, Phrase, Round},
    matrix::{self, Operation},
    nim,
    rle::{self, Scheme},
    scramble::{Move, Puzzle},
    words::{Letter, Word},
};
use itertools::Itertools;
use lessons::Lesson;
use rand::{Rng, SeedableRng};
use test_support::{entry, one_of};

use crate::built::{fresh_folder, run};

const SEEDS: std::ops::Range<u64> = 0..12;

#[derive(Default)]
struct Python<'a> {
    program: &'a str,
    /// The program's argument, such as `decode`, which is also the prefix of its steps' names.
    argument: Option<&'a str>,
    word: Option<&'a str>,
    rolls: &'a [usize],
}

impl Python<'_> {
    #[track_caller]
    fn assert_agrees(&self, Lesson { trace, .. }: &Lesson, input: &str) {
        let tracer = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/tracer.py");
        let source = test_support::project().join(format!("assets/programs/{}.py", self.program));
        let rolls = format!("{:?}", self.rolls);
        let mut command = vec!["python3", tracer.to_str().unwrap(), source.to_str().unwrap(), &rolls];
        command.extend(self.argument.or(self.word));
        let printed = run(&fresh_folder(&format!("steps/{}", self.program)), &command, &format!("{input}\n"));
        let taken: Vec<(String, HashMap<String, String>)> = serde_json::from_str(&printed).unwrap();

        let prefix = self.argument.map(|argument| format!("{argument}.")).unwrap_or_default();
        for (index, (step, (mark, variables))) in trace.steps.iter().zip(&taken).enumerate() {
            // A variable that the code does not have yet is blank on the page.
            let values = trace.outline.variables.iter().map(|&name| variables.get(name).cloned().unwrap_or_default());
            let ours = (format!("{prefix}{}", step.node), step.values.clone());
            assert_eq!(ours, (mark.clone(), values.collect()), "step {} on {input:?}", index + 1);
        }
        assert_eq!(trace.steps.len(), taken.len(), "{input:?}");
    }
}

fn some_of<'a>(choices: &[&'a str], most: usize, dice: &mut Dice) -> Vec<&'a str> {
    (0..dice.gen_range(1..=most)).map(|_| one_of(dice, choices)).collect()
}

#[test]
fn run_length_encoding() {
    let python = Python { program: "rle", ..Python::default() };
    let seeded = SEEDS.map(|seed| some_of(&["A", "B", "AA", "c"], 8, &mut Dice::seed_from_u64(seed)).concat());
    for text in seeded.chain([rle::EXAMPLE, "AB", "A"].map(String::from)) {
        python.assert_agrees(&Lesson::rle(&text, Scheme::default(), false), &text);
        let encoded = Scheme::default().encode(&text).unwrap().replace("B1", "B");
        let decoding = Lesson::rle(&encoded, Scheme::default(), true);
        Python { argument: Some("decode"), ..python }.assert_agrees(&decoding, &encoded);
    }
}

#[test]
fn the_matrix_in_all_three_ways() {
    let seeded = SEEDS.map(|seed| {
        let mut dice = Dice::seed_from_u64(seed);
        let side = 1 + seed as usize % 6;
        (0..side).map(|_| (0..side).map(|_| dice.gen_range(-99..100)).join(" ")).join("\n")
    });
    for text in seeded.chain([matrix::EXAMPLE.into()]) {
        let square = readers::matrix::read(&text).unwrap().matrix;
        for argument in [None, Some("transpose"), Some("rings")] {
            let lesson = Lesson::matrix(Some(&square), Operation::Clockwise, argument.unwrap_or("main"));
            let python = Python { program: "matrix", argument, ..Python::default() };
            python.assert_agrees(&lesson, &format!("{}\n{}", square.rows(), text.trim()));
        }
    }
}

#[test]
fn nim() {
    let python = Python { program: "nim", ..Python::default() };
    python.assert_agrees(&Lesson::nim(Vec::new()), "10\n1\n2\n1\n1\nno");
    for seed in SEEDS {
        let mut dice = Dice::seed_from_u64(seed);
        let mut console = nim::Console::default();
        for line in some_of(&["1", "2", "1", "2", "7", "0", "-1", "x", "Y", " yes", "y"], 25, &mut dice) {
            console.enter(line, &mut dice).ok();
        }
        python.assert_agrees(&Lesson::nim(console.answers()), &console.answers().join("\n"));
    }
}

#[test]
fn the_elevator() {
    let python = Python { program: "elevator", ..Python::default() };
    let example = Lesson::elevator(&Ride::default(), None, "main");
    python.assert_agrees(&example, "s\n5\ns\n3\ns\n3\ns\n101\nf\nx\nq");
    for seed in SEEDS {
        let commands = ["s\n4", "S\n1", "s\n 9", "s\n0", "s\nten", "s\n-3", "f", "F ", "x", "s", "Q"];
        let input = some_of(&commands, 10, &mut Dice::seed_from_u64(seed)).join("\n");
        let lines: Vec<String> = input.lines().map(String::from).collect();
        python.assert_agrees(&Lesson::elevator(&Ride::of_steps(&lines), None, "main"), &input);
    }
}

#[test]
fn hangman() {
    let python = Python { program: "hangman", ..Python::default() };
    python.assert_agrees(&Lesson::hangman(None, "main"), "2\n\n\n11\ncomposition\nc\no\nm\np\ns\ni\nt\nn\nno");
    let phrase = Phrase::parse("YOU WILL BE HANG").unwrap();
    for seed in SEEDS {
        let mut dice = Dice::seed_from_u64(seed);
        let mut round = Round::new(Word::parse("banana").unwrap(), phrase.lives());
        let mut input = String::from("2\n\n\n6\nbanana");
        while round.winner().is_none() {
            let letter = dice.gen_range('a'..='t');
            let (typed, guess) = match dice.gen_range(0..20) {
                0 => ("banana".into(), Guess::Word("banana".into())),
                1 | 2 => ("cherry".into(), Guess::Word("cherry".into())),
                _ => (letter.to_string(), Guess::Letter(Letter::of(letter).unwrap())),
            };
            round.guess(guess);
            input += &format!("\n{typed}");
        }
        python.assert_agrees(&Lesson::hangman(Some(&(round, phrase.clone())), "main"), &input);
    }
}

#[test]
fn the_scramble() {
    let python = Python { program: "scramble", word: Some("coffee"), rolls: &[3, 4, 1, 0, 1], argument: None };
    python.assert_agrees(&Lesson::scramble(None, "main"), "offece\nhint\ncoffee");
    for seed in SEEDS {
        let mut dice = Dice::seed_from_u64(seed);
        let mut puzzle = Puzzle::new(entry("french"), &mut dice).unwrap();
        let mut lines = some_of(&["hint", "hint", "trench", "FRENHC"], 9, &mut dice);
        lines.push(["French", "quit"][seed as usize % 2]);
        lines.retain(|&line| {
            let play = match line {
                "hint" => Move::Hint,
                "quit" => Move::Quit,
                guess => Move::Guess(guess.to_lowercase()),
            };
            // The page gives only so many hints.
            let before = puzzle.moves().len();
            puzzle.play(play);
            puzzle.moves().len() > before
        });
        let python = Python { word: Some("french"), rolls: puzzle.swaps(), ..python };
        python.assert_agrees(&Lesson::scramble(Some(&puzzle), "main"), &lines.join("\n"));
    }
}
