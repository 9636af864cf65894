//! Students' answers, as their programs really print them.

use chalkbox::games::{
    marking::{Mark, Outcome},
    matrix::{self, Format, Operation},
    pack::EXERCISES,
    rle::{EXAMPLE, Notation, Scheme, Style, exercise::Question},
};
use rand::Rng;
use serde_json::Value;

use crate::{
    schemes::{all_schemes, scheme_of},
    support::{cases, dice, jumble, matrix, text, texts},
};

/// `mistakes` has a part of the name of each that must be named. Without it, the answer must be right.
fn fault_in(mark: &Mark, case: &Value) -> Option<String> {
    let wanted = if case["mistakes"].is_null() { Vec::new() } else { texts(case, "mistakes") };
    let is_as_wanted = mark.is_right() == case["mistakes"].is_null()
        && mark.diagnoses().len() == wanted.len()
        && mark.diagnoses().iter().zip(wanted).all(|(mistake, part)| mistake.name.contains(part))
        && case["says"].as_str().is_none_or(|says| format!("{mark:?}").contains(says))
        && case["taken"].as_str().is_none_or(|taken| mark.taken.as_deref() == Some(taken));
    (!is_as_wanted).then(|| format!("{case}\n  gave {mark:?}\n"))
}

#[test]
fn marks_each_programs_printouts() {
    let mut faults = String::new();
    for exercise in EXERCISES.into_iter().filter(|exercise| exercise.has_console_format) {
        for case in cases("answers", exercise.program) {
            let input = text(&case, "input");
            let printed = text(&case, "printed");
            let scheme = Scheme::default();
            let mark = match exercise.program {
                "rle" => {
                    Question { plain: input, encoded: &scheme.encode(input).unwrap(), scheme, is_decoding: false }
                        .check(printed)
                        .mark
                }
                _ => (exercise.mark)(input, printed),
            };
            faults.extend(fault_in(&mark, &case));
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn offers_the_style_that_an_answer_is_in() {
    for case in cases("answers", "styles") {
        let (plain, scheme) = (text(&case, "input"), Scheme::default());
        let encoded = &scheme.encode(plain).unwrap();
        let checked = Question { plain, encoded, scheme, is_decoding: false }.check(text(&case, "printed"));
        assert_eq!(fault_in(&checked.mark, &case), None);
        assert_eq!(checked.other_scheme, Some(scheme_of(&case)), "{case}");
    }
}

/// Without a limit, the count that is never reset would be written as 50 million pieces here.
#[test]
fn a_wrong_answer_with_one_bit_for_a_count_is_only_compared() {
    let (plain, scheme) = (&"AB".repeat(5000), Scheme { count_bits: Some(1), ..Scheme::EXAM });
    let checked =
        Question { plain, encoded: &scheme.encode(plain).unwrap(), scheme, is_decoding: false }.check("1 A 1 C");
    assert!(matches!(checked.mark.outcome, Outcome::Wrong(_)) && checked.mark.suspects.is_empty());
}

#[test]
fn the_percentage_that_is_wanted_is_the_pages_own() {
    let scheme = Scheme { style: Style::Spaced, ..Scheme::default() };
    let encoded = &scheme.encode(EXAMPLE).unwrap();
    let check = |percentage| {
        Question { plain: EXAMPLE, encoded, scheme, is_decoding: false }.check(&format!("{encoded}\n{percentage}")).mark
    };
    assert!(check("59.26%").is_right());
    assert!(matches!(check("12%").outcome, Outcome::Wrong(sentence) if sentence.contains("59.26%")));
}

#[test]
fn checks_a_decoder() {
    for case in cases("answers", "decoding") {
        let (encoded, scheme) = (text(&case, "input"), Scheme::default());
        let plain = &scheme.decode(encoded).unwrap();
        let checked = Question { plain, encoded, scheme, is_decoding: true }.check(text(&case, "printed"));
        assert_eq!(fault_in(&checked.mark, &case), None);
    }
}

/// Each mistake's own output has it named, and a mistake is named only if it prints that very output.
#[test]
fn no_diagnosis_of_a_tool_is_false_and_a_probe_settles_any_doubt() {
    let (mut dice, mut doubts) = (dice(), 0);
    for _ in 0..150 {
        let plain = "AB".to_string() + &jumble(&mut dice, &["A", "BB", "CCC", "AAAAAAAAAA"], 4);
        let side = dice.gen_range(2..5);
        let rows: Vec<String> =
            (0..side).map(|_| (0..side).map(|_| format!("{} ", dice.gen_range(1..4))).collect()).collect();
        for (exercise, input) in [(EXERCISES[0], plain.clone()), (EXERCISES[1], format!("{side}\n{}", rows.join("\n")))]
        {
            let all = (exercise.wrong)(&input);
            for (_, printed) in all.iter().filter(|(_, printed)| *printed != (exercise.right)(&input)) {
                let named = if exercise.program == "rle" {
                    let (scheme, encoded) = (Scheme::default(), &Scheme::default().encode(&plain).unwrap());
                    let checked = Question { plain: &plain, encoded, scheme, is_decoding: false }.check(printed);
                    if checked.other_scheme.is_some() {
                        continue;
                    }
                    (checked.mark.diagnoses().to_vec(), checked.probe)
                } else {
                    let checked = matrix::exercise::check(&matrix(&rows.join("\n")), Operation::Clockwise, printed);
                    (checked.mark.diagnoses().to_vec(), checked.probe.map(|probe| format!("n\n{probe}")))
                };
                let giving_it: Vec<_> = all.iter().filter(|other| other.1 == *printed).map(|other| other.0).collect();
                assert_eq!(named.0, giving_it, "{input:?} {printed:?}");
                assert_eq!(named.1.is_some(), giving_it.len() > 1);
                if let Some(probe) = named.1 {
                    let told = (exercise.wrong)(&probe).into_iter().filter(|other| giving_it.contains(&other.0));
                    assert_eq!(
                        told.map(|other| other.1).collect::<std::collections::BTreeSet<_>>().len(),
                        giving_it.len()
                    );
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
    let (mut dice, rle, mut named) = (dice(), EXERCISES[0], 0);
    for _ in 0..4000 {
        let plain = "A".to_string() + &jumble(&mut dice, &["A", "B", "BB"], 3);
        let answer = "A".to_string() + &jumble(&mut dice, &["1", "2", "3", "1B", "2B", "B1", "B2", "A1"], 2);
        for mistake in (rle.mark)(&plain, &answer).diagnoses() {
            let (_, printed) = (rle.wrong)(&plain).into_iter().find(|wrong| wrong.0 == *mistake).unwrap();
            let runs: Vec<(&str, &str)> = printed
                .lines()
                .next()
                .unwrap()
                .as_bytes()
                .chunks(2)
                .map(|run| str::from_utf8(run).unwrap().split_at(1))
                .collect();
            let written = |notation: Notation| -> String {
                let runs = runs
                    .iter()
                    .map(|&(letter, count)| (letter, if notation.omit_ones && count == "1" { "" } else { count }));
                runs.flat_map(|(letter, count)| if notation.count_first { [count, letter] } else { [letter, count] })
                    .collect()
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
        for scheme in all_schemes() {
            let encoded = &scheme.encode(plain).unwrap();
            for (is_decoding, answer) in [(false, encoded), (true, plain)] {
                assert!(Question { plain, encoded, scheme, is_decoding }.check(answer).mark.is_right(), "{answer:?}");
            }
        }
    }
}

#[test]
fn a_right_matrix_is_right_in_any_format_after_any_operation() {
    for original in ["1 2 3\n4 5 6", "7", "1\n2", "1 2\n2 1", "1 1\n1 1", "2 2"].map(matrix) {
        for (operation, format) in
            Operation::ALL.into_iter().flat_map(|operation| Format::ALL.map(|format| (operation, format)))
        {
            let answer = original.apply(operation).write(format);
            for printed in [format!("Before:\n{}\nAfter:\n{answer}\n", original.write(format)), answer] {
                assert!(matrix::exercise::check(&original, operation, &printed).mark.is_right(), "{printed}");
            }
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
    for exercise in EXERCISES {
        let input = &(exercise.cases)(&mut dice)[0].input;
        for _ in 0..1500 {
            let printed = jumble(&mut dice, &pieces, 12);
            let mark = (exercise.mark)(input, &printed);
            assert!(!mark.is_right(), "{printed:?}");
            assert!(matches!(mark.outcome, Outcome::Wrong(_)) || mark.suspects.is_empty());
        }
    }
}
