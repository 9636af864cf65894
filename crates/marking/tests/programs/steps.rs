//! "How it works" beside the Python programs under a tracer: the same lines must run, and leave the same values.

use std::{collections::HashMap, path::Path};

use chalkbox::games::{
    Dice, elevator,
    hangman::{self, Guess, Phrase, Round},
    matrix::{self, Operation, in_place},
    nim,
    rle::{self, Notation, Scheme},
    scramble::{self, Move, Puzzle},
    trace::Trace,
    words::{Entry, Letter, Word},
};
use rand::{Rng, SeedableRng, seq::SliceRandom};

use crate::built::{fresh_folder, run};

const SEEDS: std::ops::Range<u64> = 0..12;

#[derive(Default)]
struct Python<'a> {
    program: &'a str,
    /// It also comes before the names of the steps.
    argument: Option<&'a str>,
    word: Option<&'a str>,
    rolls: &'a [usize],
}

impl Python<'_> {
    #[track_caller]
    fn assert_agrees(&self, trace: &Trace, input: &str) {
        let project = test_support::project();
        let tracer = project.join("tests/programs/tracer.py");
        let source = project.join(format!("assets/programs/{}.py", self.program));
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
    (0..dice.gen_range(1..=most)).map(|_| *choices.choose(dice).unwrap()).collect()
}

#[test]
fn run_length_encoding() {
    let python = Python { program: "rle", ..Python::default() };
    let seeded = SEEDS.map(|seed| some_of(&["A", "B", "AA", "c"], 8, &mut Dice::seed_from_u64(seed)).concat());
    for text in seeded.chain([rle::EXAMPLE, "AB", "A"].map(String::from)) {
        python.assert_agrees(&rle::explain::trace(&text, Notation::default()), &text);
        let encoded = Scheme::default().encode(&text).unwrap().replace("B1", "B");
        let decoding = rle::explain_decoding::trace(&encoded, Scheme::default());
        Python { argument: Some("decode"), ..python }.assert_agrees(&decoding, &encoded);
    }
}

#[test]
fn the_matrix_in_all_three_ways() {
    let seeded = SEEDS.map(|seed| {
        let mut dice = Dice::seed_from_u64(seed);
        let side = 1 + seed as usize % 6;
        let mut row = || (0..side).map(|_| dice.gen_range(-99..100).to_string()).collect::<Vec<_>>().join(" ");
        (0..side).map(|_| row()).collect::<Vec<_>>().join("\n")
    });
    for text in seeded.chain([matrix::EXAMPLE.into()]) {
        let square = matrix::read(&text).unwrap().matrix;
        for (argument, trace) in [
            (None, matrix::explain::trace(Some(&square), Operation::Clockwise)),
            (Some("transpose"), in_place::trace_transpose(Some(&square))),
            (Some("rings"), in_place::trace_rings(Some(&square))),
        ] {
            let python = Python { program: "matrix", argument, ..Python::default() };
            python.assert_agrees(&trace, &format!("{}\n{}", square.rows(), text.trim()));
        }
    }
}

#[test]
fn nim() {
    let python = Python { program: "nim", ..Python::default() };
    python.assert_agrees(&nim::explain::trace(&nim::Console::default()), "10\n1\n2\n1\n1\nno");
    for seed in SEEDS {
        let mut dice = Dice::seed_from_u64(seed);
        let mut console = nim::Console::default();
        for line in some_of(&["1", "2", "1", "2", "7", "0", "-1", "x", "Y", " yes", "y"], 25, &mut dice) {
            console.enter(line, &mut dice).ok();
        }
        python.assert_agrees(&nim::explain::trace(&console), &console.answers().join("\n"));
    }
}

#[test]
fn the_elevator() {
    let python = Python { program: "elevator", ..Python::default() };
    let example = elevator::explain::trace(&elevator::Console::default());
    python.assert_agrees(&example, "s\n5\ns\n3\ns\n3\ns\n101\nf\nx\nq");
    for seed in SEEDS {
        let commands = ["s\n4", "S\n1", "s\n 9", "s\n0", "s\nten", "s\n-3", "f", "F ", "x", "s", "Q"];
        let input = some_of(&commands, 10, &mut Dice::seed_from_u64(seed)).join("\n");
        let lines: Vec<String> = input.lines().map(String::from).collect();
        python.assert_agrees(&elevator::explain::trace(&elevator::Ride::of_steps(&lines).replay()), &input);
    }
}

#[test]
fn hangman() {
    let python = Python { program: "hangman", ..Python::default() };
    python.assert_agrees(&hangman::explain::trace(None), "2\n\n\n11\ncomposition\nc\no\nm\np\ns\ni\nt\nn\nno");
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
        python.assert_agrees(&hangman::explain::trace(Some((&round, &phrase))), &input);
    }
}

#[test]
fn the_scramble() {
    let python = Python { program: "scramble", word: Some("coffee"), rolls: &[3, 4, 1, 0, 1], argument: None };
    python.assert_agrees(&scramble::explain::trace(None), "offece\nhint\ncoffee");
    for seed in SEEDS {
        let mut dice = Dice::seed_from_u64(seed);
        let entry = Entry { word: Word::parse("french").unwrap(), hint: "A language".into() };
        let mut puzzle = Puzzle::new(entry, &mut dice).unwrap();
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
        python.assert_agrees(&scramble::explain::trace(Some(&puzzle)), &lines.join("\n"));
    }
}
