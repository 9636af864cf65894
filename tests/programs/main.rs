//! The complete programs in assets/programs, run against the test cases.

#![cfg(not(target_arch = "wasm32"))]

mod built;

use std::{collections::BTreeSet, fs};

use built::{Built, in_each_language};
use chalkbox::games::{
    listing::Language,
    pack::{Pack, exercise},
};

/// Each input of two packs, with what is expected for it.
fn cases(program: &str) -> BTreeSet<(String, String)> {
    let rows = [1, 7].into_iter().flat_map(|seed| Pack::new(exercise(program).unwrap(), seed).rows().to_vec());
    rows.map(|row| (row.case.input.clone(), row.expected.clone())).collect()
}

fn assert_prints_each_case(built: &Built, program: &str, arguments: &[&str]) {
    for (input, expected) in cases(program) {
        assert_eq!(built.run(arguments, &format!("{input}\n")), expected, "{:?} on {input:?}", built.command);
    }
}

/// The marker must also find the facts among the program's own prompts.
fn assert_passes(built: &Built, program: &str, input: &str, printed: &str) {
    let mark = (exercise(program).unwrap().mark)(input, printed);
    assert!(mark.is_right(), "{:?} on {input:?} printed {printed:?}: {mark:?}", built.command);
}

#[test]
fn nim_and_the_elevator_print_what_the_cases_expect_and_stop_with_their_input() {
    for (program, unfinished, printed) in
        [("nim", "1000000001\n1000000000\n1\n", "You take 1\nComputer takes 2\n"), ("elevator", "s\n", "")]
    {
        for built in in_each_language(program, "games") {
            assert_prints_each_case(&built, program, &[]);
            assert_eq!(built.run(&[], unfinished), printed);
        }
    }
}

#[test]
fn rle_prints_what_the_cases_expect_rounds_a_half_up_and_decodes() {
    for built in in_each_language("rle", "tools") {
        assert_prints_each_case(&built, "rle", &[]);
        assert!(built.run(&[], &"A".repeat(160)).ends_with("97.50%\n"));
        assert!(built.run(&[], &"A".repeat(96)).ends_with("96.88%\n"));
        assert!(built.run(&[], &("A".repeat(30) + "BC")).ends_with("78.13%\n"));
        assert_eq!([built.run(&[], ""), built.run(&[], "A1\n")], ["", ""]);
        assert_eq!(built.run(&["decode"], "A12BC2\r\n"), "AAAAAAAAAAAABCC\n");
    }
}

#[test]
fn the_matrix_prints_what_the_cases_expect_in_all_three_ways() {
    for built in in_each_language("matrix", "tools") {
        for way in [&[][..], &["transpose"], &["rings"]] {
            assert_prints_each_case(&built, "matrix", way);
        }
        assert_eq!(built.run(&[], "1\n-123456789012345678901234567890\n"), "-123456789012345678901234567890\n");
        assert_eq!([built.run(&[], "2\n1 2\n3\n"), built.run(&[], "1\nx\n"), built.run(&[], "2\n")], ["", "", ""]);
    }
}

#[test]
#[cfg(unix)]
fn a_whole_run_passes_with_its_prompts() {
    for program in ["nim", "elevator", "rle", "matrix"] {
        for built in in_each_language(program, "prompts").iter().filter(|built| built.language != Language::Java) {
            for (input, _) in cases(program) {
                let printed = built::run(
                    &built.folder,
                    &["sh", "-c", &(built.command.join(" ") + " 2>&1")],
                    &format!("{input}\n"),
                );
                assert_passes(built, program, &input, &printed);
            }
        }
    }
}

#[test]
fn a_java_file_runs_as_it_is() {
    let [java, ..] = in_each_language("rle", "source");
    fs::remove_file(java.folder.join("Rle.class")).unwrap();
    assert_eq!(built::run(&java.folder, &["java", &Language::Java.file_name("rle")], "AAB\n"), "A2B1\n-33.33%\n");
}

#[test]
fn the_scramble_passes_its_cases_and_never_shows_the_word() {
    for built in in_each_language("scramble", "words") {
        for (input, _) in cases("scramble") {
            let (word, answers) = input.strip_prefix("Word: ").unwrap().split_once('\n').unwrap();
            let printed = built.run(&[word], &(answers.replace('␣', " ") + "\n"));
            let expected = (exercise("scramble").unwrap().right)(&input);
            for verdict in ["Correct", "Wrong"] {
                assert_eq!(printed.matches(verdict).count(), expected.matches(verdict).count(), "{printed}");
            }
            assert_eq!(printed.contains("Hint: "), answers.contains("hint"));
            let shown = printed.lines().next().unwrap().rsplit(' ').next().unwrap().to_lowercase();
            let sorted = |word: &str| {
                let mut letters: Vec<char> = word.chars().collect();
                letters.sort_unstable();
                letters
            };
            assert!(shown != word && sorted(&shown) == sorted(word), "{printed}");
        }
        assert!(built.run(&[], "quit\n").contains("The word was "));
    }
}

#[test]
fn hangman_passes_its_cases() {
    for built in in_each_language("hangman", "cases") {
        for (input, _) in cases("hangman") {
            let (word, guesses) = input.strip_prefix("Word: ").unwrap().split_once("\nGuesses: ").unwrap();
            let printed =
                built.run(&[], &format!("2\n\n\n{}\n{word}\n{}\nn\n", word.len(), guesses.replace(' ', "\n")));
            let expected = (exercise("hangman").unwrap().right)(&input);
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
        assert!(printed.contains("must differ") && printed.ends_with("Cy wins the match.\n"), "{printed}");
        assert!(built.run(&[], "2\nCy\nAna Li\n2\ngo\ng\no\ny\n2\ngo\ng\no\nn\n").ends_with("Cy and Ana Li draw.\n"));
        assert_eq!(fs::read_to_string(&scores).unwrap(), "4 Ana Li\n7 Cy\n2 P2\n");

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
        assert!(
            !screen.contains("zip") && screen.contains("*** Guess a letter: z\n"),
            "{:?}: {screen}",
            built.language
        );
    }
}
