//! The packs of test cases.

use chalkbox::games::{
    elevator,
    hangman::{Guess, Round, Side},
    marking::Exercise,
    nim,
    pack::{EXERCISES, Pack, export},
    scramble::{self, Move, Puzzle, Verdict},
    words::{Letter, Word},
};
use serde_json::{Value, json};
use test_support::{dice, entry, file};

const SEEDS: [u32; 12] = [0, 1, 2, 3, 4, 5, 6, 7, 2026, 99_999, 1 << 31, u32::MAX];

fn exercise(program: &str) -> &'static Exercise {
    EXERCISES.into_iter().find(|exercise| exercise.program == program).unwrap()
}

fn filled(exercise: &'static Exercise, seed: u32, program: impl Fn(&str) -> String) -> Pack {
    let mut pack = Pack::new(exercise, seed);
    for index in 0..pack.rows().len() {
        let printed = program(&pack.rows()[index].case.input);
        pack.enter(index, if printed.is_empty() { "Sorry.".to_string() } else { printed }.into());
    }
    pack
}

/// Each input of many packs, with what is expected for it.
fn rows(program: &str) -> Vec<(String, String)> {
    let rows = SEEDS.into_iter().flat_map(|seed| Pack::new(exercise(program), seed).rows().to_vec());
    rows.map(|row| (row.case.input.clone(), row.expected.clone())).collect()
}

#[test]
fn a_right_program_passes_every_case() {
    for (exercise, seed) in EXERCISES.into_iter().flat_map(|exercise| SEEDS.map(|seed| (exercise, seed))) {
        let conclusion = filled(exercise, seed, exercise.right).conclusion();
        assert_eq!(
            (conclusion.failed, conclusion.left, conclusion.explanation()),
            (0, 0, None),
            "{}",
            exercise.program
        );
    }
}

/// The cases that do so are the same for every seed, and the random ones must not cloud it.
#[test]
fn every_seeds_cases_catch_every_mistake_and_name_it_alone() {
    for (exercise, seed) in EXERCISES.into_iter().flat_map(|exercise| SEEDS.map(|seed| (exercise, seed))) {
        let catalogue = (exercise.wrong)(&Pack::new(exercise, seed).rows()[0].case.input);
        assert!(catalogue.len() >= 6);
        for (index, (mistake, _)) in catalogue.into_iter().enumerate() {
            let pack = filled(exercise, seed, |input| (exercise.wrong)(input).swap_remove(index).1);
            assert_eq!(pack.conclusion().mistakes, [mistake], "seed {seed}");

            let mut fixed = pack.clone();
            for at in (0..pack.rows().len()).filter(|&at| pack.rows()[at].case.purpose == "Random") {
                fixed.enter(at, String::new().into());
            }
            assert_eq!(fixed.conclusion().mistakes, [mistake], "without the random cases");
        }
    }
}

#[test]
fn nims_mistakes_are_caught_without_the_players_moves() {
    let nim = exercise("nim");
    for (index, (mistake, _)) in (nim.wrong)("").into_iter().enumerate() {
        let terse = |input: &str| {
            (nim.wrong)(input)[index].1.split_inclusive('\n').filter(|line| !line.starts_with("You take")).collect()
        };
        assert!(filled(nim, 1, terse).conclusion().mistakes.contains(&mistake), "{mistake:?}");
    }
}

#[test]
fn a_doubt_points_to_a_case_and_a_pass_rules_a_mistake_out() {
    let mut pack = Pack::new(exercise("rle"), 1);
    pack.enter(0, "A5B7C2B3A2B2C5".to_string().into());
    assert_eq!(
        pack.conclusion().explanation().unwrap(),
        "Any of 2 mistakes would explain this. Case 3 tells them apart."
    );
    pack.enter(2, "Z11".to_string().into());
    assert_eq!(pack.conclusion().mistakes[0].name, "The last character is never read");
    pack.enter(3, "A1B1C1D1E1 -100%".to_string().into());
    assert_eq!(
        (pack.conclusion().mistakes, pack.conclusion().tally()),
        (Vec::new(), "1 passed, 2 failed, 7 to do.".into())
    );
    pack.enter(3, "A".repeat(100_001).into());
    assert_eq!((pack.conclusion().mistakes.len(), pack.conclusion().left), (1, 8));
}

