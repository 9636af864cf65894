use std::rc::Rc;

use chalkbox::games::{
    matrix::{
        self, Format, Operation, ReadError,
        session::{Filling, Size},
    },
    rle::{
        Notation,
        session::{Action, Direction, Event, Session},
    },
};

use test_support::dice;

fn text(text: &str) -> Rc<String> {
    Rc::new(text.into())
}

#[test]
fn rle_defers_a_long_input_or_a_long_result_and_swaps_only_a_result() {
    let mut session = Session::new("A2000000".into(), Direction::Decode, Notation::default());
    assert_eq!(*session.act(Action::Swap), Event::Deferred);
    assert_eq!(session.direction(), Direction::Decode);
    session.act(Action::Work);
    assert_eq!(*session.act(Action::Swap), Event::Deferred);
    assert_eq!(*session.act(Action::Work), Event::Converted(text("A2000000")));
    assert_eq!(*session.act(Action::SetInput(text("AAB"))), Event::Converted(text("A2B1")));
}

#[test]
fn the_matrix_follows_its_cells_and_keeps_its_result_when_one_is_refused() {
    use matrix::session::{Action, Event, Session};
    let mut session = Session::new("1 2\n3 4".into(), Operation::Clockwise, Format::Csv);
    assert_eq!(session.act(Action::SetCell((0, 0), "-5".into()), &mut dice()), Event::Turned(text("3,-5\n4,2")));
    assert_eq!(session.act(Action::SetCell((0, 0), "x".into()), &mut dice()), Event::CellRefused);
    assert_eq!((session.input(), session.latest()), (&text("-5\t2\n3\t4"), &Event::Turned(text("3,-5\n4,2"))));
}

#[test]
fn a_large_fill_is_deferred_and_typing_cancels_it() {
    use matrix::session::{Action, Event, Session};
    let fill = Action::Fill(Filling::Zeros, Size::new(300, 300).unwrap());
    let mut session = Session::new(String::new(), Operation::Clockwise, Format::Csv);
    assert_eq!(session.act(fill.clone(), &mut dice()), Event::Deferred);
    session.act(Action::Work, &mut dice());
    assert_eq!(session.result().unwrap().size(), "300 × 300");
    session.act(fill, &mut dice());
    assert_eq!(session.act(Action::SetInput(text("7")), &mut dice()), Event::Turned(text("7")));
    assert_eq!(Size::new(2001, 2000), Err(ReadError::TooManyCells));
}
