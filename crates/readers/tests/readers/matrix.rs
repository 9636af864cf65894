use games::matrix::{Format, MAX_TEXT_BYTES};
use rand::{Rng, seq::SliceRandom};
use readers::matrix::{Choices, Commas, Omission, Outcome, ReadError, random, read, read_with, sequence, zeros};
use test_support::{assert_says, cases, dice, jumble, mutated, random_matrices, text, texts};

fn guessed(text: &str) -> Outcome {
    read_with(text, Choices::default())
}

/// The lines that a message such as "Lines 1 to 3 and 7, as a title: …" names.
fn lines_named(omission: &Omission) -> Vec<usize> {
    let message = omission.to_string().replace(" and ", ",");
    let (ranges, _) = message.trim_start_matches("Column 1").split_once(", as ").unwrap();
    let ends = |range: &str| range.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<usize>>();
    ranges.split(',').map(ends).flat_map(|ends| ends[0]..=ends[ends.len() - 1]).collect()
}

#[test]
fn every_form_reads_as_the_same_matrix() {
    let misread: Vec<_> = cases("matrix", "same_matrix")
        .into_iter()
        .map(|case| (read(case.as_str().unwrap()).map(|reading| reading.matrix.write(Format::Csv)), case))
        .filter(|(result, _)| result.as_deref() != Ok("1,-2\n3,4"))
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn keeps_every_digit_and_says_what_it_understood() {
    for case in cases("matrix", "cells") {
        assert_eq!(read(text(&case, "input")).unwrap().matrix.write(Format::Csv), text(&case, "cells"));
    }
    for case in cases("matrix", "summaries") {
        assert_eq!(read(text(&case, "input")).unwrap().summary(), text(&case, "summary"));
    }
}

#[test]
fn names_what_is_wrong() {
    for case in cases("matrix", "refused") {
        assert_says(guessed(text(&case, "input")).result.expect_err(text(&case, "input")), &case);
    }
}

#[test]
fn arbitrary_text_is_refused_or_loses_no_digit_untold() {
    let pieces = "1|-2|0|,|;| |\t|\n|\r|[|]|{|}|(|)|\"|=|:|x|é|−|│|...|//|/*|#|\\begin{|\\end{|\\\\|&|[1,]|\u{a0}|row|4x4|\
        \\begin{array}|\\end{array}|matrix(c(|nrow=|np.int64(|<-|##|１|m[2][2]=";
    let mut dice = dice();
    let pieces = pieces.split('|').chain(["|"]).collect::<Vec<_>>();
    let mut inputs: Vec<String> = (0..30_000).map(|_| jumble(&mut dice, &pieces, 12)).collect();
    for case in cases("matrix", "same_matrix") {
        inputs.extend((0..200).map(|_| mutated(&mut dice, case.as_str().unwrap())));
    }
    for input in &inputs {
        let commas = *[None, Some(Commas::MarkThousands), Some(Commas::SeparateCells)].choose(&mut dice).unwrap();
        let outcome = read_with(input, Choices { heading: dice.r#gen(), labels: dice.r#gen(), commas });
        let Ok(reading) = outcome.result else { continue };
        assert_eq!(read(&reading.matrix.write(Format::Tabs)).unwrap().matrix, reading.matrix);

        // Only a float's zeros and exponent, and the size that R's matrix is given, can go without a word.
        let digits = |text: &str| text.chars().filter(|c| c.is_numeric()).count();
        let lines = input.replace("\r\n", "\n").replace('\r', "\n");
        let told: Vec<usize> = outcome.omissions.iter().flat_map(lines_named).collect();
        let untold: usize =
            (1..).zip(lines.lines()).filter(|line| !told.contains(&line.0)).map(|line| digits(line.1)).sum();
        assert!(
            untold <= digits(&reading.matrix.write(Format::Tabs))
                || input.contains(['.', 'e', 'E'])
                || input.contains("c("),
            "{input:?}"
        );
    }
}

#[test]
fn refuses_past_the_limits() {
    assert_eq!(read(&("0 ".repeat(2000) + "\n").repeat(2000)).unwrap().matrix.size(), "2000 × 2000");
    assert_eq!(read(&("0 ".repeat(2001) + "\n").repeat(2000)), Err(ReadError::TooManyCells));
    assert_eq!(read(&"0,".repeat(4_000_001)), Err(ReadError::TooManyCells));
    assert_eq!(read(&"0".repeat(MAX_TEXT_BYTES + 1)), Err(ReadError::TooLarge));
    assert_eq!(zeros((2001, 2000)), Err(ReadError::TooManyCells));
}

#[test]
fn the_other_reading_is_one_choice_away() {
    let cells = |outcome: Outcome| outcome.result.ok().map(|reading| reading.matrix.write(Format::Csv));
    for case in cases("matrix", "choices") {
        let input = text(&case, "input");
        let choose = |name: &str| case["choose"][name].as_bool();
        let commas = choose("thousands").map(|marks| if marks { Commas::MarkThousands } else { Commas::SeparateCells });
        let chosen = Choices { heading: choose("heading"), labels: choose("labels"), commas };
        let offered = guessed(input).choices;
        assert!(chosen.heading.is_none_or(|heading| offered.heading == Some(!heading)), "{case}");
        assert!(chosen.labels.is_none_or(|labels| offered.labels == Some(!labels)), "{case}");
        assert_eq!(offered.commas.is_some(), commas.is_some(), "{case}");
        assert_eq!(cells(guessed(input)).as_deref(), case["guess"].as_str(), "{case}");
        assert_eq!(cells(read_with(input, chosen)).as_deref(), case["cells"].as_str(), "{case}");
    }
}

#[test]
fn says_where_each_thing_that_it_left_out_stood() {
    for case in cases("matrix", "omissions") {
        let told: Vec<String> = guessed(text(&case, "input")).omissions.iter().map(ToString::to_string).collect();
        assert_eq!(told, texts(&case, "told"));
    }
}

#[test]
fn reads_back_whatever_a_matrix_writes() {
    for original in random_matrices() {
        for text in Format::ALL.map(|format| original.write(format)) {
            assert_eq!(read(&text).unwrap().matrix, original, "{text}");
        }
    }
}

#[test]
fn fills_with_a_sequence_or_at_random() {
    assert_eq!(sequence((2, 3)).unwrap(), "1\t2\t3\n4\t5\t6");
    assert_eq!(read(&random((4, 7), &mut dice()).unwrap()).unwrap().matrix.size(), "4 × 7");
}