#[test]
fn a_seed_gives_the_cases_that_it_always_has() {
    let inputs =
        |exercise, seed| Pack::new(exercise, seed).rows().iter().map(|row| row.case.input.clone()).collect::<Vec<_>>();
    let now: Value = EXERCISES
        .iter()
        .map(|exercise| (exercise.program, json!([7, u32::MAX].map(|seed| inputs(exercise, seed)))))
        .collect();
    assert_eq!(now, serde_json::from_str::<Value>(&file("tests/fixtures/cases-v1.json")).unwrap());
    assert!(EXERCISES.iter().all(|exercise| inputs(exercise, 7) != inputs(exercise, 8)));
}

#[test]
fn nim_expects_what_the_real_game_prints() {
    for (input, expected) in rows("nim") {
        let mut console = nim::Console::default();
        input.lines().for_each(|line| _ = console.enter(line, &mut dice()));
        assert_eq!(console.question(), nim::Question::Nothing);
        let phrase = |text: &str| {
            let is_fixed = ["You take", "You win", "Computer", "Do you"].iter().any(|start| text.starts_with(start));
            let phrase = text.split_inclusive('?').next()?.split(['(', '!']).next()?.trim();
            is_fixed.then(|| format!("{phrase}\n"))
        };
        assert_eq!(
            console.transcript().lines().iter().filter_map(|line| phrase(&line.text)).collect::<String>(),
            expected
        );
    }
}

#[test]
fn the_elevator_expects_what_the_real_one_prints() {
    for (input, expected) in rows("elevator") {
        let mut console = elevator::Console::default();
        for line in input.lines() {
            console.act(elevator::Action::Type(line.into()));
            console.settle();
        }
        let printed: String = console.transcript().lines().iter().map(|line| format!("{}\n", line.text)).collect();
        assert_eq!(printed, expected + "Goodbye.\n");
    }
}

#[test]
fn hangman_expects_what_a_real_round_gives() {
    for (input, expected) in rows("hangman") {
        let (word, guesses) = input.strip_prefix("Word: ").unwrap().split_once("\nGuesses: ").unwrap();
        let mut round = Round::new(Word::parse(word).unwrap(), 13);
        guesses.chars().filter_map(Letter::of).for_each(|letter| _ = round.guess(Guess::Letter(letter)));
        let winner = if round.winner().unwrap() == Side::Guesser { "P2" } else { "P1" };
        assert_eq!(format!("Misses: {}\n{winner} wins\nPoints: {}\n", round.misses(), round.points()), expected);
    }
}

#[test]
fn the_scramble_expects_what_a_real_puzzle_gives() {
    for (input, expected) in rows("scramble") {
        let input = input.replace('␣', " ");
        let mut lines = input.strip_prefix("Word: ").unwrap().lines();
        let mut puzzle = Puzzle::new(entry(lines.next().unwrap()), &mut dice()).unwrap();
        let verdict =
            |typed: &str| match puzzle.read_guess(typed).ok().and_then(|guess| puzzle.play(Move::Guess(guess))) {
                Some(Verdict::Ended(scramble::Ending::Solved)) => "Correct",
                _ => "Wrong",
            };
        let verdicts: Vec<&str> = lines.filter(|line| !["hint", "quit"].contains(line)).map(verdict).collect();
        assert_eq!(verdicts, expected.lines().filter(|line| !line.contains(' ')).collect::<Vec<_>>());
    }
}

#[test]
fn a_students_text_stays_text_in_a_report() {
    let mut pack = Pack::new(exercise("rle"), 7);
    pack.enter(0, "=1|<b>*\r\n\"x\"".to_string().into());
    pack.enter(1, "A1 -100%".to_string().into());
    let csv = export::to_csv(&pack, ",");
    assert!(csv.starts_with("\u{feff}Case,What it is for,Input,Expected,Your result,Mark,Why\r\n"));
    assert!(
        csv.contains(",\"'=1|<b>*\n\"\"x\"\"\",Fail,") && csv.contains(",A,\"A1\n-100.00%\",A1 -100%,Pass,\r\n"),
        "{csv}"
    );
    let markdown = export::to_markdown(&pack, "Title", "https://example.org/#/tests");
    assert!(markdown.contains(r#"| =1\|&lt;b>\*<br>"x" | Fail |"#), "{markdown}");
    assert_eq!(markdown.lines().filter(|line| line.starts_with('|')).count(), 12);
}
