//! The text that each of `Subject`'s constructors gave in b198f3a, and the lesson that this text opens.

use chalkbox::games::{
    Dice,
    elevator::{self, Floor, Ride},
    hangman::{Guess, Phrase, Round},
    lesson::Lesson,
    matrix::{self, Operation},
    nim,
    rle::{Notation, Scheme, Style},
    scramble::Puzzle,
    subject::Subject,
    words::{Letter, Word},
};
use rand::SeedableRng;
use serde_json::json;

/// The name of the chart that is asked for, the one that is traced, its number of steps, and the page's parameters.
type Shown<'a> = (&'a str, &'a str, usize, Option<&'a [(&'a str, &'a str)]>);

#[track_caller]
fn assert_released(subject: Subject, text: &str, program: &str, lessons: &[Shown]) {
    assert_eq!(subject.0, text);
    for &(asked, chart, steps, parameters) in lessons {
        let lesson = Lesson::of(&Subject(text.into()), asked).unwrap_or_else(|| panic!("{text} has no lesson"));
        let parameters = parameters.map(|all| all.iter().map(|&(name, value)| (name, value.to_string())).collect());
        assert_eq!(
            (lesson.program, lesson.chart, lesson.trace.steps.len(), lesson.parameters),
            (program, chart, steps, parameters),
            "chart {asked:?} of {text}"
        );
    }
}

#[test]
fn hangman() {
    let mut round = Round::new(Word::parse("café").unwrap(), 13);
    for guess in [Guess::Letter(Letter::of('e').unwrap()), Guess::Word("cake".into()), Guess::Word("cafe".into())] {
        round.guess(guess).unwrap();
    }
    assert_released(
        Subject::hangman(Some(&(round, Phrase::parse("YOU WILL BE HANG").unwrap()))),
        r#"hangman [{"word":"café","lives":13,"guesses":"E CAKE CAFE"},"YOU WILL BE HANG"]"#,
        "hangman",
        &[("", "main", 21, None), ("example", "example", 46, Some(&[]))],
    );
    assert_released(Subject::hangman(None), "hangman null", "hangman", &[("", "example", 46, Some(&[]))]);
}

#[test]
fn scramble() {
    let entry = json!({"word": "coat", "hint": "Outer layer"});
    let moves = json!(["hint", {"real_word": "taco"}, {"guess": "coat"}]);
    let puzzle: Puzzle = serde_json::from_value(json!({"entry": entry, "swaps": [0, 0, 0], "moves": moves})).unwrap();
    assert_released(
        Subject::scramble(Some(&puzzle)),
        concat!(
            r#"scramble {"entry":{"word":"coat","hint":"Outer layer"},"swaps":[0,0,0],"#,
            r#""moves":["hint",{"real_word":"taco"},{"guess":"coat"}]}"#
        ),
        "scramble",
        &[("", "main", 30, None), ("example", "example", 36, Some(&[]))],
    );
    assert_released(Subject::scramble(None), "scramble null", "scramble", &[("", "example", 36, Some(&[]))]);
}

#[test]
fn nim() {
    let mut console = nim::Console::default();
    assert_released(
        Subject::nim(&console),
        "nim []",
        "nim",
        &[("", "main", 44, Some(&[("answers", "10,1,2,1,1,no")]))],
    );

    let mut dice = Dice::seed_from_u64(1);
    for line in ["10", "1", "2"] {
        console.enter(line, &mut dice).unwrap();
    }
    assert_released(
        Subject::nim(&console),
        r#"nim ["10","1","2"]"#,
        "nim",
        &[("", "main", 27, Some(&[("answers", "10,1,2")]))],
    );
}

#[test]
fn elevator_ride() {
    let mut console = Ride::of_steps(&["s", "5", "~2", "*3"].map(String::from)).replay();
    console.act(elevator::Action::Press(Floor::new(7).unwrap()));
    console.act(elevator::Action::Alarm);
    let parameters = [("ride", "s,5,~2,*3,*7,*f")];
    assert_released(
        Subject::elevator(&console, None),
        r#"elevator [[{"type":"s"},{"type":"5"},{"ticks":2},{"press":3},{"press":7},"alarm"],null]"#,
        "elevator",
        &[("", "main", 92, Some(&parameters)), ("look", "look", 23, Some(&parameters))],
    );
}

#[test]
fn elevator_calls() {
    assert_released(
        Subject::elevator(&elevator::Console::default(), Some(("3", "5, 1, 4"))),
        r#"elevator [[],["3","5, 1, 4"]]"#,
        "elevator",
        &[
            ("", "look", 49, Some(&[("start", "3"), ("calls", "5, 1, 4")])),
            ("main", "main", 91, Some(&[("ride", "s,5,s,3,s,3,s,101,f,x,q")])),
        ],
    );
}

#[test]
fn rle() {
    assert_released(
        Subject::rle("AAABCC", Scheme::default(), false),
        r#"rle ["AAABCC",false,false,"plain",false]"#,
        "rle",
        &[("", "main", 27, Some(&[("text", "AAABCC")]))],
    );
    assert_released(
        Subject::rle("AAB", Notation { count_first: false, omit_ones: true }.into(), false),
        r#"rle ["AAB",false,true,"plain",false]"#,
        "rle",
        &[("", "main", 14, Some(&[("text", "AAB"), ("ones", "omit")]))],
    );

    let mut pairs = Scheme::from(Notation { count_first: true, omit_ones: false });
    pairs.style = Style::Pairs;
    let parameters = [("text", "3 A 1 é"), ("mode", "decode"), ("order", "count-first"), ("style", "pairs")];
    assert_released(
        Subject::rle("3 A 1 é", pairs, true),
        r#"rle ["3 A 1 é",true,false,"pairs",true]"#,
        "rle",
        &[("", "main", 21, Some(&parameters))],
    );
}

#[test]
fn rle_keeps_only_the_start_of_a_long_text() {
    let start = "é".repeat(20_000);
    assert_released(
        Subject::rle(&format!("{start}B"), Scheme::default(), false),
        &format!(r#"rle ["{start}",false,false,"plain",false]"#),
        "rle",
        &[("", "main", 5000, Some(&[("text", &start)]))],
    );
}

#[test]
fn matrix() {
    let square = matrix::read("1 2\n3 4").unwrap().matrix;
    let parameters = [("text", "1\t2\n3\t4"), ("op", "cw")];
    assert_released(
        Subject::matrix(Some(&square), Operation::Clockwise),
        r#"matrix ["1\t2\n3\t4","cw"]"#,
        "matrix",
        &[
            ("", "main", 25, Some(&parameters)),
            ("transpose", "transpose", 12, Some(&parameters)),
            ("rings", "rings", 14, Some(&parameters)),
        ],
    );
    assert_released(
        Subject::matrix(None, Operation::Transpose),
        r#"matrix [null,"transpose"]"#,
        "matrix",
        &[("", "main", 44, Some(&[("text", ""), ("op", "transpose")]))],
    );
}

#[test]
fn text_that_no_constructor_made_has_no_lesson() {
    for text in [
        "",
        "nim",
        "chess null",
        "Hangman null",
        "hangman 7",
        "scramble {}",
        r#"nim ["10""#,
        "elevator []",
        r#"rle ["A"]"#,
        r#"rle ["A",false,false,"wavy",false]"#,
        r#"matrix [null,"shear"]"#,
    ] {
        assert_eq!(Lesson::of(&Subject(text.into()), ""), None, "{text}");
    }
}
