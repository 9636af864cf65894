//! Students' answers, as their programs really print them.

use games::{
    matrix::{Format, Matrix, Operation},
    rle::{EXAMPLE, Notation, Scheme, Style},
};
use itertools::{Itertools, iproduct};
use rand::Rng;
use serde_json::Value;
use site::Program;
use test_support::{cases, dice, jumble, text, texts};

use crate::{CheckedRle, Mark, Mistake, Outcome, Pack, RleQuestion, Variant, check_matrix, marker_of};

fn matrix(text: &str) -> Matrix {
    readers::matrix::read(text).unwrap().matrix
}

fn check_encoding(plain: &str, scheme: Scheme, printed: &str) -> CheckedRle {
    RleQuestion { plain, encoded: &scheme.encode(plain).unwrap(), scheme, is_decoding: false }.check(printed)
}

/// Marks a printout for any input, and not only for a pack's.
fn mark(program: Program, input: &str, printed: &str) -> Mark {
    marker_of(program).examine_alone(input, Variant::USUAL, printed).mark_alone(printed)
}

fn wrong(program: Program, input: &str) -> Vec<(Mistake, String)> {
    marker_of(program).wrong(input, Variant::USUAL)
}

/// `mistakes` has a part of the name of each that must be named. Without it, the answer must be right.
fn fault_in(mark: &Mark, case: &Value) -> Option<String> {
    let wanted = if case["mistakes"].is_null() { Vec::new() } else { texts(case, "mistakes") };
    let is_as_wanted = mark.is_right() == case["mistakes"].is_null()
        && mark.diagnoses.len() == wanted.len()
        && mark.diagnoses.iter().zip(wanted).all(|(mistake, part)| mistake.name.contains(part))
        && case["says"].as_str().is_none_or(|says| format!("{mark:?}").contains(says))
        && case["taken"].as_str().is_none_or(|taken| mark.taken.as_deref() == Some(taken));
    (!is_as_wanted).then(|| format!("{case}\n  gave {mark:?}\n"))
}

