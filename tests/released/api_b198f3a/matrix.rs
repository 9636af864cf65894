//! What b198f3a added to `games::matrix`. This file never changes.

use std::{
    error::Error,
    fmt::{Debug, Display},
    rc::Rc,
};

use chalkbox::games::{
    Dice,
    marking::{Exercise, Mark},
    matrix::{
        Format, Matrix, Operation, Place, ReadError, Reading,
        exercise::{self, Checked},
        explain, in_place,
        reader::{self, Choices, Commas, Omission, Outcome, Refusal},
        session::{Action, Event, Filling, Session, Size},
    },
    trace::{Outline, Trace},
};

use crate::api::Value;

const _: fn(&str) -> Result<Reading, ReadError> = reader::read;

const _: fn(reader::Reading) -> Reading = |same| same;

const _: fn(reader::ReadError) -> ReadError = |same| same;

const _: fn(Refusal) -> ReadError = From::from;

const _: fn(&Matrix) -> usize = Matrix::widest;

const _: usize = exercise::MAX_DIAGNOSED_CELLS;
const _: &Exercise = &exercise::EXERCISE;
const _: fn(&Matrix, Operation, &str) -> Checked = exercise::check;

const _: fn(Checked) -> Mark = |value| value.mark;
const _: fn(Checked) -> Option<String> = |value| value.probe;

const _: fn(Operation) -> &'static Outline = explain::outline_of;
const _: fn(Option<&Matrix>, Operation) -> Trace = explain::trace_operation;

const _: &Outline = &in_place::TRANSPOSE;
const _: &Outline = &in_place::RINGS;
const _: fn(Option<&Matrix>) -> Trace = in_place::trace_transpose;
const _: fn(Option<&Matrix>) -> Trace = in_place::trace_rings;

const _: fn(&str, Choices) -> Outcome = reader::read_with;

has_variants! { Commas = SeparateCells, MarkThousands }

fields! { Choices = heading: Option<bool>, labels: Option<bool>, commas: Option<Commas> }

const _: fn(Outcome) -> Result<Reading, Refusal> = |value| value.result;
const _: fn(Outcome) -> Choices = |value| value.choices;
const _: fn(Outcome) -> Vec<Omission> = |value| value.omissions;

const _: fn(&Omission, usize) -> bool = Omission::is_on;

has_variants! {
    Refusal = Read(ReadError), Computed(String), UnknownSize(String), WrongSize { size: String, found: usize },
    Wrapped(String)
}
const _: fn(ReadError) -> Refusal = From::from;

has_variants! { Filling = Sequence, Random, Zeros }

const _: fn(usize, usize) -> Result<Size, ReadError> = Size::new;

has_variants! {
    Action = SetInput(Rc<String>), SetCell(Place, String), Paste(Place, String), Choose(Choices),
    SetOperation(Operation), SetFormat(Format), FeedBack, Fill(Filling, Size), Work
}

has_variants! { Event = Turned(Rc<String>), Refused(Refusal), Deferred, CellRefused, PasteRefused(Option<Refusal>) }

const _: fn(String, Operation, Format) -> Session = Session::new;
const _: fn(String, Choices, Operation, Format) -> Session = Session::with_choices;
const _: fn(&mut Session, Action, &mut Dice) -> Event = Session::act;
const _: fn(&Session) -> &Rc<String> = Session::input;
const _: fn(&Session) -> Choices = Session::chosen;
const _: fn(&Session) -> Choices = Session::choices;
const _: fn(&Session) -> &[Omission] = Session::omissions;
const _: fn(&Session) -> Operation = Session::operation;
const _: fn(&Session) -> Format = Session::format;
const _: fn(&Session) -> &Event = Session::latest;
const _: fn(&Session) -> Option<&Rc<Reading>> = Session::reading;
const _: fn(&Session) -> Option<&Rc<Matrix>> = Session::result;

implements! { Checked: Value }
implements! { Commas, Filling, Size: Value + Copy }
implements! { Choices: Value + Copy + Default }
implements! { Omission: Value + Display }
implements! { Refusal: Value + Error }
implements! { Outcome, Action, Event, Session: Debug + Clone + Eq }
implements! { Reading, Matrix: Eq }
