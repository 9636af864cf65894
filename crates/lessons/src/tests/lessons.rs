//! A link names a chart and a step, so each input must keep its chart, its number of steps and its parameters.

use games::{
    elevator::{Direction, Ride, comparison::Problem},
    matrix::Operation,
    rle::{Notation, Scheme, Style},
};
use itertools::Itertools;
use serde_json::{from_value, json};
use text::read_list;

use crate::Lesson;

fn summary(lesson: Lesson) -> String {
    let parameters = lesson.parameters.map(|all| all.iter().map(|(name, value)| format!("{name}={value}")).join("&"));
    format!(
        "{} {} {}",
        lesson.chart,
        lesson.trace.steps.len(),
        parameters.map_or("no link".into(), |all| format!("?{all}"))
    )
}

#[test]
fn hangman() {
    let played = from_value(json!([{"word": "café", "lives": 13, "guesses": "E CAKE CAFE"}, "YOU WILL BE HANG"]));
    let played = played.unwrap();
    assert_eq!(summary(Lesson::hangman(Some(&played), "")), "main 21 no link");
    assert_eq!(summary(Lesson::hangman(Some(&played), "example")), "example 46 ?");
    assert_eq!(summary(Lesson::hangman(None, "")), "example 46 ?");
}

#[test]
fn scramble() {
    let entry = json!({"word": "coat", "hint": "Outer layer"});
    let moves = json!(["hint", {"real_word": "taco"}, {"guess": "coat"}]);
    let puzzle = from_value(json!({"entry": entry, "swaps": [0, 0, 0], "moves": moves})).unwrap();
    assert_eq!(summary(Lesson::scramble(Some(&puzzle), "")), "main 30 no link");
    assert_eq!(summary(Lesson::scramble(Some(&puzzle), "example")), "example 36 ?");
    assert_eq!(summary(Lesson::scramble(None, "")), "example 36 ?");
}

#[test]
fn nim() {
    assert_eq!(summary(Lesson::nim(Vec::new())), "main 44 ?answers=10,1,2,1,1,no");
    assert_eq!(summary(Lesson::nim(read_list("10,1,2"))), "main 27 ?answers=10,1,2");
}

#[test]
fn elevator() {
    let ride = Ride::of_steps(&read_list("s,5,~2,*3,*7,*f"));
    assert_eq!(summary(Lesson::elevator(&ride, None, "main")), "main 92 ?ride=s,5,~2,*3,*7,*f");
    assert_eq!(summary(Lesson::elevator(&ride, None, "look")), "look 23 ?ride=s,5,~2,*3,*7,*f");

    let calls = Problem::read("100", "3", Direction::Up, "5, 1, 4").unwrap();
    let compared = |chart| summary(Lesson::elevator(&Ride::default(), Some(&calls), chart));
    assert_eq!(compared(""), "look 49 ?start=3&calls=5, 1, 4");
    assert_eq!(compared("main"), "main 91 ?ride=s,5,s,3,s,3,s,101,f,x,q");
}

#[test]
fn rle() {
    assert_eq!(summary(Lesson::rle("AAABCC", Scheme::default(), false)), "main 27 ?text=AAABCC");
    let without_ones = Notation { count_first: false, omit_ones: true }.into();
    assert_eq!(summary(Lesson::rle("AAB", without_ones, false)), "main 14 ?text=AAB&ones=omit");
    let pairs = Scheme { style: Style::Pairs, ..Notation { count_first: true, omit_ones: false }.into() };
    let expected = "main 21 ?text=3 A 1 é&mode=decode&order=count-first&style=pairs";
    assert_eq!(summary(Lesson::rle("3 A 1 é", pairs, true)), expected);
}

#[test]
fn rle_keeps_only_the_start_of_a_long_text() {
    let start = "é".repeat(20_000);
    assert_eq!(
        summary(Lesson::rle(&format!("{start}B"), Scheme::default(), false)),
        format!("main 5000 ?text={start}")
    );
}

#[test]
fn matrix() {
    let square = readers::matrix::read("1 2\n3 4").unwrap().matrix;
    for (chart, steps) in [("main", 25), ("transpose", 12), ("rings", 14)] {
        let lesson = Lesson::matrix(Some(&square), Operation::Clockwise, chart);
        assert_eq!(summary(lesson), format!("{chart} {steps} ?text=1\t2\n3\t4&op=cw"));
    }
    assert_eq!(summary(Lesson::matrix(None, Operation::Transpose, "")), "main 44 ?text=&op=transpose");
}
