//! Word scramble as an assignment.

use games::{Dice, roll};
use text::quoted;

use crate::{
    case::{Case, Marker, Variant},
    finding::Finding,
};

/// The words that the assignment names.
const WORDS: [&str; 6] = ["apple", "french", "coffee", "rose", "sofa", "coat"];

pub static MARKER: Marker = Marker {
    guidance: "Make your program pick the word, and type the answers yourself.",
    cases,
    right: |input, _| expected(input),
    examine: |attempts| attempts.iter().map(|each| Finding::by_eye(checklist(each.input), &each.printout)).collect(),
    console: None,
};

/// The reply to each answer in a case's input, which is `Word: rose` and then a line for each answer. `␣` is a space.
fn expected(input: &str) -> String {
    let (word, answers) = input.trim_start_matches("Word: ").split_once('\n').unwrap_or_default();
    let reply = |typed: &str| match typed {
        "hint" => "Hint: its definition\n".into(),
        "quit" => format!("The word was {word}\n"),
        _ if typed.trim_matches('␣').eq_ignore_ascii_case(word) => "Correct\n".into(),
        _ => "Wrong\n".into(),
    };
    answers.lines().map(reply).collect()
}

fn checklist(input: &str) -> Vec<String> {
    let printed = expected(input);
    let question = |(answer, reply): (&str, &str)| match (answer, reply) {
        ("hint", _) => "Does asking for the hint give one?".into(),
        ("quit", _) => "Does quitting end the puzzle?".into(),
        (_, "Correct") => format!("Is {} called right?", quoted(answer)),
        _ => format!("Is {} called wrong, with another try?", quoted(answer)),
    };
    let mut questions = vec!["Are the word’s letters shown in another order?".into()];
    questions.extend(input.lines().skip(1).zip(printed.lines()).map(question));
    questions
}

fn cases(dice: &mut Dice, _: Variant) -> Vec<Case> {
    let mut cases = vec![
        puzzle("The worked example", "coffee", "offece hint coffee"),
        puzzle("Boundary: right at the first try", "rose", "rose"),
        puzzle("Capitals do not matter", "apple", "APPLE").extra(),
        puzzle("Spaces around the answer do not matter. Type a space for each ␣.", "sofa", "␣sofa␣").extra(),
        puzzle("Boundary: one letter too few, and one too many", "french", "frenc frenchs french"),
        puzzle("Quitting shows the word", "coat", "tcao quit"),
        puzzle("Bad input: digits are not the word", "coffee", "12345 coffee"),
    ];
    for _ in 0..3 {
        let word = WORDS[roll(dice, WORDS.len())];
        let turned = |dice: &mut Dice| {
            let (start, end) = word.split_at(1 + roll(dice, word.len() - 1));
            format!("{end}{start} ")
        };
        let wrong: String = (0..1 + roll(dice, 3)).map(|_| turned(dice)).collect();
        cases.push(puzzle("Random", word, &[&wrong, ["", "hint "][roll(dice, 2)], word].concat()));
    }
    cases
}

fn puzzle(purpose: &'static str, word: &str, answers: &str) -> Case {
    Case::new(purpose, format!("Word: {word}\n{}", answers.replace(' ', "\n")))
}