#[test]
fn marks_each_programs_printouts() {
    let mut faults = String::new();
    for program in [Program::Rle, Program::Matrix, Program::Nim, Program::Elevator] {
        for case in cases("answers", program.name()) {
            let input = text(&case, "input");
            let printed = text(&case, "printed");
            let mark = match program {
                Program::Rle => check_encoding(input, Scheme::default(), printed).mark,
                _ => mark(program, input, printed),
            };
            faults.extend(fault_in(&mark, &case));
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn offers_the_style_that_an_answer_is_in() {
    for case in cases("answers", "styles") {
        let checked = check_encoding(text(&case, "input"), Scheme::default(), text(&case, "printed"));
        let style = Style::ALL.into_iter().find(|style| case["style"] == style.name()).unwrap_or_default();
        let notation = Notation { count_first: case["count_first"] == true, omit_ones: case["omit_ones"] == true };
        assert_eq!(fault_in(&checked.mark, &case), None);
        assert_eq!(checked.other_scheme, Some(Scheme { style, ..notation.into() }), "{case}");
    }
}

/// Without a limit, the count that is never reset would be written as 50 million pieces here.
#[test]
fn a_wrong_answer_with_one_bit_for_a_count_is_only_compared() {
    let checked = check_encoding(&"AB".repeat(5000), Scheme { count_bits: Some(1), ..Scheme::EXAM }, "1 A 1 C");
    assert!(matches!(checked.mark.outcome, Outcome::Wrong(_)) && checked.mark.diagnoses.is_empty());
}

#[test]
fn the_percentage_that_is_wanted_is_the_pages_own() {
    let scheme = Scheme { style: Style::Spaced, ..Scheme::default() };
    let encoded = &scheme.encode(EXAMPLE).unwrap();
    let check = |percentage| check_encoding(EXAMPLE, scheme, &format!("{encoded}\n{percentage}")).mark;
    assert!(check("59.26%").is_right());
    assert!(matches!(check("12%").outcome, Outcome::Wrong(sentence) if sentence.contains("59.26%")));
}

#[test]
fn checks_a_decoder() {
    for case in cases("answers", "decoding") {
        let encoded = text(&case, "input");
        let scheme = Scheme::default();
        let plain = &scheme.decode(encoded).unwrap();
        let checked = RleQuestion { plain, encoded, scheme, is_decoding: true }.check(text(&case, "printed"));
        assert_eq!(fault_in(&checked.mark, &case), None);
    }
}

/// Each mistake's own output has it named, and a mistake is named only if it prints that very output.
#[test]
fn no_diagnosis_of_a_tool_is_false_and_a_probe_settles_any_doubt() {
    let mut dice = dice();
    let mut doubts = 0;
    for _ in 0..150 {
        let plain = "AB".to_string() + &jumble(&mut dice, &["A", "BB", "CCC", "AAAAAAAAAA"], 4);
        let side = dice.gen_range(2..5);
        let rows = (0..side).map(|_| (0..side).map(|_| dice.gen_range(1..4)).join(" ")).join("\n");
        for (program, input) in [(Program::Rle, plain.clone()), (Program::Matrix, format!("{side}\n{rows}"))] {
            let all = wrong(program, &input);
            let right = (marker_of(program).right)(&input, Variant::USUAL);
            for (_, printed) in all.iter().filter(|(_, printed)| *printed != right) {
                let (mark, probe) = if program == Program::Rle {
                    let checked = check_encoding(&plain, Scheme::default(), printed);
                    if checked.other_scheme.is_some() {
                        continue;
                    }
                    (checked.mark, checked.probe)
                } else {
                    let checked = check_matrix(&matrix(&rows), Operation::Clockwise, printed);
                    (checked.mark, checked.probe.map(|probe| format!("n\n{probe}")))
                };
                let giving_it = all.iter().filter(|other| other.1 == *printed).map(|other| other.0).collect_vec();
                assert_eq!(mark.diagnoses, giving_it, "{input:?} {printed:?}");
                assert_eq!(probe.is_some(), giving_it.len() > 1);
                if let Some(probe) = probe {
                    let outputs = wrong(program, &probe).into_iter().filter(|other| giving_it.contains(&other.0));
                    assert!(outputs.map(|other| other.1).all_unique());
                    doubts += 1;
                }
            }
        }
    }
    assert!(doubts > 100);
}

/// Whatever is typed, in whatever notation, a mistake that is named gives it in one of them.
#[test]
fn a_stray_answer_is_diagnosed_only_if_a_mistake_gives_it() {
    let mut dice = dice();
    let mut named = 0;
    for _ in 0..4000 {
        let plain = "A".to_string() + &jumble(&mut dice, &["A", "B", "BB"], 3);
        let answer = "A".to_string() + &jumble(&mut dice, &["1", "2", "3", "1B", "2B", "B1", "B2", "A1"], 2);
        for mistake in mark(Program::Rle, &plain, &answer).diagnoses.iter() {
            let (_, printed) = wrong(Program::Rle, &plain).into_iter().find(|wrong| wrong.0 == *mistake).unwrap();
            let runs: Vec<char> = printed.lines().next().unwrap().chars().collect();
            let written = |notation: Notation| -> String {
                let run = |run: &[char]| match *run {
                    [letter, '1'] if notation.omit_ones => letter.to_string(),
                    [letter, count] if notation.count_first => format!("{count}{letter}"),
                    _ => run.iter().collect(),
                };
                runs.chunks(2).map(run).collect()
            };
            assert!(Notation::ALL.map(written).contains(&answer), "{plain} {answer} {mistake:?}");
            named += 1;
        }
    }
    assert!(named > 100);
}

#[test]
fn a_right_answer_is_right_for_any_text_in_any_scheme() {
    let mut dice = dice();
    for _ in 0..150 {
        let plain = &("a".to_string() + &jumble(&mut dice, &["aa", "0", "%", ": ", " ", "\n", ".", "(", "é"], 5));
        for (style, notation) in iproduct!(Style::ALL, Notation::ALL) {
            let scheme = Scheme { style, ..notation.into() };
            let encoded = &scheme.encode(plain).unwrap();
            for (is_decoding, answer) in [(false, encoded), (true, plain)] {
                assert!(
                    RleQuestion { plain, encoded, scheme, is_decoding }.check(answer).mark.is_right(),
                    "{answer:?}"
                );
            }
        }
    }
}

#[test]
fn a_right_matrix_is_right_in_any_format_after_any_operation() {
    let originals = ["1 2 3\n4 5 6", "7", "1\n2", "1 2\n2 1", "1 1\n1 1", "2 2"].map(matrix);
    for (original, &operation, format) in iproduct!(&originals, Operation::ALL, Format::ALL) {
        let answer = original.apply(operation).write(format);
        for printed in [format!("Before:\n{}\nAfter:\n{answer}\n", original.write(format)), answer] {
            assert!(check_matrix(original, operation, &printed).mark.is_right(), "{printed}");
        }
    }
}

#[test]
fn any_printout_gets_a_mark_and_nonsense_never_passes() {
    let pieces = [
        "You",
        "computer ",
        " takes ",
        "wins",
        "é",
        "😀",
        "%",
        "-",
        "−",
        ".",
        ":",
        ": ",
        "?",
        "\n",
        "\r",
        " ",
        "1",
        "99999999999999999999",
        "up ",
        "[",
        "(",
        "percent",
        "player ",
        "Exception in thread",
        "P1 ",
        "misses ",
    ];
    let mut dice = dice();
    for &program in Program::ALL {
        let input = &Pack::usual(program).rows()[0].case.input.clone();
        for _ in 0..1500 {
            let printed = jumble(&mut dice, &pieces, 12);
            let mark = mark(program, input, &printed);
            assert!(!mark.is_right(), "{printed:?}");
            assert!(matches!(mark.outcome, Outcome::Wrong(_)) || mark.diagnoses.is_empty());
        }
    }
}
