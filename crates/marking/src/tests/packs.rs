//! The packs of test cases.

use games::{
    elevator,
    hangman::{Guess, Round, Side},
    nim,
    scramble::{self, Move, Puzzle, Verdict},
    words::{Letter, Word},
};
use itertools::{Itertools, iproduct};
use serde_json::Value;
use site::{Program, Program::*};
use test_support::{dice, entry, file};

use super::helpers::pasted;
use crate::{Dialogue, Pack, PackName, RecordedRun, Variant};

const SEEDS: [u32; 12] = [0, 1, 2, 3, 4, 5, 6, 7, 2026, 99_999, 1 << 31, u32::MAX];

/// A program's pack for each of the seeds.
fn packs(program: Program) -> [Pack; 12] {
    SEEDS.map(|seed| Pack::of(PackName::usual(program, seed)))
}

fn varied(program: Program) -> Pack {
    Pack::of(PackName::usual(program, 7).in_dialogue(Dialogue::FirstY).in_dialogue(Dialogue::Cells).with_top_floor(5))
}

/// `blank`, with what `program` prints for each case.
fn filled(blank: &Pack, program: impl Fn(&str, Variant) -> String) -> Pack {
    let mut pack = blank.clone();
    let printouts = blank.rows().iter().map(|row| program(&row.case.input, blank.name().variant) + "\n");
    pack.fill(&printouts.map(|printed| RecordedRun::pasted(printed.into())).collect_vec());
    pack
}

/// The input, the expected output and the checklist of every case in those packs.
fn rows(program: Program) -> Vec<(String, String, String)> {
    let rows_of = |pack: Pack| {
        let rows = pack.rows().iter().enumerate();
        rows.map(|(at, row)| (row.case.input.clone(), row.expected.clone(), pack.checklist(at).join(" "))).collect_vec()
    };
    packs(program).into_iter().flat_map(rows_of).collect()
}

/// A word game passes only once the user has said yes to its checklist. The tests of the real games check that list.
#[test]
fn a_right_program_passes_every_case() {
    for blank in Program::ALL.iter().flat_map(|&program| packs(program).into_iter().chain([varied(program)])) {
        let mut pack = filled(&blank, blank.marker().right);
        for index in 0..pack.rows().len() {
            if [Hangman, Scramble].contains(&pack.name().program) {
                let mark = pack.rows()[index].mark.as_ref().unwrap();
                assert!(mark.is_to_settle() && mark.questions == pack.checklist(index), "{mark:?}");
                pack.choose(index, Some(true));
            }
            assert!(pack.rows()[index].has_passed(), "{:?}", pack.rows()[index]);
        }
        assert_eq!(pack.conclusion().explanation(), None);
    }
}

/// The fixed cases must be enough, and the random ones must not cloud the diagnosis.
#[test]
fn every_seed_and_variant_catches_every_mistake_and_names_it_alone() {
    let programs = [Rle, Matrix, Nim, Elevator].into_iter();
    for blank in programs.flat_map(|program| packs(program).into_iter().chain([varied(program)])) {
        let wrong = |input: &str, variant| blank.marker().wrong(input, variant);
        let catalogue = wrong(&blank.rows()[0].case.input, blank.name().variant);
        assert!(catalogue.len() >= 6);
        for (index, (mistake, _)) in catalogue.into_iter().enumerate() {
            let mut pack = filled(&blank, |input, variant| wrong(input, variant).swap_remove(index).1);
            // A lecturer who accepts no convention.
            for at in 0..pack.rows().len() {
                if pack.rows()[at].is_to_settle() {
                    pack.choose(at, Some(false));
                }
            }
            assert_eq!(pack.conclusion().mistakes(), [mistake], "{:?}", pack.name());
            for at in blank.rows().iter().positions(|row| row.case.purpose == "Random") {
                pack.enter(at, String::new().into());
            }
            assert_eq!(pack.conclusion().mistakes(), [mistake], "{:?} without the random cases", pack.name());
        }
    }
}

#[test]
fn a_variant_changes_what_is_typed() {
    assert_eq!(varied(Nim).rows()[1].typed, "1\ny\n1\nn");
    assert_eq!(varied(Matrix).rows()[2].typed, "2\n1\n2\n3\n4");
    assert_eq!(varied(Elevator).rows()[6].case.input, "s\n3\ns\n0\ns\n6\ns\n5\nq");
}

#[test]
fn nims_mistakes_are_caught_without_the_players_moves() {
    let blank = Pack::usual(Nim);
    let wrong = |input: &str, variant| blank.marker().wrong(input, variant);
    for (index, (mistake, _)) in wrong("", Variant::USUAL).into_iter().enumerate() {
        let terse = |input: &str, variant| {
            wrong(input, variant)[index].1.lines().filter(|line| !line.starts_with("You take")).join("\n")
        };
        assert!(filled(&blank, terse).conclusion().mistakes().contains(&mistake), "{mistake:?}");
    }
}

