//! The complete programs in assets/programs, as "Download program" gives them.
//!
//! crates/pages/src/tests/projects.rs puts the programs that read a console through the runner and the marker.

#![cfg(not(target_arch = "wasm32"))]

mod built;
mod steps;

use std::{collections::BTreeSet, fs};

use answers::Language;
use built::in_each_language;
use itertools::Itertools;
use lessons::{Assignment, ConsoleText};
use marking::{Pack, PackName};
use site::Program;

/// Each input of two packs, with what is expected for it.
fn cases(program: Program) -> BTreeSet<(String, String)> {
    let rows = [1, 7].into_iter().flat_map(|seed| Pack::of(PackName::usual(program, seed)).rows().to_vec());
    rows.map(|row| (row.case.input.clone(), row.expected.clone())).collect()
}

#[test]
fn each_program_prints_its_sample_run() {
    for &program in Program::ALL {
        let mut printed = String::new();
        let mut typed = String::new();
        for piece in Assignment::of(program).sample_run() {
            match piece {
                // The line break after typing is the echo of Enter, which a pipe does not show.
                ConsoleText::Printed(text) if !typed.is_empty() => printed += text.strip_prefix('\n').unwrap_or(text),
                ConsoleText::Printed(text) => printed += text,
                ConsoleText::Typed(line) | ConsoleText::Hidden(line) => typed += &format!("{line}\n"),
            }
        }
        let settled = |text: &str| -> Vec<String> {
            text.lines().filter(|line| !line.starts_with("The letters are")).map(String::from).collect()
        };
        for built in in_each_language(program.name(), "sample") {
            // The scramble takes its word from the argument, and the other programs ignore it.
            assert_eq!(settled(&built.run(&["coffee"], &typed)), settled(&printed), "{:?}", built.command);
        }
    }
}

#[test]
fn rle_rounds_a_half_up_refuses_digits_and_decodes() {
    for built in in_each_language("rle", "tools") {
        assert!(built.run(&[], &"A".repeat(96)).ends_with("96.88%\n"));
        assert!(built.run(&[], &("A".repeat(30) + "BC")).ends_with("78.13%\n"));
        assert!(built.run(&[], "A1\n").ends_with("and nothing else.\n"));
        assert!(built.run(&["decode"], "A12BC2\r\n").ends_with(": AAAAAAAAAAAABCC\n"));
    }
}

#[test]
fn the_matrix_turns_in_place_too() {
    for built in in_each_language("matrix", "tools") {
        for (input, expected) in cases(Program::Matrix).iter().filter(|(_, expected)| !expected.is_empty()) {
            for way in ["transpose", "rings"] {
                let printed = built.run(&[way], &format!("{input}\n"));
                assert!(printed.ends_with(&format!("clockwise:\n{expected}")), "{:?}: {printed}", built.command);
            }
        }
    }
}

#[test]
fn a_java_file_of_several_classes_runs_as_it_is() {
    let [java, ..] = in_each_language("elevator", "source");
    for class in ["Elevator.class", "ElevatorDriver.class"] {
        fs::remove_file(java.folder.join(class)).unwrap();
    }
    let printed = built::run(&java.folder, &["java", &Language::Java.file_name("elevator")], "s\n2\nq\n");
    assert!(printed.contains("Going up..2..Ding!"), "{printed}");
}

#[test]
fn the_scramble_passes_its_cases_and_never_shows_the_word() {
    for built in in_each_language("scramble", "words") {
        for (input, expected) in cases(Program::Scramble) {
            let (word, answers) = input.strip_prefix("Word: ").unwrap().split_once('\n').unwrap();
            let printed = built.run(&[word], &(answers.replace('␣', " ") + "\n"));
            for verdict in ["Correct", "Wrong"] {
                assert_eq!(printed.matches(verdict).count(), expected.matches(verdict).count(), "{printed}");
            }
            assert_eq!(printed.contains("Hint: "), answers.contains("hint"));
            let shown = printed.lines().nth(1).unwrap().rsplit(' ').next().unwrap().to_lowercase();
            assert!(shown != word && shown.chars().sorted().eq(word.chars().sorted()), "{printed}");
        }
        assert!(built.run(&[], "quit\n").contains("The word was "));
    }
}

#[test]
fn hangman_passes_its_cases() {
    for built in in_each_language("hangman", "cases") {
        for (input, expected) in cases(Program::Hangman) {
            let (word, guesses) = input.strip_prefix("Word: ").unwrap().split_once("\nGuesses: ").unwrap();
            let printed =
                built.run(&[], &format!("2\n\n\n{}\n{word}\n{}\nn\n", word.len(), guesses.replace(' ', "\n")));
            let winner = if expected.contains("P1 wins") { "P1" } else { "P2" };
            assert!(printed.contains(&format!("{winner} scores {}.", word.len())), "{printed}");
            assert_eq!(printed.contains("YOU WILL BE HANG\n"), printed.contains("P1 scores"));
        }
    }
}

#[test]
fn hangman_plays_laps_and_adds_to_its_file() {
    let rounds = "2\ngo\ng\no\ny\n".repeat(3) + "1\n3\nca\nc4t\ncat\nc\na\nt\nno\n";
    for built in in_each_language("hangman", "laps") {
        let scores = built.folder.join("hangman-scores.txt");
        let printed = built.run(&[], &format!("5\n3\nAna Li\nana li\n\nCy\n{rounds}"));
        let scorers: Vec<&str> = printed.lines().filter(|line| line.contains(" scores ")).collect();
        assert_eq!(scorers, ["P2 scores 2.", "Cy scores 2.", "Ana Li scores 2.", "Cy scores 3."]);
        assert!(printed.contains("must differ") && printed.ends_with("Cy wins the match with 5.\n"), "{printed}");
        assert!(
            built.run(&[], "2\nCy\nAna Li\n2\ngo\ng\no\ny\n2\ngo\ng\no\nn\n").ends_with("Cy and Ana Li draw with 2.\n")
        );
        assert_eq!(fs::read_to_string(&scores).unwrap(), "5 2 4 Ana Li\n5 3 7 Cy\n2 1 2 P2\n");

        fs::write(&scores, "damaged\n").unwrap();
        assert!(built.run(&[], "2\n\n\n2\ngo\ng\no\nn\n").contains("Cannot save"));
        assert_eq!(fs::read_to_string(&scores).unwrap(), "damaged\n");
    }
}

#[test]
#[cfg(unix)]
fn hangman_hides_the_word_in_a_terminal() {
    let terminal = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/terminal.py");
    for built in in_each_language("hangman", "terminal") {
        let command: Vec<&str> =
            ["python3", terminal].into_iter().chain(built.command.iter().map(String::as_str)).collect();
        let screen = built::run(&built.folder, &command, "2\nAna\nBen\n3\nzip\nz\ni\np\nn\n");
        assert!(!screen.contains("zip") && screen.contains("*** Your guess: z\n"), "{:?}: {screen}", built.command);
    }
}
