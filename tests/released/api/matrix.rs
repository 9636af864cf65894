//! `games::matrix` as first released. This file never changes.

use std::{error::Error, fmt::Debug};

use chalkbox::games::{
    Dice,
    matrix::{self, Format, Matrix, Mistake, Operation, Place, ReadError, Reading, explain},
    trace::{Outline, Trace},
};

use super::Value;

const _: fn(&Matrix, Operation, &Matrix) -> Result<(), Mistake> = matrix::check;
const _: fn(&str) -> Result<Reading, ReadError> = matrix::read;
const _: usize = matrix::MAX_CELLS;
const _: usize = matrix::MAX_TEXT_BYTES;
const _: &str = matrix::EXAMPLE;
const _: fn(Place) -> Result<String, ReadError> = matrix::sequence;
const _: fn(Place, &mut Dice) -> Result<String, ReadError> = matrix::random;
const _: fn(Place) -> Result<String, ReadError> = matrix::zeros;

const _: &Outline = &explain::OUTLINE;
const _: fn(Option<&Matrix>, Operation) -> Trace = explain::trace;

variants! {
    Mistake = OtherWay(Operation), OtherOperation(Operation), Unchanged, Size { expected: String, found: String },
    Cell { at: Place, expected: String, found: String }
}
variants! {
    ReadError = Empty, NotAnInteger { row: usize, column: usize, text: String },
    EmptyCell { row: usize, column: usize }, Ragged { row: usize, found: usize, expected: usize }, CutShort, Unbalanced,
    SeveralMatrices, Stray(String), TooManyCells, TooLarge
}

fields! { Reading = matrix: Matrix, notes: Vec<&'static str> }
const _: fn(&Reading) -> String = Reading::summary;

variants! { Operation = Clockwise, CounterClockwise, HalfTurn, Mirror, Flip, Transpose, AntiTranspose }
const _: [Operation; 7] = Operation::ALL;
const _: fn(Operation) -> (&'static str, &'static str) = Operation::names;
const _: fn(Operation, Place) -> Place = Operation::result_size;
const _: fn(Operation, Place, Place) -> Place = Operation::destination;
const _: fn(Operation, [&str; 4]) -> String = Operation::formula;

variants! { Format = Tabs, Csv, Json, Java }
const _: [Format; 4] = Format::ALL;
const _: fn(Format) -> (&'static str, &'static str, &'static str) = Format::names;

const _: fn(Place) -> (usize, usize) = |same| same;

const _: fn(&Matrix, Operation) -> Matrix = Matrix::apply;
const _: fn(&Matrix, Operation, &mut dyn FnMut(Place, Place)) -> Matrix =
    |matrix, operation, observe| matrix.apply_observed(operation, observe);
const _: fn(&Matrix, Format) -> String = Matrix::write;
const _: fn(&Matrix) -> usize = Matrix::rows;
const _: fn(&Matrix) -> usize = Matrix::columns;
const _: fn(&Matrix, Place) -> &str = Matrix::cell;
const _: fn(&Matrix, Place, &str) -> Option<Matrix> = Matrix::with_cell;
const _: fn(&Matrix) -> String = Matrix::size;

implements! { Reading, Matrix: Clone + Debug + PartialEq }
implements! { Operation, Format: Value + Copy + Default }
implements! { Mistake, ReadError: Value + Error }
