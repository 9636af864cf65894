//! The two tools: what they put off, suggest and refuse.

use std::rc::Rc;

use games::{
    matrix::{Format, Operation},
    rle::{Scheme, Style},
};
use readers::matrix::{Choices, ReadError};
use test_support::dice;

use crate::{
    input::Input,
    matrix::rotator::{Action, Event, Filling, Rotator, Size},
    rle::converter::{self, Converter, Direction, Output},
};

fn text(text: &str) -> Rc<String> {
    Rc::new(text.into())
}

fn rotator(input: &str) -> Rotator {
    Rotator::new(input.into(), Choices::default(), Operation::Clockwise, Format::Csv)
}

#[test]
fn rle_defers_a_long_input_or_a_long_result_and_swaps_only_a_result() {
    let mut converter = Converter::new("A2000000".into(), Direction::Decode, Scheme::default());
    for direction in [Direction::Decode, Direction::Encode] {
        converter.change(converter::Action::Swap, &mut dice());
        assert_eq!((converter.direction, &converter.output), (direction, &Output::Deferred));
        converter.work(&mut dice());
    }
    assert_eq!(converter.output, Output::Converted(text("A2000000")));
    converter.change(converter::Action::SetInput(text("AAB")), &mut dice());
    assert_eq!(converter.output, Output::Converted(text("A2B1")));
}

#[test]
fn suggests_a_style_only_where_one_fits() {
    let suggested = |input: &str, direction| Converter::new(input.into(), direction, Scheme::default()).suggestion();
    assert_eq!(suggested("(5, R)(3, B)", Direction::Decode), Some(Scheme { style: Style::Brackets, ..Scheme::EXAM }));
    assert_eq!(suggested("5 0 3 1", Direction::Decode), Some(Scheme::EXAM));
    assert_eq!(suggested("3R 2B", Direction::Decode), Some(Scheme { style: Style::Spaced, ..Scheme::EXAM }));
    assert_eq!(suggested("0001100", Direction::Encode), Some(Scheme::EXAM));
    for plain in ["A3B1", "A3", "a1 1b1", ""] {
        assert_eq!([suggested(plain, Direction::Decode), suggested(plain, Direction::Encode)], [None, None]);
    }
}

#[test]
fn sizes_run_from_the_input_to_the_output() {
    let summary = |input: &str, direction| {
        let sizes = Converter::new(input.into(), direction, Scheme::default()).sizes().unwrap();
        sizes.summary("text", direction == Direction::Decode)
    };
    assert_eq!(summary("A4", Direction::Decode), "16 bits → 32 bits. The encoding had a compression of 50.00%.");
    assert!(summary("A1", Direction::Decode).starts_with("16 bits → 8 bits."));
    assert!(summary("A", Direction::Encode).starts_with("8 bits → 16 bits. Compression: -100.00%"));
}

#[test]
fn the_matrix_follows_its_cells_and_keeps_its_result_when_one_is_refused() {
    let mut rotator = rotator("1 2\n3 4");
    assert_eq!(rotator.act(Action::SetCell((0, 0), "-5".into()), &mut dice()), Event::Turned(text("3,-5\n4,2")));
    assert_eq!(rotator.act(Action::SetCell((0, 0), "x".into()), &mut dice()), Event::CellRefused);
    assert_eq!((rotator.input, rotator.latest), (text("-5\t2\n3\t4"), Event::Turned(text("3,-5\n4,2"))));
}

#[test]
fn a_large_fill_is_deferred_and_typing_cancels_it() {
    let fill = Action::Fill(Filling::Zeros, Size::new(300, 300).unwrap());
    let mut rotator = rotator("");
    assert_eq!(rotator.act(fill.clone(), &mut dice()), Event::Deferred);
    rotator.act(Action::Work, &mut dice());
    assert_eq!(rotator.result().unwrap().size(), "300 × 300");
    rotator.act(fill, &mut dice());
    assert_eq!(rotator.act(Action::SetInput(text("7")), &mut dice()), Event::Turned(text("7")));
    assert_eq!(Size::new(2001, 2000), Err(ReadError::TooManyCells));
}
