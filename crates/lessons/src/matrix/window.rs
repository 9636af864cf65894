//! The part of a matrix that a step's picture shows.

use games::matrix::Place;
use itertools::Itertools;
use text::clipped;

use crate::trace::Picture;

/// A picture shows at most this many rows and columns.
const SIDE: usize = 6;

/// What a picture is called when it is whole, and when it is not.
pub type Captions = [&'static str; 2];
pub const MATRIX: Captions = ["Matrix", "Part of the matrix"];
pub const RESULT: Captions = ["Result", "Part of the result"];

/// Stands for a matrix that would fill the table of variables at every step.
pub const TOO_LARGE: &str = "(too large to show)";

/// Draws the 6 × 6 part of a matrix that holds the first of the `marked` places.
pub fn picture<'a>([whole, part]: Captions, size: Place, marked: &[Place], cell: impl Fn(Place) -> &'a str) -> Picture {
    let (top, left) = marked.first().map_or((0, 0), |(row, column)| (row / SIDE * SIDE, column / SIDE * SIDE));
    let rows = SIDE.min(size.0 - top);
    let columns = SIDE.min(size.1 - left);
    let places = || (0..rows * columns).map(|index| (top + index / columns, left + index % columns));
    let marked = places().positions(|place| marked.contains(&place)).collect();
    let caption = if (rows, columns) == size { whole } else { part };
    Picture { caption, columns, cells: places().map(|place| clipped(cell(place), 6)).collect(), marked }
}

/// A matrix on one line, as in `1 2 / 3 4`. A cell that is not filled yet shows 0, as it does in the model answer.
pub fn line<'a>((rows, columns): Place, cell: impl Fn(Place) -> &'a str) -> String {
    let shown = |place| Some(cell(place)).filter(|text| !text.is_empty()).map_or("0".into(), |text| clipped(text, 40));
    let row = |row| (0..columns).map(|column| shown((row, column))).join(" ");
    (0..rows).map(row).join(" / ")
}

/// Whether a matrix is small enough to be written out at every step.
pub fn is_small((rows, columns): Place) -> bool {
    rows * columns <= SIDE * SIDE
}