#[test]
fn a_doubt_points_to_a_case_and_a_pass_rules_a_mistake_out() {
    let mut pack = pasted(Rle, &[(1, "A5B7C2B3A2B2C5")]);
    let explanation = pack.conclusion().explanation().unwrap();
    assert_eq!(explanation, "Any of 2 mistakes would explain this. Case 3 tells them apart.");
    pack.enter(2, "Z11".to_string().into());
    assert_eq!(pack.conclusion().mistakes()[0].name, "The last character is never read");
    pack.enter(3, "A1B1C1D1E1 -100%".to_string().into());
    assert_eq!(pack.conclusion().mistakes(), []);
    assert!(pack.conclusion().summary().starts_with("Required: 1 of 9 passed, 2 failed, 6 to do."));
    pack.enter(3, "A".repeat(100_001).into());
    assert_eq!(pack.conclusion().mistakes().len(), 1);
    assert!(pack.conclusion().summary().starts_with("Required: 0 of 9 passed, 2 failed, 7 to do."));
}

/// Cases may be added at the end of a pack, so the fixture need only be its start.
#[test]
fn a_seed_gives_the_cases_that_it_always_has() {
    let released: Value = serde_json::from_str(&file("tests/fixtures/cases-v1.json")).unwrap();
    for (&program, (index, seed)) in iproduct!(Program::ALL, [7, u32::MAX].into_iter().enumerate()) {
        let inputs = |seed| {
            Pack::of(PackName::usual(program, seed)).rows().iter().map(|row| row.case.input.clone()).collect_vec()
        };
        let released = released[program.name()][index].as_array().unwrap();
        assert_eq!(released[..], inputs(seed)[..released.len()]);
        assert_ne!(inputs(seed), inputs(8));
    }
}

#[test]
fn nim_expects_what_the_real_game_prints() {
    for (input, expected, _) in rows(Nim) {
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
    for (input, expected, _) in rows(Elevator) {
        let console = elevator::Ride::of_steps(&Vec::from_iter(input.lines().map(String::from))).replay();
        let lines = console.transcript().lines().iter().filter(|line| line.tone != games::Tone::Echo);
        let printed: String = lines.map(|line| format!("{}\n", line.text)).collect();
        assert_eq!(printed, expected + "Goodbye.\n");
    }
}

#[test]
fn hangman_expects_what_a_real_round_gives() {
    for (input, expected, checklist) in rows(Hangman) {
        let (word, guesses) = input.strip_prefix("Word: ").unwrap().split_once("\nGuesses: ").unwrap();
        let mut round = Round::new(Word::parse(word).unwrap(), 13);
        guesses.chars().filter_map(Letter::of).for_each(|letter| _ = round.guess(Guess::Letter(letter)));
        let winner = if round.winner().unwrap() == Side::Guesser { "P2" } else { "P1" };
        assert_eq!(format!("Misses: {}\n{winner} wins\nPoints: {}\n", round.misses(), round.points()), expected);
        let shown = if round.misses() == 0 { "no letter".into() } else { format!("with {} letter", round.misses()) };
        assert!(checklist.contains(&shown), "{checklist}");
        assert!(checklist.contains(&format!("{winner} win, with {} points", round.points())), "{checklist}");
    }
}

#[test]
fn the_scramble_expects_what_a_real_puzzle_gives() {
    for (input, expected, checklist) in rows(Scramble) {
        let input = input.replace('␣', " ");
        let mut lines = input.strip_prefix("Word: ").unwrap().lines();
        let mut puzzle = Puzzle::new(entry(lines.next().unwrap()), &mut dice()).unwrap();
        let verdict =
            |typed: &str| match puzzle.read_guess(typed).ok().and_then(|guess| puzzle.play(Move::Guess(guess))) {
                Some(Verdict::Ended(scramble::Ending::Solved)) => "Correct",
                _ => "Wrong",
            };
        let verdicts: Vec<&str> = lines.filter(|line| !["hint", "quit"].contains(line)).map(verdict).collect();
        assert_eq!(verdicts, expected.lines().filter(|line| !line.contains(' ')).collect_vec());
        let asked = checklist.split(" called ").skip(1).map(|rest| rest.starts_with("right"));
        assert!(asked.eq(verdicts.iter().map(|&verdict| verdict == "Correct")), "{checklist}");
    }
}

#[test]
fn a_students_text_stays_text_in_a_report() {
    let pack = pasted(Rle, &[(1, "=1|<b>*\r\n\"x\""), (2, "A1 -100%")]);
    let csv = pack.to_csv(",");
    assert!(csv.starts_with("\u{feff}Case,What it is for,Input,Expected,Your result,Mark,Why\r\n"));
    assert!(
        csv.contains(",\"'=1|<b>*\n\"\"x\"\"\",Fail,") && csv.contains(",A,\"A1\n-100.00%\",A1 -100%,Pass,\r\n"),
        "{csv}"
    );
    let markdown = pack.to_markdown("Title", "https://example.org/#/tests");
    assert!(markdown.contains(r#"| =1\|&lt;b>\*<br>"x" | Fail |"#), "{markdown}");
    assert_eq!(markdown.lines().filter(|line| line.starts_with('|')).count(), 12);
}
